#include "jump_window.h"

#include "../bisect.h"
#include "../clearance.h"

/* A hurdle alone, and the jump to try on it. */
typedef struct Attempt {
    Builder scene;
    Advice *advice;
    Fixed from_level;
    int64_t hold_ms, end_ms;
    int64_t air_ms; /* of the last jump that got past */
} Attempt;

static bool clears(void *context, int64_t press_ms) {
    Attempt *attempt = context;
    Trial trial;
    *attempt->advice = (Advice){ACTION_BIT(ACTION_JUMP), .press_ms = (int32_t)press_ms,
                                .release_ms = (int32_t)(press_ms + attempt->hold_ms)};
    builder_try(&attempt->scene, &trial, press_ms, attempt->from_level);
    if (!trial_run(&trial, max_of(attempt->end_ms, press_ms + 1)) || !trial_land(&trial) ||
        trial.landings != 1 || trial.dino.box.y != attempt->scene.level)
        return false;
    attempt->air_ms = trial.landed_ms - press_ms;
    return true;
}

bool jump_window_find(const Builder *builder, const Hurdle *hurdle, const Jump *jump,
                      JumpWindow *found) {
    const RunnerTuning *tuning = builder->tuning;
    Fixed x = RUNNER_FIELD_W, width = hurdle_width(hurdle);
    Attempt attempt = {.from_level = builder->level,
                       .hold_ms = jump->hold_ms,
                       .end_ms = builder_passed_ms(builder, hurdle, x)};
    attempt.advice = &builder_alone(builder, hurdle, &attempt.scene)->advice;
    int64_t first_ms =
        builder_reacted_ms(builder, hurdle, x, width + (hurdle->leaps ? 2 * UNIT : 0));
    int64_t last_ms = builder_arrival_ms(builder, hurdle, x, 0, feet_x(tuning)) - 1;
    Fixed middle = tuning->dino_x + tuning->dino_width / 2;
    int64_t guess_ms = builder_arrival_ms(builder, hurdle, x, width / 2, middle) - jump->apex_ms;
    guess_ms = max_of(guess_ms, first_ms);
    for (int i = 0; i < 9; i++) {
        int64_t press_ms = guess_ms + (i % 2 ? -(i + 1) : i) * FAIR_GRID_MS / 2;
        if (press_ms < first_ms || press_ms > last_ms || !clears(&attempt, press_ms)) continue;
        found->air_ms = attempt.air_ms;
        found->earliest_ms = bisect(clears, &attempt, press_ms,
                                    max_of(first_ms, press_ms - 2 * jump->air_ms), WINDOW_GRAIN_MS);
        found->latest_ms = bisect(clears, &attempt, press_ms, last_ms, WINDOW_GRAIN_MS);
        return found->latest_ms - found->earliest_ms >= tuning->fair_window + WINDOW_GRAIN_MS;
    }
    return false;
}
