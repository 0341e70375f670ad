/* What the Pong tests share. */
#pragma once

#include "games/pong/pong.h"
#include "support/test.h"

#define UP ACTION_BIT(ACTION_UP)
#define DOWN ACTION_BIT(ACTION_DOWN)

/* A mode with every size and speed pinned, so that the tests can speak in numbers. */
static inline Setup pinned_setup(const char *mode, uint64_t seed) {
    static const char *const values[][2] = {
        {"ball_radius", "20"},     {"ball_speed", "720"},      {"slow_pace", "0.7"},
        {"fast_pace", "1.3"},      {"rally_gain", "0.04"},     {"top_pace", "2.6"},
        {"serve_climb_min", "40"}, {"serve_climb_max", "160"}, {"serve_ms", "800"},
        {"paddle_width", "20"},    {"paddle_height", "100"},   {"paddle_margin", "10"},
        {"paddle_speed", "360"},   {"tip_climb", "360"},       {"calm_returns", "12"},
        {"scatter", "20"},         {"win_points", "11"},       {"win_margin", "2"},
        {"first_speed", "1"},      {"first_level", "1"}};
    Setup setup = test_setup("pong", mode, seed);
    for (int i = 0; i < COUNT_OF(values); i++)
        test_set(&setup, values[i][0], values[i][1]);
    return setup;
}

static inline Pong *start_with(Run *run, Setup setup) {
    run_start(run, &setup);
    return (Pong *)run->state;
}

static inline Pong *start_pinned(Run *run, const char *mode) {
    return start_with(run, pinned_setup(mode, 1));
}

static inline void tap(Run *run, Action action) {
    test_hold(run, ACTION_BIT(action), 1);
}

/* Puts the ball in flight, `from_side` units from the side that it flies toward. */
static inline void launch(Pong *pong, Side toward, int from_side, Fixed y, Fixed climb) {
    Fixed x = toward == SIDE_LEFT ? from_side * UNIT : PONG_FIELD_W - from_side * UNIT;
    pong->ball = (Ball){x, y, toward, climb};
    pong->serve_at_ms = 0;
}
