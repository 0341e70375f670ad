/* The ground: how fast it scrolls, and how far it has come. terrain.h tells how high it is. */
#pragma once

#include "runner_tuning.h"

/* Speed rises evenly to its top and depends on time alone, so the spawner can tell to the tick when
 * an obstacle will reach the dino. */
typedef struct Pace {
    int64_t ms;      /* how long the world has moved */
    Fixed speed;     /* in the last tick */
    Fixed gain, top; /* what each tick adds to the speed, and up to what */
} Pace;

/* At the start of a run, which in a later first_land is not the time 0. */
Pace pace_new(const RunnerTuning *tuning);

/* The pace `ticks` later. */
static inline Pace pace_after(Pace pace, int64_t ticks) {
    pace.ms += ticks;
    pace.speed = min_of(pace.speed + pace.gain * ticks, pace.top);
    return pace;
}

/* For how many more ticks the speed rises by its whole gain. */
static inline int64_t pace_ticks_to_top(const Pace *pace) {
    return pace->speed < pace->top ? (pace->top - pace->speed) / pace->gain : 0;
}

/* How far the world moves in the next `ticks`. */
static inline Fixed pace_distance(const Pace *pace, int64_t ticks) {
    bool reaches_top = pace->speed + pace->gain * ticks > pace->top;
    int64_t rising = reaches_top ? pace_ticks_to_top(pace) : ticks;
    return pace->speed * rising + pace->gain * (rising * (rising + 1) / 2) +
           pace->top * (ticks - rising);
}

/* The fewest ticks in which it moves `distance` or more. */
int64_t pace_ticks(const Pace *pace, Fixed distance);

/* One strip, shown twice: when a copy leaves on the left it follows the other. */
typedef struct Ground {
    Fixed distance; /* run so far */
    Fixed offset;   /* the copies start at -offset and at ground_length - offset */
} Ground;

void ground_scroll(Ground *ground, const RunnerTuning *tuning, Fixed distance);
