/* What boldness earns: eggs, close shaves, the multiplier and the power-ups. */
#pragma once

#include "course.h"
#include "dino.h"

typedef struct Rewards {
    int multiplier;                      /* from 1 to top_multiplier */
    int heat;                            /* thousandths of the way to the next multiplier */
    int64_t bonus;                       /* thousandths of a point, beyond those for distance */
    int eggs, full_lines, close_shaves;  /* in this run */
    int in_line;                         /* eggs taken of the line at hand */
    int64_t power_ms[PICKUP_KIND_COUNT]; /* time left of each power-up */
    /* The pace's time when each last happened, or 0. Effects are drawn from their age. */
    int64_t shaved_ms, raised_ms, lowered_ms, shield_broke_ms;
} Rewards;
