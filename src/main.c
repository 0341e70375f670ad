/* Start-up, the fixed-timestep loop, and shutdown. */
#include "dino/app.h"
#include "dino/audio.h"
#include "dino/cli.h"
#include "dino/devices.h"
#include "dino/os.h"
#include "dino/step_clock.h"
#include "dino/window.h"

#include <stdio.h>

/* Returns whether the picture changed. */
static bool show_frame(App *app) {
    static DrawList list;
    int64_t began_ns = os_now_ns();
    app_draw(app, &list, renderer_area());
    bool changed = renderer_show(&list);
    if (changed) app_frame_took(app, os_now_ns() - began_ns);
    return changed;
}

static void carry_out(const Requests *requests) {
    window_follow(requests->window);
    audio_follow(requests->mix);
    for (int i = 0; i < requests->sound_count; i++)
        audio_play(requests->sounds[i]);
    if (requests->rumble) pads_rumble();
}

static void run_loop(App *app, Listener listener) {
    StepClock clock = step_clock_new(os_now_ns());
    for (Requests requests = {0}; !requests.quit;) {
        /* Sleep until a key arrives or a frame is due. */
        int64_t wake_ns = requests.press_waiting ? clock.ticked_ns + TICK_NS : clock.frame_ns;
        devices_wait(wake_ns - os_now_ns(), requests.tempo);
        int64_t now_ns = os_now_ns();
        if (step_clock_stalled(&clock, wake_ns, now_ns)) app_pause(app);

        /* One tick a millisecond. What woke the loop is new, so it goes into the last. */
        int ticks = step_clock_ticks(&clock, now_ns);
        for (; ticks > 1; ticks--)
            app_tick(app);
        devices_deliver(listener);
        if (ticks == 1) app_tick(app);

        /* A key gets a frame of its own, unless vsync would only hold that frame back. */
        requests = app_take_requests(app);
        bool synced = renderer_has_vsync() && requests.tempo == TEMPO_MOVING;
        int64_t period_ns = window_frame_period_ns(requests.tempo);
        bool due = step_clock_frame(&clock, period_ns, now_ns) || (requests.answer && !synced);
        if (due && show_frame(app) && synced) step_clock_synced(&clock, period_ns, os_now_ns());
        carry_out(&requests);
    }
}

static bool play_in_window(App *app, RendererKind renderer, Message *why) {
    bool opened = window_open(app_take_requests(app).window, renderer, why);
    if (opened) {
        Listener listener = {app_hear, app};
        devices_report_layout(listener);
        show_frame(app);
        /* The picture comes first. Pads follow here, and sound in the loop's first turn. */
        window_furnish();
        pads_start();
        run_loop(app, listener);
        audio_close();
    }
    window_close();
    return opened;
}

static void report(const Message *why) {
    fprintf(stderr, "dino-runner: %s\n", why->text);
}

int main(int argc, char **argv) {
    Launch launch;
    Message why;
    Outcome outcome = cli_run(argc, argv, &launch, &why);
    App *app = outcome == OUTCOME_LAUNCH ? app_open(&launch, &outcome, &why) : NULL;
    if (app) outcome = play_in_window(app, launch.renderer, &why) ? OUTCOME_DONE : OUTCOME_FAILED;
    if (outcome != OUTCOME_DONE) report(&why);
    if (app && !app_close(app, &why)) report(&why);
    return (int)outcome;
}
