/* Birds come alone, at one of three heights: to jump, to duck and to ignore. */
#pragma once

#include "obstacle.h"

typedef enum BirdHeight { BIRD_LOW, BIRD_MIDDLE, BIRD_HIGH, BIRD_HEIGHT_COUNT } BirdHeight;

/* A bird at the right edge of the field. */
Obstacle bird_new(const RunnerTuning *tuning, BirdHeight height);
