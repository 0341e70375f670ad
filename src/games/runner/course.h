/* The obstacles in play. cactus.c adds to them, or in a journey itinerary.c. */
#pragma once

#include "dino/rng.h"
#include "ground.h"
#include "obstacle.h"
#include "pickup.h"

enum { OBSTACLE_MAX = 24, PICKUP_MAX = 20 };
enum { GROUPED_MAX = 16 }; /* cactus.c lets no more in at once, and stored runs depend on that */

typedef struct Course {
    int count;
    /* In the order in which they are met. Some may be off screen, on either side. */
    Obstacle obstacles[OBSTACLE_MAX];
    int pickup_count;
    Pickup pickups[PICKUP_MAX]; /* from left to right; one that is taken stays until it has left */
    Rng kinds, gaps, decoration;
    int64_t spawned_ms, due_ms; /* when the last group entered, and when the next one tries to */
    int64_t free_ms;            /* when the careful player is past the last group, and rested */
    ObstacleKind last_kind;
    int in_a_row;       /* groups of that kind */
    int64_t release_ms; /* the last advised for a group that has left: a slow jump outlasts it */
    /* Only in a journey: */
    uint64_t met; /* a bit for each set piece that has come */
    int last_piece;
    int64_t trial_moves; /* made to prove them. No rule reads it. */
    int64_t power_up_ms; /* when the last power-up is met */
    int64_t chapter_end_ms;
} Course;

Course course_new(const RunnerTuning *tuning, uint64_t seed);

/* Catches up with a pace that has moved the ground by `distance` in `ticks`: one, or up to
 * course_quiet_ticks(). The events are the world's own, such as a warning. */
Events course_advance(Course *course, const RunnerTuning *tuning, const Pace *pace, int64_t ticks,
                      Fixed distance);

/* In so many ticks nothing enters, and there is no event. */
int64_t course_quiet_ticks(const Course *course, const RunnerTuning *tuning, const Pace *pace);

static inline Events course_step(Course *course, const RunnerTuning *tuning, const Pace *pace) {
    return course_advance(course, tuning, pace, 1, pace->speed);
}

/* Call when course->due_ms has come. Adds a group if it is fair, and sets the next due_ms. */
void cactus_spawn(Course *course, const RunnerTuning *tuning, const Pace *pace);

/* The first of the next group that is not yet behind the dino, or NULL. */
const Obstacle *course_next_group(const Course *course, const RunnerTuning *tuning);

/* Whether a dino put on the ground now would have the whole promise of fairness ahead of it. */
bool course_is_calm(const Course *course, const RunnerTuning *tuning, const Pace *pace);

/* For so many ticks it is sure not to be calm, unless something enters. */
int64_t course_ticks_before_calm(const Course *course, const RunnerTuning *tuning,
                                 const Pace *pace);

static inline bool course_is_empty(const Course *course) {
    return course->count + course->pickup_count == 0;
}

/* For so many ticks a course that is not empty is sure to stay so. */
int64_t course_ticks_before_empty(const Course *course, const RunnerTuning *tuning,
                                  const Pace *pace);
