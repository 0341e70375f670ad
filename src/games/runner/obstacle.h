/* What the dino meets: things that it must not touch, and the journey's terrain. Obstacles come in
 * groups: cacti side by side, or one bird. */
#pragma once

#include "ground.h"
#include "journey.h"

typedef enum ObstacleKind {
#define KIND(id, ...) OBSTACLE_##id,
#define PART KIND
#include "obstacle_kinds.def"
#undef PART
#undef KIND
    OBSTACLE_KIND_COUNT
} ObstacleKind;

/* How a kind behaves. */
typedef enum Nature {
    NATURE_STILL,   /* it moves with the ground, and a touch is fatal */
    NATURE_CEILING, /* the same, and it reaches up out of any jump's reach */
    NATURE_HOLE,    /* a gap in the ground; its box lies below 0 */
    NATURE_BLOCK,   /* raised ground with a fatal front wall */
    NATURE_DECK,    /* raised ground that is harmless, and open from below */
    NATURE_THROWS,  /* harmless; it throws the dino up */
    /* These two come toward the dino from warned_ms on, and touch the ground at struck_ms. */
    NATURE_ROLLS,   /* in low hops */
    NATURE_BOUNCES, /* in high ones */
    /* These three give warning from warned_ms on, and stand still from struck_ms on. */
    NATURE_DROPS,   /* it hangs, and falls for the last DROP_MS */
    NATURE_STRIKES, /* it comes down at a slant, from above the field */
    NATURE_ERUPTS   /* its box has no height, and grows for the last ERUPTION_MS */
} Nature;

enum { HOP_MS = 420, BOUNCE_MS = 1100, DROP_MS = 260, ERUPTION_MS = 160 };
#define HANGING_Y (20 * UNIT)
#define STRIKE_SPEED (UNIT / 10) /* downward; it comes half as fast from the right */

/* The art's pixel, in which parts are measured. */
#define ART_PIXEL (UNIT / 3)

/* A height at which a kind comes. */
typedef struct Lane {
    const char *title; /* of one obstacle there */
    int y;             /* the index of a constant */
} Lane;

/* A row of obstacle_kinds.def. Sizes, heights and times are indices of constants. */
typedef struct KindRow {
    const char *name, *plural;
    const Sprite *pictures;
    int picture_count;
    int most_in_group, from_ms, width, height;
    int frame_ms; /* 0: an obstacle keeps one picture */
    const Lane *lanes;
    int lane_count;
    Nature nature;
    Shape shape;
} KindRow;

extern const KindRow OBSTACLE_KINDS[OBSTACLE_KIND_COUNT];

/* One way past a group, found by the spawner as proof that there is one. Times are the pace's. */
typedef struct Advice {
    Actions keys;       /* none, if running on will do */
    int32_t start_ms;   /* a dino that stands free by now is in time */
    int32_t press_ms;   /* the moment to aim for */
    int32_t release_ms; /* 0 if it does not matter */
    int32_t window_ms;  /* in a journey: how wide the window is whose middle is press_ms */
} Advice;

typedef struct Obstacle {
    Box box; /* of its picture */
    ObstacleKind kind;
    uint8_t variant;              /* a random number that only drawing reads */
    uint8_t followers;            /* how many of its group stand behind it */
    Land land;                    /* in which it will be met */
    int32_t warned_ms, struck_ms; /* the pace's times, which may lie ahead: see Nature */
    Advice advice;                /* for sound cues and practice */
    Advice bold;                  /* in a journey, the way that takes the eggs as well */
} Obstacle;

/* How many different groups of a kind the tuning permits: each size in each lane. */
int obstacle_choices(const RunnerTuning *tuning, ObstacleKind kind);

/* Whether it comes only in set pieces. */
bool obstacle_is_part(ObstacleKind kind);

/* The first of such a group, at the right edge of the field. */
Obstacle obstacle_new(const RunnerTuning *tuning, ObstacleKind kind, int choice);

int64_t obstacle_from_ms(const RunnerTuning *tuning, ObstacleKind kind); /* its earliest time */

static inline const Shape *obstacle_shape(ObstacleKind kind) {
    return &OBSTACLE_KINDS[kind].shape;
}

static inline Nature obstacle_nature(const Obstacle *obstacle) {
    return OBSTACLE_KINDS[obstacle->kind].nature;
}

/* Whether it is a place for the feet: a pit, a ledge, a bridge or a spring. */
static inline bool obstacle_is_ground(const Obstacle *obstacle) {
    return obstacle_nature(obstacle) >= NATURE_HOLE && obstacle_nature(obstacle) <= NATURE_THROWS;
}

static inline bool obstacle_moves(const Obstacle *obstacle) {
    return obstacle_nature(obstacle) >= NATURE_ROLLS;
}

static inline bool obstacle_rolls(const Obstacle *obstacle) {
    return obstacle_nature(obstacle) == NATURE_ROLLS || obstacle_nature(obstacle) == NATURE_BOUNCES;
}

static inline bool obstacle_gives_warning(const Obstacle *obstacle) {
    return obstacle_nature(obstacle) >= NATURE_DROPS;
}

/* Whether it moves only with the ground from the time `ms` on. */
static inline bool obstacle_is_at_rest(const Obstacle *obstacle, int64_t ms) {
    return !obstacle_moves(obstacle) || (!obstacle_rolls(obstacle) && ms >= obstacle->struck_ms);
}

/* Nothing comes over the ground any faster. */
static inline Fixed obstacle_top_speed(const RunnerTuning *tuning) {
    return max_of(tuning->roll_speed, STRIKE_SPEED / 2);
}

/* In so many ticks it is sure to come less than `distance` nearer, with the ground and over it. */
int64_t obstacle_ticks_short_of(const Obstacle *obstacle, const RunnerTuning *tuning,
                                const Pace *pace, Fixed distance);

/* The most by which a roller rises or falls in a tick. */
Fixed obstacle_top_climb(const Obstacle *roller, const RunnerTuning *tuning);

/* Its own motion from one time to another, apart from the ground's. Times are the pace's. */
void obstacle_move(Obstacle *obstacle, const RunnerTuning *tuning, int64_t from_ms, int64_t to_ms);

/* The x of its box at the time `ms`; or, if it is coming down at a slant, of where it will lie. */
Fixed obstacle_landing_x(const Obstacle *obstacle, int64_t ms);

/* From this obstacle to the end of its group. */
static inline Box obstacle_group_box(const Obstacle *first) {
    Box box = first->box;
    box.w *= 1 + first->followers;
    return box;
}
