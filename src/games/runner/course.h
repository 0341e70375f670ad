/* The obstacles in play, and the spawner that adds to them.
 *
 * The spawner plays its own course. It keeps the time at which a careful player is free again
 * after the last group, and lets a new group in only if that player can then get past it. */
#pragma once

#include "dino/rng.h"
#include "obstacle.h"
#include "pace.h"

enum { OBSTACLE_MAX = 16 };

typedef struct Course {
    int count;
    Obstacle obstacles[OBSTACLE_MAX]; /* from left to right; the last may still be off screen */
    Rng kinds, gaps, decoration;
    int64_t spawned_ms, due_ms; /* when the last group entered, and when the next one tries to */
    int64_t free_ms;            /* when the careful player is past the last group, and rested */
    ObstacleKind last_kind;
    int in_a_row; /* groups of that kind */
} Course;

Course course_new(const RunnerTuning *tuning, uint64_t seed);
void course_step(Course *course, const RunnerTuning *tuning, const Pace *pace);

/* The first of the next group that is not yet behind the dino, or NULL. */
const Obstacle *course_next_group(const Course *course, const RunnerTuning *tuning);

/* Whether a dino put on the ground now would have the whole promise of fairness ahead of it. */
bool course_is_calm(const Course *course, const RunnerTuning *tuning, const Pace *pace);
