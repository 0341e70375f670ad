/* Cacti stand on the ground, small or large, alone or side by side. */
#pragma once

#include "obstacle.h"

int cactus_largest_group(const RunnerTuning *tuning, ObstacleKind kind);

/* The first of `count`, at the right edge of the field. */
Obstacle cactus_new(const RunnerTuning *tuning, ObstacleKind kind, int count);
