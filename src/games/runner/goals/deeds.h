/* What the runner counts of a run, for goals and lifetime figures. */
#pragma once

#include "../runner.h"
#include "dino/goals.h"

typedef enum Deed {
    DEED_RUNS,
    DEED_SECONDS,
    DEED_METRES,
    DEED_SCORE,
    DEED_JUMPS,
    DEED_HOPS,       /* jumps that were cut short by letting go */
    DEED_FULL_JUMPS, /* and those that were held to the top */
    DEED_DROPS,      /* and those that ended in a duck */
    DEED_DUCKED,     /* 1 once the dino has ducked, on the ground or in the air */
    DEED_SPRINGS,
    DEED_EGGS,
    DEED_FULL_LINES,
    DEED_SHAVES,
    DEED_MULTIPLIER,  /* the highest */
    DEED_TOP_SECONDS, /* at top_multiplier */
    DEED_POWER_UPS,
    DEED_GLIDES,
    DEED_MAGNET_EGGS,
    DEED_CROSSINGS,      /* lands left behind; the last ends in the haven */
    DEED_EGGLESS_LANDS,  /* crossed without an egg */
    DEED_UNAIDED_LANDS,  /* crossed without ever holding a power-up */
    DEED_HIGH_CROSSINGS, /* left behind at a multiplier of 3 or more */
    /* For each kind, the groups that the dino has passed by either way. */
    DEED_FIRST_OVER,
    DEED_FIRST_UNDER = DEED_FIRST_OVER + OBSTACLE_KIND_COUNT,
    DEED_COUNT = DEED_FIRST_UNDER + OBSTACLE_KIND_COUNT
} Deed;

#define OVER(kind) (DEED_FIRST_OVER + OBSTACLE_##kind)
#define UNDER(kind) (DEED_FIRST_UNDER + OBSTACLE_##kind)

/* Each deed is counted for the whole run, and again for the land in which it was done. */
#define DEED_IN(land, deed) (((int)(land) + 1) * (int)DEED_COUNT + (int)(deed))

void runner_listen(Deeds *deeds, const void *state, Events events);

extern const GoalBook RUNNER_GOAL_BOOK;
