/* Seeded random numbers, the same on every machine. Stored replays depend on the sequence. */
#pragma once

#include "dino/base.h"

typedef struct Rng {
    uint64_t state;
} Rng;

/* Streams of one seed are independent, so that decoration never disturbs a course. */
Rng rng_new(uint64_t seed, int stream);
uint64_t rng_next(Rng *rng);

/* Uniform from `low` to `high`, both included. `low` must not exceed `high`. */
int64_t rng_between(Rng *rng, int64_t low, int64_t high);
