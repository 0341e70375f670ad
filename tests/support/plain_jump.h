/* The runner's usual jump, for tests that must not notice another one in config.h. */
#pragma once

#include "test.h"

#define PLAIN_JUMP_CONSTANTS(PIN) \
    PIN(gravity, 450)             \
    PIN(jump_speed, 135)          \
    PIN(fall_gravity, 1)          \
    PIN(hang_speed, 0)            \
    PIN(air_jumps, 0)             \
    PIN(glide_speed, 0)

/* As arguments for user_open(). */
#define PLAIN_JUMP PLAIN_JUMP_CONSTANTS(PIN_AS_ARGUMENT)
#define PIN_AS_ARGUMENT(name, value) " --set runner." #name "=" #value

static inline void pin_plain_jump(Setup *setup) {
#define PIN(name, value) test_set(setup, #name, #value);
    PLAIN_JUMP_CONSTANTS(PIN)
#undef PIN
}
