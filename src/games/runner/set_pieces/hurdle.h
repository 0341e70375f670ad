/* What one step of a set piece puts in the dino's way: a row of obstacles, other ground behind it,
 * or both. */
#pragma once

#include "../obstacle.h"

#define CEILING_H (1000 * UNIT)

typedef struct Hurdle {
    bool has_row;
    Obstacle first;    /* of the row; its y counts from the ground that it is on */
    int64_t bounce_ms; /* of a roller: from passing the dino until it next touches the ground */
    bool leaps;        /* the ground ends before it, and goes on at to_level behind it */
    Fixed to_level;
} Hurdle;

static inline Fixed hurdle_width(const Hurdle *hurdle) {
    return hurdle->has_row ? obstacle_group_box(&hurdle->first).w : 0;
}

static inline bool hurdle_rolls(const Hurdle *hurdle) {
    return hurdle->has_row && obstacle_rolls(&hurdle->first);
}

/* Makes it up to `extra` wider, and returns by how much it did. */
Fixed hurdle_widen(Hurdle *hurdle, const RunnerTuning *tuning, Fixed extra);
