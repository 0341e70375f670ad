/* A set piece: a few steps from set_pieces.def, laid out for the jump and the pace at hand, and
 * proved by playing them. docs/fairness.md has the argument. Times are the pace's. */
#pragma once

#include "../course.h"

enum { PIECE_MAX_STEPS = 3, LINE_MAX_EGGS = 6 };

/* What a step may name beside a kind. */
enum { OBSTACLE_NOTHING = OBSTACLE_KIND_COUNT, OBSTACLE_STANDING, OBSTACLE_FLYING };

typedef enum Verb { VERB_END, VERB_MEET, VERB_HOP, VERB_LEAP, VERB_RUN_OFF, VERB_SPRING } Verb;

typedef struct Step {
    Verb verb;
    int kind;
    int height; /* of a leap's end, in percent of a jump's */
} Step;

typedef enum Floors {
    FLOORS_LEDGES,
    FLOORS_HIGH_WAY, /* bridges with eggs; the careful player stays below and presses nothing */
    FLOORS_BRIDGE_OVER_SPIKES
} Floors;

typedef struct Piece {
    const char *name; /* of its constant */
    int constant;     /* the index of that */
    unsigned lands;   /* a bit for each, and the next for the finale */
    Floors floors;
    Step steps[PIECE_MAX_STEPS];
} Piece;

enum {
    PIECE_COUNT = 0
#define PIECE(...) +1 // NOLINT(bugprone-macro-parentheses): a term of a sum
#include "set_pieces.def"
#undef PIECE
};

extern const Piece PIECES[PIECE_COUNT];

/* Where it first comes, in thousandths of a land from 1000 on; 0 if it is off. */
int64_t piece_from(const Piece *piece, const RunnerTuning *tuning);

/* How hard a piece is to be. */
typedef struct Demand {
    int64_t ready_ms;     /* no key is aimed at a time before this */
    int64_t window_ms;    /* obstacles grow until a key's window is this narrow */
    int64_t rest_ms;      /* between the end of one step and the key of the next */
    bool eggs;            /* a spring and a high way have them anyway */
    int64_t *trial_moves; /* counts the work of meeting it, unless it is NULL */
} Demand;

/* Every box is where it is now, beyond the right edge of the field. */
typedef struct Layout {
    int count;
    Obstacle obstacles[OBSTACLE_MAX];
    int egg_count;
    Box eggs[LINE_MAX_EGGS];
    Box power_up;     /* where one would lie in their place */
    int64_t start_ms; /* a dino that stands free on the ground by now is in time */
    int64_t ready_ms; /* the next piece may aim a key at this time */
} Layout;

/* False if this piece would not be fair here. */
bool piece_lay(const Piece *piece, const RunnerTuning *tuning, const Pace *pace, Demand demand,
               Rng *rng, Layout *layout);
