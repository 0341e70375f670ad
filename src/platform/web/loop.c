/* The browser's loop in place of the game's own. packaging/web/page/turns.js is its other half. */
#include "dino/window.h"

#include "../translate.h"
#include "dino/os.h"
#include "dino/step_clock.h"
#include "page.h"
#include "sound_files.h"

#include <emscripten.h>

static LoopParts loop;

/* Gives the milliseconds until the next turn, or 0 if that should come with the next refresh. */
int take_browser_turn(FrameCue cue);
bool use_browser_idle_time(void);

EMSCRIPTEN_KEEPALIVE int take_browser_turn(FrameCue cue) {
    static bool begun;
    if (!begun) {
        begun = true;
        sound_files_fetch();
        loop.begin(loop.context);
    }
    NextTurn next = loop.take_turn(loop.context, cue);
    if (next.activity == ACTIVITY_MOVING) return 0;
    int64_t ms = (next.due_ns - os_now_ns()) / TICK_NS + 1;
    return (int)clamp(ms, 1, pads_poll_interval_ms(next.activity));
}

EMSCRIPTEN_KEEPALIVE bool use_browser_idle_time(void) {
    return loop.use_idle_time(loop.context);
}

/* Input gets a turn at once, so that a press is timed to its millisecond and not to a frame. */
static int wake(void *context, SDL_Event *event) {
    (void)context, (void)event;
    page_wake();
    return 0;
}

void window_offer_loop(LoopParts parts) {
    loop = parts;
    SDL_AddEventWatch(wake, NULL);
    page_start_turns();
    emscripten_exit_with_live_runtime();
}

DisplayClaim window_display(void) {
    return (DisplayClaim){.refreshed_ns = (int64_t)(page_refresh_ms() * TICK_NS)};
}
