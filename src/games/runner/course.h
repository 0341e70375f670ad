/* The obstacles in play. cactus.c adds to them. */
#pragma once

#include "dino/rng.h"
#include "ground.h"
#include "obstacle.h"
#include "pickup.h"

enum { OBSTACLE_MAX = 16, PICKUP_MAX = 16 };

typedef struct Course {
    int count;
    Obstacle obstacles[OBSTACLE_MAX]; /* from left to right; the last may still be off screen */
    int pickup_count;
    Pickup pickups[PICKUP_MAX]; /* from left to right; one that is taken stays until it has left */
    Rng kinds, gaps, decoration;
    int64_t spawned_ms, due_ms; /* when the last group entered, and when the next one tries to */
    int64_t free_ms;            /* when the careful player is past the last group, and rested */
    ObstacleKind last_kind;
    int in_a_row;       /* groups of that kind */
    int64_t release_ms; /* the last advised for a group that has left: a slow jump outlasts it */
} Course;

Course course_new(const RunnerTuning *tuning, uint64_t seed);

/* One tick, after the pace's. The events are the world's own, such as a warning. */
Events course_step(Course *course, const RunnerTuning *tuning, const Pace *pace);

/* Call when course->due_ms has come. Adds a group if it is fair, and sets the next due_ms. */
void cactus_spawn(Course *course, const RunnerTuning *tuning, const Pace *pace);

/* The first of the next group that is not yet behind the dino, or NULL. */
const Obstacle *course_next_group(const Course *course, const RunnerTuning *tuning);

/* Whether a dino put on the ground now would have the whole promise of fairness ahead of it. */
bool course_is_calm(const Course *course, const RunnerTuning *tuning, const Pace *pace);
