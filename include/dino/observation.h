/* The runner as an agent sees it: a few numbers that tell only what a player can know, which is the
 * screen and the keys. docs/training.md explains each. */
#pragma once

#include "dino/run.h"
#include "dino_runner.h"

extern const Game RUNNER_GAME;

typedef struct Features {
    const DinoFeature *list;
    int count;
} Features;

Features observation_features(const Tuning *tuning);

/* Writes a number for each of those. */
void observation_fill(const Run *run, float *numbers);
