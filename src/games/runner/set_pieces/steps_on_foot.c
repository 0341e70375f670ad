/* The steps that need no jump. */
#include "steps.h"

enum { LANDING_ROOM_MS = 110 }; /* of ground, before the place where a spring sets the dino down */

bool passes_with(const Builder *builder, const Hurdle *hurdle, Actions keys) {
    Builder scene;
    Trial trial;
    int64_t met_ms =
        builder_arrival_ms(builder, hurdle, RUNNER_FIELD_W, 0, nose_x(builder->tuning)) - 1;
    int64_t end_ms = builder_passed_ms(builder, hurdle, RUNNER_FIELD_W);
    builder_alone(builder, hurdle, &scene)->advice = (Advice){keys, .release_ms = (int32_t)end_ms};
    builder_try(&scene, &trial, met_ms, builder->level);
    return trial_run(&trial, end_ms);
}

bool add_pass(Builder *builder, const Hurdle *hurdle, Actions keys) {
    const RunnerTuning *tuning = builder->tuning;
    int64_t half_ms = builder->demand.window_ms / 2, delay_ms = 0;
    int64_t met_ms = builder_arrival_ms(builder, hurdle, RUNNER_FIELD_W, 0, nose_x(tuning)) - 1;
    Fixed x = builder_ready_x(builder, met_ms - half_ms, &delay_ms);
    met_ms = builder_arrival_ms(builder, hurdle, x, 0, nose_x(tuning)) - 1;
    int64_t first_ms =
        builder_reacted_ms(builder, hurdle, x, min_of(hurdle_width(hurdle), 8 * UNIT));
    int64_t press_ms = max_of(met_ms - half_ms, first_ms + half_fair_ms(builder->tuning));
    int64_t release_ms = builder_passed_ms(builder, hurdle, x) + half_ms;
    if (release_ms - half_fair_ms(builder->tuning) <
        builder_reacted_ms(builder, hurdle, x, hurdle_width(hurdle)))
        return false;

    Obstacle *first = builder_add(builder, hurdle, x);
    if (keys)
        first->advice = first->bold = (Advice){keys, 0, (int32_t)press_ms, (int32_t)release_ms,
                                               (int32_t)(2 * (met_ms - press_ms))};
    builder_end_step(builder, press_ms - half_fair_ms(builder->tuning), release_ms);
    return press_ms + half_fair_ms(builder->tuning) <= met_ms;
}

bool add_run_off(Builder *builder, const Hurdle *hurdle) {
    const RunnerTuning *tuning = builder->tuning;
    int64_t edge_ms = builder->layout.ready_ms + builder->demand.window_ms;
    Fixed level = builder->level;
    builder_add(builder, hurdle, builder_x(builder, feet_x(tuning), edge_ms));
    Trial trial;
    builder_try(builder, &trial, edge_ms - 1, level);
    if (!trial_run(&trial, edge_ms + 1) || !trial_land(&trial)) return false;
    if (builder->piece->floors == FLOORS_HIGH_WAY) builder->line.last_ms = edge_ms;
    int64_t behind_ms = edge_ms + pace_ticks(&trial.pace, tuning->dino_width);
    builder_end_step(builder, edge_ms,
                     max_of(trial.landed_ms, behind_ms) + builder->demand.window_ms / 2);
    return true;
}

/* What lies behind the spring ends a little before the dino comes down. */
bool add_spring(Builder *builder, Hurdle *hurdle) {
    const RunnerTuning *tuning = builder->tuning;
    Hurdle spring = {.has_row = true, .first = obstacle_new(tuning, OBSTACLE_SPRING, 0)};
    int64_t from_ms = builder->layout.ready_ms + builder->demand.window_ms / 2;
    Fixed x = max_of(builder_x(builder, nose_x(tuning), from_ms), RUNNER_FIELD_W);
    from_ms = builder_arrival_ms(builder, &spring, x, 0, nose_x(tuning)) - 1;
    builder_add(builder, &spring, x);
    Trial trial;
    builder_try(builder, &trial, from_ms, builder->level);
    if (!trial_run(&trial, builder_passed_ms(builder, &spring, x)) || !trial_land(&trial))
        return false;

    x += hurdle_width(&spring) + UNIT;
    Fixed room = builder_x(builder, feet_x(tuning), trial.landed_ms - LANDING_ROOM_MS) - x;
    hurdle_widen(hurdle, tuning, min_of(room, RUNNER_FIELD_W / 2) - hurdle_width(hurdle));
    builder_add(builder, hurdle, x);
    int64_t air_ms = trial.landed_ms - trial.sprung_ms;
    if (builder->line.count == 0)
        builder->line = (EggLine){LINE_MAX_EGGS - 1, from_ms, builder->level,
                                  .first_ms = trial.sprung_ms + air_ms / 5,
                                  .last_ms = trial.landed_ms - air_ms / 5};
    builder_end_step(builder, from_ms, trial.landed_ms + builder->demand.window_ms / 2);
    return trial.sprung_ms > 0;
}
