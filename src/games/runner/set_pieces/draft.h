/* A set piece while it is being laid: where things go, and when they will reach the dino. */
#pragma once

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

typedef struct Draft {
    const Piece *piece;
    const RunnerTuning *tuning;
    const Pace *pace;
    Demand demand;
    Rng *rng;
    Layout layout; /* its ready_ms moves on with each step */
    Fixed level;   /* on which the dino stands after the steps so far */
    int floor;     /* the index of that ledge or bridge, which has no end yet */
    EggLine line;
} Draft;

/* What one step puts in the dino's way: a row of obstacles, other ground behind it, or both. */
typedef struct Hurdle {
    bool has_row;
    Obstacle first;    /* of the row; its y counts from the ground that it is on */
    int64_t bounce_ms; /* of a roller: from passing the dino until it next touches the ground */
    bool leaps;        /* the ground ends before it, and goes on at to_level behind it */
    Fixed to_level;
} Hurdle;

static inline Fixed hurdle_width(const Hurdle *hurdle) {
    return hurdle->has_row ? obstacle_group_box(&hurdle->first).w : 0;
}

/* Makes it up to `extra` wider, and returns by how much it did. */
Fixed hurdle_widen(Hurdle *hurdle, const RunnerTuning *tuning, Fixed extra);

/* Adds it with its front at x. Returns the first obstacle added, to hold the step's advice. */
Obstacle *draft_add(Draft *draft, const Hurdle *hurdle, Fixed x);

/* Makes `scene` a draft of this hurdle alone, at the edge of the field, before a dino on the same
 * level. Returns as draft_add(). */
Obstacle *draft_alone(const Draft *draft, const Hurdle *hurdle, Draft *scene);

/* When the point of the hurdle that is `behind` its front, which is now at x, comes to to_x. */
int64_t draft_arrival_ms(const Draft *draft, const Hurdle *hurdle, Fixed x, Fixed behind,
                         Fixed to_x);

/* Where the point of the ground is now that will be at `x` at the time `ms`. */
Fixed draft_x(const Draft *draft, Fixed x, int64_t ms);

/* Starts a trial of what has been laid. */
void draft_try(const Draft *draft, Trial *trial, int64_t from_ms, Fixed level);
