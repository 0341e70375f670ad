/* The steps that are run, or ducked. */
#include "steps.h"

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
