#include "obstacle.h"

#include "bird.h"
#include "cactus.h"
#include "shapes.h"

int obstacle_choices(const RunnerTuning *tuning, ObstacleKind kind) {
    if (kind == OBSTACLE_BIRD) return tuning->birds ? BIRD_HEIGHT_COUNT : 0;
    return cactus_largest_group(tuning, kind);
}

Obstacle obstacle_new(const RunnerTuning *tuning, ObstacleKind kind, int choice) {
    if (kind == OBSTACLE_BIRD) return bird_new(tuning, (BirdHeight)choice);
    return cactus_new(tuning, kind, choice + 1);
}

int64_t obstacle_from_ms(const RunnerTuning *tuning, ObstacleKind kind) {
    return kind == OBSTACLE_BIRD ? tuning->birds_from : 0;
}

const Shape *obstacle_shape(ObstacleKind kind) {
    if (kind == OBSTACLE_BIRD) return &BIRD_SHAPE;
    return kind == OBSTACLE_SMALL_CACTUS ? &SMALL_CACTUS_SHAPE : &LARGE_CACTUS_SHAPE;
}
