/* A set piece while it is being laid: where things go, and when they will reach the dino. */
#pragma once

#include "hurdle.h"
#include "piece.h"
#include "trial.h"

/* The stretch of a flight along which eggs will lie. */
typedef struct EggLine {
    int count;       /* 0 for none */
    int64_t from_ms; /* the flight starts from standing on `level` at this time, */
    Fixed level;
    int64_t late_ms; /* with keys this much later than the bold way's */
    int64_t first_ms, last_ms;
    int lean; /* 1: only that flight and later ones reach the eggs; -1: earlier ones; 0: either */
} EggLine;

typedef struct Builder {
    const Piece *piece;
    const RunnerTuning *tuning;
    const Pace *pace;
    Demand demand;
    Rng *rng;
    Layout layout; /* its ready_ms moves on with each step */
    Fixed level;   /* on which the dino stands after the steps so far */
    int floor;     /* the index of that ledge or bridge, which has no end yet */
    EggLine line;
} Builder;

static inline Fixed feet_x(const RunnerTuning *tuning) {
    Dino dino = dino_new(tuning);
    return dino_feet(&dino, tuning).x;
}

static inline Fixed nose_x(const RunnerTuning *tuning) {
    return tuning->dino_x + max_of(tuning->dino_width, tuning->duck_width);
}

static inline int64_t half_fair_ms(const RunnerTuning *tuning) {
    return (tuning->fair_window + 1) / 2;
}

/* Adds it with its front at x. Returns the first obstacle added, to hold the step's advice. */
Obstacle *builder_add(Builder *builder, const Hurdle *hurdle, Fixed x);

/* Makes `scene` hold this hurdle alone, at the edge of the field, before a dino on the same
 * level. Returns as builder_add(). */
Obstacle *builder_alone(const Builder *builder, const Hurdle *hurdle, Builder *scene);

/* When the point of the hurdle that is `behind` its front, which is now at x, comes to to_x. */
int64_t builder_arrival_ms(const Builder *builder, const Hurdle *hurdle, Fixed x, Fixed behind,
                           Fixed to_x);

/* Where the point of the ground is now that will be at `x` at the time `ms`. */
Fixed builder_x(const Builder *builder, Fixed x, int64_t ms);

/* The speed of the ground when the next step is met. */
Fixed builder_speed(const Builder *builder);

/* When all of a hurdle that is now at x is behind the dino. */
int64_t builder_passed_ms(const Builder *builder, const Hurdle *hurdle, Fixed x);

/* The first time at which a player can have reacted to the point `behind` a hurdle's front. */
int64_t builder_reacted_ms(const Builder *builder, const Hurdle *hurdle, Fixed x, Fixed behind);

/* Where a hurdle must be for a time that it has at the field's edge to come no sooner than the
 * layout is ready. `delay_ms` is what that adds to all of its times. */
Fixed builder_ready_x(const Builder *builder, int64_t ms, int64_t *delay_ms);

/* Notes that a step keeps the player busy from start_ms to free_ms. */
void builder_end_step(Builder *builder, int64_t start_ms, int64_t free_ms);

/* Starts a trial of what has been laid. */
void builder_try(const Builder *builder, Trial *trial, int64_t from_ms, Fixed level);
