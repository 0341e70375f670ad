/* What is stored about all modes at once: their bests, saved games, the goals and the daily streak.
 * That takes many files, so it is read a step at a time, and never before the first frame. */
#pragma once

#include "dino/session.h"

enum { OVERVIEW_MODES_MAX = 7 };

typedef struct ModeOverview {
    const Game *game;
    const Mode *mode;
    bool has_best, has_saved_game;
    Result best; /* in a daily mode, today's */
} ModeOverview;

/* It starts zeroed. */
typedef struct Overview {
    /* Those with an emblem: the one with goals, then a daily one, then in the games' order. */
    ModeOverview modes[OVERVIEW_MODES_MAX];
    int mode_count;
    Summary saved; /* the latest saved game; without a game if there is none */
    SetGoal goals[GOALS_AT_ONCE];
    int goal_count;
    int streak;

    int64_t date_s; /* when reading began */
    int steps_done;
    SavedGames listed;
} Overview;

/* Only the modes and the date, which take no file. */
void overview_list_modes(Overview *overview);

/* Begins to read it anew. What was read before stands until then. */
void overview_begin(Overview *overview, const Session *session);
bool overview_is_read(const Overview *overview);
void overview_read_on(Overview *overview, Session *session);
