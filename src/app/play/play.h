/* The screen on which a game is played: waiting for a key, running, counting down, or over. */
#pragma once

#include "../input/controls.h"
#include "../transition.h"
#include "../widgets/game_view.h"
#include "../widgets/widgets.h"
#include "dino/session.h"
#include "workbench.h"

typedef enum Phase { PHASE_WAITING, PHASE_RUNNING, PHASE_COUNTDOWN, PHASE_OVER } Phase;

enum { COUNTDOWN_FROM = 3, COUNT_MS = 400 };

typedef struct Play {
    Session *session;
    DeviceState *devices;
    const Settings *settings;
    const Workbench *workbench;

    Controls controls;
    int run_number; /* the session's, when this screen last looked */
    bool covered;   /* by the menu or the viewer */
    Phase phase;
    int64_t phase_ms; /* real time since the phase began */
    int clock;        /* what has built up toward the next tick, where play is slowed */
    double ahead_ms;  /* see app_set_moment() */
} Play;

/* Whether a run is under way with nothing covering it. */
static inline bool play_is_live(const Play *play) {
    return !play->covered && (play->phase == PHASE_RUNNING || play->phase == PHASE_COUNTDOWN);
}

static inline ActionMap play_action_map(const Play *play) {
    return action_map(&play->settings->bindings, &play->session->setup);
}

/* Whether a press does something in the game. */
static inline bool play_uses(const Play *play, const DeviceEvent *event) {
    ActionMap map = play_action_map(play);
    return action_map_pressed(&map, play->devices, event) != 0;
}

/* Catches up with what other screens have done: set up another run, or covered this one. */
void play_follow(Play *play, bool covered, Requests *requests);

/* Plays so many ticks now, whatever the clock says. */
void play_step(Play *play, int ticks, Requests *requests);
void play_tick(Play *play, Requests *requests);

/* `field` is the part of the window that shows the game. */
Transition play_handle(Play *play, const DeviceEvent *event, Rect field, Requests *requests);

/* How far past the last tick the frame is, in the run's time: Look.ahead_ms. */
double play_ahead_ms(const Play *play);

/* The game alone, without its score. */
void play_draw_scene(const Play *play, const Pen *window);

/* With `crowded`, a page would cut the score and the hints in half, so they are left out. */
void play_draw(const Play *play, const Pen *window, bool crowded);
