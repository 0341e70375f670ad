/* The held jump as a height and a time: see dino/quantity.h. */
#pragma once

#include "runner_tuning.h"

enum { RUNNER_HEIGHT, RUNNER_TIME_TO_TOP, RUNNER_QUANTITY_COUNT };

extern const Quantity RUNNER_QUANTITIES[RUNNER_QUANTITY_COUNT];

void runner_solve(Tuning *tuning, const int64_t *quantities);
