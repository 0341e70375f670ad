/* On X11, SDL reports false input: a press for a key that was held before the window got the focus,
 * and motion when the window moves under a resting mouse. X's own events tell them apart. SDL shows
 * the filter each X event, and then the events that it makes of that one. */
#include "../desktop.h"

#include <SDL_syswm.h>

static bool key_was_already_down, mouse_did_not_move;

static void inspect(const XEvent *event) {
    static bool held[256]; /* by X's number for the key */
    key_was_already_down = event->type == FocusIn || event->type == KeymapNotify ||
                           (event->type == KeyPress && held[event->xkey.keycode]);
    mouse_did_not_move = event->type == LeaveNotify;
    if (event->type == KeyRelease) held[event->xkey.keycode] = false;
    if (event->type == KeymapNotify) /* it follows each FocusIn, and lists the keys that are down */
        for (int key = 0; key < COUNT_OF(held); key++)
            held[key] = event->xkeymap.key_vector[key / 8] & 1 << key % 8;
}

static int filter(__attribute__((unused)) void *context, SDL_Event *event) {
    if (event->type == SDL_SYSWMEVENT && event->syswm.msg->subsystem == SDL_SYSWM_X11)
        inspect(&event->syswm.msg->msg.x11.event);
    if (event->type == SDL_KEYDOWN && key_was_already_down) event->key.repeat = true;
    return event->type != SDL_SYSWMEVENT && !(event->type == SDL_MOUSEMOTION && mouse_did_not_move);
}

void desktop_start(void) {
    SDL_SetEventFilter(filter, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

void desktop_wait(int ms) {
    SDL_WaitEventTimeout(NULL, ms);
}
