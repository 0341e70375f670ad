/* The ground is one strip, shown twice: when a copy leaves on the left it follows the other. */
#pragma once

#include "runner_tuning.h"

typedef struct Ground {
    Fixed distance; /* run so far */
    Fixed offset;   /* the copies start at -offset and at ground_length - offset */
} Ground;

void ground_step(Ground *ground, const RunnerTuning *tuning, Fixed speed);
