#include "state.h"
#include "widgets.h"

enum { SPEED_SLOWEST = 1, SPEED_FASTEST = 64, SEEK_MS = 5000, SEEKS_TO_CROSS = 50 };

static void release(Viewer *viewer) {
    playback_free(&viewer->playback);
    replay_free(&viewer->replay);
    *viewer = (Viewer){0};
}

Outcome viewer_open(App *app, const char *path, Message *why) {
    Viewer opened = {.open = true, .speed = VIEWER_SPEED_NORMAL};
    Outcome outcome = OUTCOME_DONE;
    if (!replay_read(&opened.replay, path, why)) {
        outcome = OUTCOME_BAD_INPUT;
    } else if (!playback_open(&opened.playback, &opened.replay, why)) {
        outcome = OUTCOME_FAILED;
        refuse(why, "%s: %s", path, why->text);
    } else {
        viewer_close(app);
        app->viewer = opened;
        app->viewer.playback.replay = &app->viewer.replay;
        return outcome;
    }
    release(&opened);
    return outcome;
}

void viewer_close(App *app) {
    release(&app->viewer);
}

bool viewer_race(App *app, Message *why) {
    if (!runs_race(app, &app->viewer.replay, why)) return false;
    viewer_close(app);
    menu_close(app);
    return true;
}

bool viewer_is_playing(const Viewer *viewer) {
    return viewer->open && !viewer->paused && !viewer->dragging &&
           !playback_is_done(&viewer->playback);
}

bool viewer_is_moving(const Viewer *viewer) {
    bool settling =
        viewer->open && playback_is_done(&viewer->playback) && viewer->ended_ms < SETTLED_MS;
    return viewer_is_playing(viewer) || viewer->dragging || settling;
}

static void toggle_pause(Viewer *viewer) {
    bool done = playback_is_done(&viewer->playback);
    viewer->paused = !done && !viewer->paused;
    if (done) playback_seek(&viewer->playback, 0);
}

static void skip(Viewer *viewer, int direction) {
    int64_t step_ms = max_of(SEEK_MS, viewer->replay.result.ms / SEEKS_TO_CROSS);
    playback_seek(&viewer->playback, viewer->playback.run.ms + direction * step_ms);
}

static void obey(App *app, Button button) {
    Viewer *viewer = &app->viewer;
    Message why;
    switch (button) {
    case BUTTON_A:
    case BUTTON_START: toggle_pause(viewer); break;
    case BUTTON_LEFT: skip(viewer, -1); break;
    case BUTTON_RIGHT: skip(viewer, 1); break;
    case BUTTON_UP: viewer->speed = (int)min_of(viewer->speed * 2, SPEED_FASTEST); break;
    case BUTTON_DOWN: viewer->speed = (int)max_of(viewer->speed / 2, SPEED_SLOWEST); break;
    case BUTTON_B: viewer_close(app); break;
    case BUTTON_Y:
        if (!viewer_race(app, &why)) notice_tell(&app->notice, why.text);
        break;
    default: break;
    }
}

static void hear_key(App *app, const DeviceEvent *event) {
    Button button = event->key == KEY_R ? BUTTON_Y : menu_button_for(event->key);
    if (event->key == KEY_HOME) playback_seek(&app->viewer.playback, 0);
    if (event->key == KEY_END) playback_seek(&app->viewer.playback, RUN_MAX_MS);
    if (!event->repeat || button == BUTTON_LEFT || button == BUTTON_RIGHT) obey(app, button);
}

static void hear_pointer(App *app, const DeviceEvent *event) {
    Viewer *viewer = &app->viewer;
    ViewerBar bar = viewer_bar(app->window);
    if (event->kind == DEVICE_CLICK)
        viewer->dragging = event->down && widget_hit(app->window, bar.line, event->x, event->y);
    if (viewer->dragging) {
        double along =
            ((double)event->x / world_scale_ui_zoom(app->window) - bar.line.x) / bar.line.w;
        playback_seek(&viewer->playback, (int64_t)(along * (double)viewer->replay.result.ms));
        return;
    }
    if (event->kind != DEVICE_CLICK || !event->down) return;
    if (event->click == CLICK_RIGHT || widget_hit(app->window, bar.close, event->x, event->y))
        viewer_close(app);
    else if (widget_hit(app->window, bar.speed, event->x, event->y))
        viewer->speed = viewer->speed == SPEED_FASTEST ? SPEED_SLOWEST : viewer->speed * 2;
    else
        toggle_pause(viewer);
}

void viewer_hear(App *app, const DeviceEvent *event) {
    if (event->kind == DEVICE_KEY && event->down) hear_key(app, event);
    if (event->kind == DEVICE_BUTTON && event->down) obey(app, event->button);
    if (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER) hear_pointer(app, event);
}

void viewer_tick(App *app) {
    Viewer *viewer = &app->viewer;
    viewer->ended_ms = playback_is_done(&viewer->playback) ? viewer->ended_ms + 1 : 0;
    if (!viewer_is_playing(viewer)) return;
    for (viewer->clock += viewer->speed; viewer->clock >= VIEWER_SPEED_NORMAL;
         viewer->clock -= VIEWER_SPEED_NORMAL) {
        Events events = playback_step(&viewer->playback);
        if (viewer->speed <= 2 * VIEWER_SPEED_NORMAL)
            app_sound_events(app, viewer->replay.setup.game, events);
    }
}
