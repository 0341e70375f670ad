/* The screen that plays a replay, with pause, speed and seeking. */
#pragma once

#include "../input/device_state.h"
#include "../opening.h"
#include "../widgets/game_view.h"
#include "dino/herd.h"

typedef struct Viewer {
    bool open, paused, dragging;
    Replay replay;
    Playback playback;
    Herd *herd;       /* that the replay leads, or NULL */
    Playback earlier; /* with a herd: see herd_keep_behind() */
    int speed;        /* in quarters: 4 is as it was played */
    int clock;        /* quarters that have built up toward the next tick */
    double ahead_ms;  /* see app_set_moment() */
    int outfit;       /* the one that the player wears now: a replay stores none */
    int64_t ended_ms; /* real time since the end was reached */
} Viewer;

/* Takes over the replay, the playback and the herd that have been opened. */
void viewer_open(Viewer *viewer, Opening *opened, int outfit);
void viewer_close(Viewer *viewer);

/* Whether time is passing in the replay, and whether the picture is changing. */
bool viewer_is_playing(const Viewer *viewer);
bool viewer_is_moving(const Viewer *viewer);

Transition viewer_handle(Viewer *viewer, const DeviceEvent *event, Rect window);
void viewer_tick(Viewer *viewer, Requests *requests);
void viewer_draw(const Viewer *viewer, const Pen *window, const Settings *settings,
                 const DeviceState *devices);

/* Where the viewer's controls are, in text pixels. */
typedef struct ViewerBar {
    Area panel, pause, line, speed, clip, close;
} ViewerBar;

enum { VIEWER_SPEED_NORMAL = 4, VIEWER_BAR_H = 15 /* in a low window */, VIEWER_CLIP_W = 70 };

ViewerBar viewer_bar(Rect window);
