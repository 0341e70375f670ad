#include "viewer.h"

#include "../input/shortcuts.h"
#include "../widgets/widgets.h"

#include <math.h>

enum { SPEED_SLOWEST = 1, SPEED_FASTEST = 64, SEEK_MS = 5000, SEEKS_TO_CROSS = 50 };

void viewer_close(Viewer *viewer) {
    playback_free(&viewer->playback);
    replay_free(&viewer->replay);
    herd_release(viewer->herd);
    *viewer = (Viewer){0};
}

/* After the playback has moved. */
static void bring_herd_along(Viewer *viewer) {
    if (viewer->herd) herd_keep_behind(&viewer->earlier, &viewer->playback);
}

void viewer_open(Viewer *viewer, Opening *opened, int outfit) {
    viewer_close(viewer);
    *viewer = (Viewer){.open = true,
                       .replay = opened->replay,
                       .playback = opened->playback,
                       .herd = opened->herd,
                       .speed = VIEWER_SPEED_NORMAL,
                       .outfit = outfit};
    opened->replay = (Replay){0};
    opened->playback.snapshots = NULL;
    opened->herd = NULL;
    viewer->playback.replay = &viewer->replay;
    playback_seek(&viewer->playback, 0);
    bring_herd_along(viewer);
}

/* Takes a button off the right of what is left of a row. */
static Area cut_off(Area *row, double width) {
    row->w -= width;
    return (Area){row->x + row->w, row->y, width, row->h};
}

/* In a low window the foot is where the action is, so there the bar moves up, left of the score.
 * In an upright one the time line has a row to itself. */
ViewerBar viewer_bar(Rect window) {
    enum { WIDEST = 360, TIME_W = 38, SPEED_W = 30, SHORT_CLIP_W = 39 };
    Area screen = widget_screen(window);
    bool low = screen.h < 160, narrow = widget_is_narrow(screen);
    double row_h = low ? VIEWER_BAR_H : FINGER_SIZE, height = narrow ? 2 * row_h : row_h;
    double width = floor(fmin(low ? screen.w * 0.6 : screen.w - 8, WIDEST));
    ViewerBar bar = {.panel = {low ? 2 : floor((screen.w - width) / 2),
                               low ? 2 : screen.h - height - 4, width, height}};
    Area row = {bar.panel.x, bar.panel.y + height - row_h, width, row_h};
    bar.pause = (Area){row.x, row.y, row_h, row_h};
    bar.close = cut_off(&row, row_h);
    bar.clip = cut_off(&row, low ? SHORT_CLIP_W : VIEWER_CLIP_W);
    bar.speed = cut_off(&row, narrow ? row.w - row_h : SPEED_W);
    bar.line =
        narrow ? (Area){row.x + TIME_W + 2, bar.panel.y, width - TIME_W - 10, row_h}
               : (Area){row.x + row_h + TIME_W, row.y, fmax(row.w - row_h - TIME_W - 3, 1), row_h};
    return bar;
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

static Transition obey(Viewer *viewer, Button button) {
    switch (button) {
    case BUTTON_A:
    case BUTTON_START: toggle_pause(viewer); break;
    case BUTTON_LEFT: skip(viewer, -1); break;
    case BUTTON_RIGHT: skip(viewer, 1); break;
    case BUTTON_UP: viewer->speed = (int)min_of(viewer->speed * 2, SPEED_FASTEST); break;
    case BUTTON_DOWN: viewer->speed = (int)max_of(viewer->speed / 2, SPEED_SLOWEST); break;
    case BUTTON_B: return go(GO_BACK);
    case BUTTON_X: return go(GO_CLIP);
    case BUTTON_Y: return go(GO_RACE);
    default: break;
    }
    return go(STAY);
}

static Button handle_key(Viewer *viewer, const DeviceEvent *event) {
    Button button = event->key == KEY_R ? BUTTON_Y : button_for_key(event->key);
    if (event->key == KEY_C) button = BUTTON_X;
    if (event->key == KEY_HOME) playback_seek(&viewer->playback, 0);
    if (event->key == KEY_END) playback_seek(&viewer->playback, RUN_MAX_MS);
    return !event->repeat || button == BUTTON_LEFT || button == BUTTON_RIGHT ? button : BUTTON_NONE;
}

static Button handle_pointer(Viewer *viewer, const DeviceEvent *event, Rect window) {
    ViewerBar bar = viewer_bar(window);
    if (event->kind == DEVICE_CLICK)
        viewer->dragging = event->down && widget_hit(window, bar.line, event->x, event->y);
    if (viewer->dragging) {
        double along = ((double)event->x / world_scale_ui_zoom(window) - bar.line.x) / bar.line.w;
        playback_seek(&viewer->playback, (int64_t)(along * (double)viewer->replay.result.ms));
    }
    if (viewer->dragging || !event->down) return BUTTON_NONE;
    if (event->click == CLICK_RIGHT || widget_hit(window, bar.close, event->x, event->y))
        return BUTTON_B;
    if (widget_hit(window, bar.clip, event->x, event->y)) return BUTTON_X;
    if (!widget_hit(window, bar.speed, event->x, event->y)) return BUTTON_A;
    viewer->speed = viewer->speed == SPEED_FASTEST ? SPEED_SLOWEST : viewer->speed * 2;
    return BUTTON_NONE;
}

/* Keys and clicks stand for the pad's buttons, as far as those go. */
Transition viewer_handle(Viewer *viewer, const DeviceEvent *event, Rect window) {
    Button button = BUTTON_NONE;
    if (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER)
        button = handle_pointer(viewer, event, window);
    else if (event->down)
        button = event->kind == DEVICE_KEY ? handle_key(viewer, event) : event->button;
    Transition next = obey(viewer, button);
    bring_herd_along(viewer);
    return next;
}

void viewer_tick(Viewer *viewer, Requests *requests) {
    viewer->ended_ms = playback_is_done(&viewer->playback) ? viewer->ended_ms + 1 : 0;
    if (!viewer_is_playing(viewer)) return;
    for (viewer->clock += viewer->speed; viewer->clock >= VIEWER_SPEED_NORMAL;
         viewer->clock -= VIEWER_SPEED_NORMAL) {
        Events events = playback_step(&viewer->playback);
        if (viewer->speed <= 2 * VIEWER_SPEED_NORMAL)
            game_sound_events(&viewer->playback.run, events, requests);
    }
    bring_herd_along(viewer);
}
