#include "cactus.h"

int cactus_largest_group(const RunnerTuning *tuning, ObstacleKind kind) {
    return (int)(kind == OBSTACLE_SMALL_CACTUS ? tuning->small_cacti : tuning->large_cacti);
}

Obstacle cactus_new(const RunnerTuning *tuning, ObstacleKind kind, int count) {
    Box small = {RUNNER_FIELD_W, 0, tuning->small_width, tuning->small_height};
    Box large = {RUNNER_FIELD_W, 0, tuning->large_width, tuning->large_height};
    return (Obstacle){.box = kind == OBSTACLE_SMALL_CACTUS ? small : large,
                      .kind = kind,
                      .followers = (uint8_t)(count - 1)};
}
