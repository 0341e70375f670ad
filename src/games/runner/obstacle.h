/* What the dino must not touch. Obstacles come in groups: cacti side by side, or one bird. */
#pragma once

#include "runner_tuning.h"

typedef enum ObstacleKind {
#define KIND(id, ...) OBSTACLE_##id,
#include "obstacle_kinds.def"
#undef KIND
    OBSTACLE_KIND_COUNT
} ObstacleKind;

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
    Shape shape;
} KindRow;

extern const KindRow OBSTACLE_KINDS[OBSTACLE_KIND_COUNT];

/* One way past a group, found by the spawner as proof that there is one. Times are the pace's. */
typedef struct Advice {
    Actions keys;       /* none, if running on will do */
    int32_t start_ms;   /* a dino that stands free by now is in time */
    int32_t press_ms;   /* the moment to aim for */
    int32_t release_ms; /* 0 if it does not matter */
} Advice;

typedef struct Obstacle {
    Box box; /* of its picture */
    ObstacleKind kind;
    uint8_t variant;   /* a random number that only drawing reads */
    uint8_t followers; /* how many of its group stand behind it */
    Advice advice;     /* for sound cues and practice; the bot does without */
} Obstacle;

/* How many different groups of a kind the tuning permits: each size in each lane. */
int obstacle_choices(const RunnerTuning *tuning, ObstacleKind kind);

/* The first of such a group, at the right edge of the field. */
Obstacle obstacle_new(const RunnerTuning *tuning, ObstacleKind kind, int choice);

int64_t obstacle_from_ms(const RunnerTuning *tuning, ObstacleKind kind); /* its earliest time */
Sprite obstacle_sprite(const Obstacle *obstacle, int64_t ms);

static inline const Shape *obstacle_shape(ObstacleKind kind) {
    return &OBSTACLE_KINDS[kind].shape;
}

/* From this obstacle to the end of its group. */
static inline Box obstacle_group_box(const Obstacle *first) {
    Box box = first->box;
    box.w *= 1 + first->followers;
    return box;
}
