/* What all the runner's modules share: its field, its constants, actions and events. */
#pragma once

#include "dino/config.h"
#include "dino/game.h"

/* y is 0 at the ground, and a little earth shows below it. */
#define RUNNER_FIELD_W (100 * UNIT)
#define RUNNER_FIELD_H (30 * UNIT)
#define RUNNER_FIELD_Y (-5 * UNIT / 3)

typedef struct RunnerTuning {
    TUNING_FIELDS(RUNNER_CONSTANTS)
} RunnerTuning;

/* For tables, which name a constant by its TUNING_INDEX. */
static inline int64_t constant_at(const RunnerTuning *tuning, int index) {
    return ((const int64_t *)tuning)[index];
}

enum { ACTION_JUMP, ACTION_DUCK };
enum {
    RUNNER_JUMPED = EVENT_FIRST_OWN,
    RUNNER_LANDED,
    RUNNER_MILESTONE,
    RUNNER_AIR_JUMPED,
    RUNNER_SPRUNG,
    RUNNER_WARNING, /* something is about to fall or to erupt */
    RUNNER_IMPACT,  /* and it has */
    RUNNER_NEW_LAND,
    RUNNER_FINALE,
    RUNNER_ARRIVED,
    RUNNER_EGG,
    RUNNER_FULL_LINE,
    RUNNER_CLOSE_SHAVE,
    RUNNER_MULTIPLIER_UP,
    RUNNER_MULTIPLIER_DOWN,
    RUNNER_POWER_UP,
    RUNNER_POWER_OUT,
    RUNNER_SHIELD_BROKE
};
