/* The screen that plays a replay, with pause, speed and seeking. */
#pragma once

#include "dino/app.h"
#include "dino/replay.h"

typedef struct Viewer {
    bool open, paused, dragging;
    Replay replay;
    Playback playback;
    int speed; /* in quarters: 4 is as it was played */
    int clock;
    int64_t ended_ms; /* real time since the end was reached */
} Viewer;

/* A file that cannot be read is bad input; one that does not verify is a failure. Either leaves
 * the viewer as it was. */
Outcome viewer_open(App *app, const char *path, Message *why);
void viewer_close(App *app);

/* Leaves the viewer and the menu, to race the replay that is open. */
bool viewer_race(App *app, Message *why);

/* Whether time is passing in the replay, and whether the picture is changing. */
bool viewer_is_playing(const Viewer *viewer);
bool viewer_is_moving(const Viewer *viewer);

void viewer_hear(App *app, const DeviceEvent *event);
void viewer_tick(App *app);
void viewer_draw(const App *app, const Pen *window);

/* Where the viewer's controls are, in text pixels. */
typedef struct ViewerBar {
    Area panel, pause, line, speed, close;
} ViewerBar;

enum { VIEWER_SPEED_NORMAL = 4 };

ViewerBar viewer_bar(Rect window);
