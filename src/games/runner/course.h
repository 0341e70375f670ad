/* The obstacles in play, and the spawner that adds to them. */
#pragma once

#include "dino/rng.h"
#include "obstacle.h"
#include "pace.h"

enum { OBSTACLE_MAX = 16 };

typedef struct Course {
    int count;
    Obstacle obstacles[OBSTACLE_MAX]; /* from left to right; the last may still be off screen */
    Rng rng, decoration;
} Course;
