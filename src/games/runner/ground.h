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

/* The pace of something that comes over the ground at `speed`. */
static inline Pace pace_plus(Pace pace, Fixed speed) {
    pace.speed += speed;
    pace.top += speed;
    return pace;
}

/* For how many more ticks the speed rises by its whole gain. */
static inline int64_t pace_ticks_to_top(const Pace *pace) {
    return pace->speed < pace->top ? (pace->top - pace->speed) / pace->gain : 0;
}

static inline Fixed pace_rising_distance(const Pace *pace, int64_t ticks) {
    return pace->speed * ticks + pace->gain * (ticks * (ticks + 1) >> 1);
}

/* How far the world moves in the next `ticks`. */
static inline Fixed pace_distance(const Pace *pace, int64_t ticks) {
    if (pace->speed + pace->gain * ticks <= pace->top) return pace_rising_distance(pace, ticks);
    int64_t rising = pace_ticks_to_top(pace);
    return pace_rising_distance(pace, rising) + pace->top * (ticks - rising);
}

/* The fewest ticks in which it moves `distance` or more. */
int64_t pace_ticks(const Pace *pace, Fixed distance);

/* In so many ticks it is sure to move less than `distance`: a quick guess, that errs low. */
static inline int64_t pace_ticks_short_of(const Pace *pace, Fixed distance) {
    if (distance <= 0) return 0;
    return (distance - 1) / pace_after(*pace, distance / pace->speed + 1).speed;
}

/* One strip, shown twice: when a copy leaves on the left it follows the other. */
typedef struct Ground {
    Fixed distance; /* run so far */
    Fixed offset;   /* the copies start at -offset and at ground_length - offset */
} Ground;

void ground_scroll(Ground *ground, const RunnerTuning *tuning, Fixed distance);
