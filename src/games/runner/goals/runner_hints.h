/* What a player is told of the moves, and on first meeting each kind of obstacle and pickup. */
#pragma once

#include "../runner.h"
#include "dino/goals.h"

/* An obstacle's hint has the number of its kind, but a bird's depends on its height. */
enum {
    HINT_LOW_BIRD = OBSTACLE_KIND_COUNT,
    HINT_HIGH_BIRD,
    HINT_FIRST_PICKUP,
    RUNNER_HINT_COUNT = HINT_FIRST_PICKUP + PICKUP_KIND_COUNT
};

extern const Hint RUNNER_HINTS[RUNNER_HINT_COUNT];

enum { RUNNER_LESSON_COUNT = 3 };
extern const Lesson RUNNER_LESSONS[RUNNER_LESSON_COUNT];

Hints runner_hints_ahead(const void *state);
