/* Start-up, the fixed-timestep loop, and shutdown. */
#include "dino/app.h"
#include "dino/audio.h"
#include "dino/clip.h"
#include "dino/events.h"
#include "dino/launch.h"
#include "dino/os.h"
#include "dino/pacer.h"
#include "dino/skin.h"
#include "dino/window.h"

#include <stdio.h>
#include <stdlib.h>

static ClipSaver clips;

/* Returns whether the picture changed. */
static bool show_frame(App *app, double ahead_ms) {
    static DrawList list;
    int64_t began_ns = os_now_ns();
    app_set_window(app, renderer_area());
    app_set_moment(app, ahead_ms);
    app_draw(app, &list);
    bool changed = renderer_show(&list);
    if (changed) app_frame_took(app, os_now_ns() - began_ns);
    return changed;
}

static void apply_requests(const Requests *requests) {
    window_follow(requests->window);
    audio_follow(requests->mix);
    for (int i = 0; i < requests->sound_count; i++)
        audio_play(requests->sounds[i]);
    if (requests->clipboard) window_copy_text(requests->clipboard);
    if (requests->paste) events_ask_for_clipboard();
    events_follow_typing(requests->typing);
    if (requests->clip) clip_saver_add(&clips, requests->clip);
    if (requests->rumble) pads_rumble(requests->rumble);
}

typedef struct Loop {
    App *app;
    EventHandler handler;
    Pacer pacer;
    bool quit;
} Loop;

/* The first picture is up by now. Pads follow here, and sound in the first turn. */
static void begin_loop(void *context) {
    Loop *loop = context;
    window_set_icon();
    window_finish_maximising();
    pads_start();
    loop->pacer = pacer_new(os_now_ns());
}

/* One turn of the loop: time passes, input is read, and a frame may be shown. */
static NextTurn take_turn(void *context, FrameCue cue) {
    Loop *loop = context;
    App *app = loop->app;
    Pacer *pacer = &loop->pacer;
    StepClock *clock = &pacer->clock;
    int64_t now_ns = os_now_ns();
    if (pacer_stalled(pacer, now_ns)) app_pause(app);

    /* One tick a millisecond. Input arrived just now, so only the last tick may see it. */
    int ticks = step_clock_ticks(clock, now_ns);
    for (; ticks > 1; ticks--)
        app_tick(app);
    events_deliver(loop->handler);
    window_report(loop->handler, false);
    if (ticks == 1) app_tick(app);
    Requests requests = app_take_requests(app);
    skin_follow(requests.skin, now_ns);
    step_clock_skip_wait(clock, now_ns, os_now_ns());

    Frame frame = pacer_plan_frame(pacer, &requests, window_display(), cue, now_ns);
    if (frame.due && show_frame(app, frame.ahead_ms) && frame.awaited) {
        renderer_await_display();
        pacer_frame_taken(pacer, os_now_ns());
    }
    int64_t shown_ns = os_now_ns();
    apply_requests(&requests);
    if (frame.due) audio_catch_up();
    step_clock_skip_wait(clock, shown_ns, os_now_ns());
    loop->quit = requests.quit;
    return (NextTurn){skin_has_work() ? now_ns : pacer_wake_ns(pacer), requests.activity};
}

/* A long run is opened, and a clip made, in time that would be slept: so little at once that a key
 * is soon heard. Returns whether there was anything to do. */
static bool use_idle_time(void *context) {
    Loop *loop = context;
    int64_t until_ns = min_of(pacer_wake_ns(&loop->pacer), os_now_ns() + TICK_NS);
    if (app_work(loop->app, until_ns)) return true;
    ClipNews news = clip_saver_work(&clips, until_ns);
    if (news.kind != CLIP_NO_NEWS) app_hear_of_clip(loop->app, news);
    return news.kind != CLIP_NO_NEWS || clip_saver_has_work(&clips);
}

static void run_loop(App *app, EventHandler handler) {
    static Loop loop;
    loop = (Loop){.app = app, .handler = handler};
    window_offer_loop((LoopParts){begin_loop, take_turn, use_idle_time, &loop});
    begin_loop(&loop);
    NextTurn next = {0};
    while (!loop.quit) {
        /* Sleep until a key arrives or a frame is due. */
        if (!use_idle_time(&loop)) events_wait(next.due_ns - os_now_ns(), next.activity);
        next = take_turn(&loop, FRAME_IF_DUE);
    }
}

static Outcome report(Outcome outcome, const Message *why) {
    if (outcome != OUTCOME_DONE) os_show_error(why->text);
    return outcome;
}

static App *open_app;

/* Saves the run, the settings and any clip, once, and lets no further signal cut that short. */
static Outcome close_app(void) {
    os_defer_stop();
    App *app = open_app;
    open_app = NULL;
    Message why;
    bool saved = !app || app_close(app, &why);
    saved = clip_saver_finish(&clips, &why) && saved;
    return report(saved ? OUTCOME_DONE : OUTCOME_FAILED, &why);
}

/* Xlib calls exit() when the X server goes, or cuts the window off as for xkill. */
static void close_app_at_exit(void) {
    close_app();
}

static Outcome play_in_window(App *app, RendererKind renderer) {
    open_app = app;
    atexit(close_app_at_exit);
    os_route_to_sigterm(); /* SDL turns SIGTERM into a request to quit */
    Message why;
    Requests first = app_take_requests(app);
    bool opened = window_open(first.window, renderer, &why);
    if (opened) {
        EventHandler handler = {app_handle_event, app};
        events_report_layout(handler);
        skin_follow(first.skin, os_now_ns());
        show_frame(app, 0);
        run_loop(app, handler);
        window_report(handler, true);
    }
    Outcome outcome = opened ? app_failure(app, &why) : OUTCOME_FAILED;
    /* Saving comes first, since the display and the sound server may be going down too. */
    Outcome closed = close_app();
    audio_close();
    window_close();
    return outcome == OUTCOME_DONE ? closed : report(outcome, &why);
}

static Outcome write_skin(const char *folder, Message *why) {
    Exported files;
    if (!skin_export(folder, &files, why)) return OUTCOME_FAILED;
    printf("Wrote %d files in %s, and kept %d that were there.\n", files.written, folder,
           files.kept);
    return OUTCOME_DONE;
}

int main(int argc, char **argv) {
    os_start(&argc, &argv);
    Launch launch;
    Message why;
    Outcome outcome = cli_run(argc, argv, &launch, &why);
    if (outcome == OUTCOME_LAUNCH && launch.kind == LAUNCH_WRITE_SKIN)
        outcome = write_skin(launch.skin, &why);
    if (outcome == OUTCOME_LAUNCH && launch.kind == LAUNCH_CLIP)
        outcome = clip_command(&launch, &why);
    launch.link_prefix = window_link_prefix();
    App *app = outcome == OUTCOME_LAUNCH ? app_open(&launch, &outcome, &why) : NULL;
    return (int)(app ? play_in_window(app, launch.renderer) : report(outcome, &why));
}
