/* The screen on which a game is played: waiting for a key, running, counting down, or over. */
#pragma once

#include "dino/app.h"
#include "dino/saved_game.h"

typedef enum Phase { PHASE_WAITING, PHASE_RUNNING, PHASE_COUNTDOWN, PHASE_OVER } Phase;

enum {
    COUNTDOWN_FROM = 3,
    COUNT_MS = 400,
    RESULT_AFTER_MS = 450, /* keys do nothing until then, so a late jump restarts nothing */
    SETTLED_MS = 2000      /* the crash and the cheering are over */
};

typedef struct Play {
    Setup chosen; /* what the player picked and tuned: each new run is this, with a new seed */
    Setup setup;  /* of this run, which differs in a race or a continued game */
    Run run;
    Replay replay;
    bool unfinished; /* it has begun, and is neither in the records nor saved for later */
    bool continued;  /* it goes on from `saved` */
    SavedGame saved;
    SavedGames saved_games; /* in this mode, when last looked for */

    Phase phase;
    int64_t phase_ms; /* real time since the phase began */
    int clock;        /* what has built up toward the next tick, where play is slowed */
    Actions taps;     /* choices from the pause screen, for the next tick */

    int64_t best; /* before this run */
    bool new_best;
    Placing placing;

    Replay rival;
    Playback ghost; /* of the rival; without a replay if there is none */
    bool racing;    /* the rival's course comes back with each new run */
} Play;

static inline Actions option_actions(const Option *option) {
    return (ACTION_BIT(option->choice_count) - 1) << option->first;
}

/* play.c */

void play_enter(App *app, Phase phase);

/* Whether a run is under way with nothing covering it, and whether its picture is changing. */
bool play_is_live(const App *app);
bool play_is_moving(const App *app);

/* The help that the run has had, or is about to get. */
Assists play_assists(const App *app);

/* The menu has closed. */
void play_resume(App *app);

/* One tick of the game, whatever the clock says. */
void play_step(App *app);
void play_tick(App *app);

/* Returns whether the press is spent, and so does nothing in the game. */
bool play_hear(App *app, const DeviceEvent *event);

/* play_draw.c */

void play_draw(const App *app, const Pen *window);

/* The button that opens the menu for mouse and touch, in text pixels. */
Area play_menu_button(Rect window);

/* runs.c: how runs begin and end. Whatever begins one first finishes the one before. */

/* Puts a run that has begun into the records, whether it is over or the player is ending it. */
void runs_finish(App *app);

/* The same, except that a continued game is saved again. */
void runs_leave(App *app);

/* Leaves the run, and waits until the disk has everything. */
bool runs_save_all(App *app, Message *why);

/* Called until the run begins: it is dated, and in a daily mode is on the course of that day. */
void runs_keep_current(App *app);

/* Called before the first tick of a new or continued run. */
void runs_begin(App *app);

/* Looks up the score to beat. */
void runs_recall_best(App *app);

/* It waits for saves under way, so it is not for the way from one run to the next. */
void runs_look_for_saved_game(App *app);

/* The next run, waiting for a key. */
void runs_prepare(App *app);
void runs_choose(App *app, const Game *game, const Mode *mode);

/* A run that has not begun takes `taps` as its first tick, so that the start screen shows them. */
void runs_show_choices(App *app);

/* The same course again, under other constants. */
void runs_retune(App *app, const Tuning *tuning);

/* `rival` has been verified. Fails for a game that has no ghosts. */
bool runs_race(App *app, const Replay *rival, Message *why);

/* Puts the run aside for later, and takes it up again. */
void runs_suspend(App *app);
bool runs_continue(App *app, SavedGame saved, Message *why);
