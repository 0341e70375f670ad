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

enum { ACTION_JUMP, ACTION_DUCK };
enum { RUNNER_JUMPED = EVENT_FIRST_OWN, RUNNER_LANDED, RUNNER_MILESTONE, RUNNER_AIR_JUMPED };
