/* What the dino must not touch. Obstacles come in groups: cacti side by side, or one bird. */
#pragma once

#include "runner_tuning.h"

typedef enum ObstacleKind {
    OBSTACLE_SMALL_CACTUS,
    OBSTACLE_LARGE_CACTUS,
    OBSTACLE_BIRD,
    OBSTACLE_KIND_COUNT
} ObstacleKind;

typedef struct Obstacle {
    Box box; /* of its picture */
    ObstacleKind kind;
    uint8_t variant;   /* a random number that only drawing reads */
    uint8_t followers; /* how many of its group stand behind it */
} Obstacle;

const Shape *obstacle_shape(ObstacleKind kind);

/* From this obstacle to the end of its group. */
static inline Box obstacle_group_box(const Obstacle *first) {
    Box box = first->box;
    box.w *= 1 + first->followers;
    return box;
}
