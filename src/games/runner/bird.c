#include "bird.h"

Obstacle bird_new(const RunnerTuning *tuning, BirdHeight height) {
    const Fixed y[BIRD_HEIGHT_COUNT] = {tuning->low_bird_y, tuning->middle_bird_y,
                                        tuning->high_bird_y};
    return (Obstacle){.box = {RUNNER_FIELD_W, y[height], tuning->bird_width, tuning->bird_height},
                      .kind = OBSTACLE_BIRD};
}
