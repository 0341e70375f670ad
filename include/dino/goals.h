/* What a game gives its players to work toward: goals, the outfits that they unlock, lifetime
 * figures and hints. All of it listens to a run, and none of it reaches the rules. */
#pragma once

#include "dino/game.h"

enum { GOALS_AT_ONCE = 3, DEED_MAX = 512, HINT_MAX = 32 };

/* What the player has done in one run. It starts zeroed, and the game numbers its own deeds. */
typedef struct Deeds {
    int64_t counts[DEED_MAX]; /* none ever falls */
    int land;                 /* the furthest reached, from 0 */
    int64_t memory[32];       /* the listener's own */
} Deeds;

/* A `name` in these tables stands in stored files, and so never changes. */

/* It is met when one run has `target` of the deed. */
typedef struct Goal {
    const char *name, *title;
    int land; /* in which it can first be met */
    int deed, target;
} Goal;

/* A deed that is added up over all runs. */
typedef struct Figure {
    const char *name, *title;
    int deed;
    bool in_seconds;
} Figure;

/* Shown once in a player's life, before the first of some kind of thing. */
typedef struct Hint {
    const char *name, *text;
    Actions keys; /* named before the text */
} Hint;

typedef uint32_t Hints; /* a bit for each */

/* A move that a new player is shown at the start of each run, until they have done its deed. */
typedef struct Lesson {
    Hint hint;
    const char *verb; /* before the key, such as "Hold"; or "" */
    int deed;
} Lesson;

typedef struct Unlock {
    const char *name;
    int goals; /* to be met first */
} Unlock;

/* How far a run has come. */
typedef struct Route {
    bool exists;     /* false in a mode that leads nowhere */
    int round;       /* from 0 */
    double lands;    /* crossed in this round: at land_count it has arrived */
    char ending[40]; /* once it is over, such as "Fell into a pit" */
} Route;

typedef struct GoalBook {
    const char *mode;          /* the name of the one in which goals are met */
    const char *practice_mode; /* the same, unranked, */
    int first_land;            /* and the index of the constant that says where it begins */
    const char *(*land_title)(int land);
    int land_count;

    const Goal *goals; /* in the order in which they are set */
    int goal_count;
    const Figure *figures;
    int figure_count;
    const Hint *hints; /* a row without a name is none */
    int hint_count;
    const Lesson *lessons;
    int lesson_count;
    const Unlock *unlocks; /* for each outfit */

    void (*listen)(Deeds *deeds, const void *state, Events events); /* after each tick */
    Hints (*hints_ahead)(const void *state);
    Route (*route)(const void *state);
} GoalBook;

/* Both are for a game that has a GoalBook. */
static inline const Mode *goal_mode(const Game *game) {
    return game_find_mode(game, game->goal_book->mode);
}

static inline const Mode *goal_practice_mode(const Game *game) {
    return game_find_mode(game, game->goal_book->practice_mode);
}
