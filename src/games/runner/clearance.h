/* The ways past one group of obstacles, worked out from the hitboxes, the jump and the pace.
 *
 * They are for a player who changes keys only on a grid of FAIR_GRID_MS, whose phase is unknown.
 * So a time T here stands for "the first grid point at T or later". A window as long as the grid's
 * step holds such a point, and a move that lasts a whole number of steps ends on one. Moves can
 * therefore be chained without losing time to the grid. docs/fairness.md has the argument.
 *
 * All times are the pace's. A key pressed at time T acts in the tick from T to T + 1. */
#pragma once

#include "ground.h"
#include "obstacle.h"

enum { FAIR_GRID_MS = 80 };

static inline int64_t whole_steps(int64_t ms) {
    return (ms + FAIR_GRID_MS - 1) / FAIR_GRID_MS * FAIR_GRID_MS;
}

typedef struct Move {
    Actions keys;                   /* jump, duck, or none to run on */
    int64_t earliest_ms, latest_ms; /* a press in this window gets past */
    int64_t hold_ms;                /* of a jump; a duck is held until the group has passed */
    int64_t busy_ms;                /* from the press until another jump can begin */
} Move;

typedef struct Clearance {
    int count;
    Move moves[2];     /* run on; or duck; or a held jump and a tap, as far as they work */
    int64_t passed_ms; /* when the group is behind the dino */
} Clearance;

/* A move, and when to make it. */
typedef struct Plan {
    Move move;
    int64_t start_ms; /* the window that is left runs from here to move.latest_ms */
    int64_t free_ms;  /* when the next move can start */
} Plan;

/* The ways past the group that begins with `first`, however narrow their windows. */
Clearance clearance_find(const RunnerTuning *tuning, const Pace *pace, const Obstacle *first);

/* The fair ways past a group that is just entering: their windows open once a player has had time
 * to react to the whole group, and last fair_window or longer. */
Clearance clearance_find_fair(const RunnerTuning *tuning, const Pace *pace, const Obstacle *first);

/* Of the moves that leave `window_ms` to a dino that is free at `ready_ms`, the one that frees it
 * again soonest. False if there is none. */
bool clearance_plan(const Clearance *clearance, int64_t ready_ms, int64_t window_ms, Plan *plan);

/* The end of the last window. There must be a move. */
int64_t clearance_latest_ms(const Clearance *clearance);

/* The constants in force: top_pace is held to where something can still be jumped. Any faster, the
 * spawner would let nothing in, and an idle player would last for ever. */
RunnerTuning runner_tuning(const Tuning *values);
