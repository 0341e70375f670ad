/* A spring. The careful player runs onto it. One who jumps onto its far end is thrown further, to
 * the eggs, and one who jumps too far comes down on what lies behind it. That choice comes before
 * the eggs are in view, so every spring that can have them does. */
#include "../bisect.h"
#include "eggs.h"
#include "jump_window.h"
#include "steps.h"

enum { LANDING_ROOM_MS = 110 }; /* of ground, before the place where a spring sets the dino down */

/* A jump onto a spring that has been laid. */
typedef struct Bounce {
    const Builder *builder;
    const Jump *jump;
    Obstacle *spring;
    Trial trial; /* of the last try */
} Bounce;

static bool is_thrown(void *context, int64_t press_ms) {
    Bounce *bounce = context;
    Trial *trial = &bounce->trial;
    bounce->spring->bold = jump_advice(bounce->builder, bounce->jump, press_ms, 0);
    builder_try(bounce->builder, trial, press_ms, bounce->builder->level);
    trial->way = WAY_BOLD;
    return trial_run(trial, press_ms + 1) && trial_land(trial) && trial->sprung_ms > 0;
}

/* Gives the spring a bold way, among the last presses that are thrown; a press at good_ms should
 * be. Returns when the latest of them lands, or 0 if there are too few from first_ms on. */
static int64_t add_bounce(Builder *builder, Obstacle *spring, const Jump *jump, int64_t good_ms,
                          int64_t first_ms) {
    Bounce bounce = {.builder = builder, .jump = jump, .spring = spring};
    int64_t window_ms = least_bold_ms(builder->tuning);
    int64_t latest_ms =
        bisect(is_thrown, &bounce, good_ms, good_ms + jump->air_ms, WINDOW_GRAIN_MS);
    int64_t earliest_ms = latest_ms - window_ms;
    int64_t landed_ms = is_thrown(&bounce, latest_ms) ? bounce.trial.landed_ms : 0;
    if (landed_ms == 0 || earliest_ms < first_ms || !is_thrown(&bounce, earliest_ms)) {
        spring->bold = (Advice){0};
        return 0;
    }
    spring->bold = jump_advice(builder, jump, earliest_ms + window_ms / 2, window_ms);
    const Trial *earliest = &bounce.trial;
    builder->line = (EggLine){ARC_EGGS,
                              earliest_ms,
                              builder->level,
                              -window_ms / 2,
                              .first_ms = (earliest->sprung_ms + earliest->landed_ms) / 2,
                              .last_ms = earliest->landed_ms,
                              .lean = 1};
    builder->layout.start_ms = min_of(builder->layout.start_ms, earliest_ms);
    return landed_ms;
}

/* What lies behind the spring ends a little before the careful dino comes down. */
bool add_spring(Builder *builder, Hurdle *hurdle, const Jump *jump) {
    const RunnerTuning *tuning = builder->tuning;
    Hurdle spring = {.has_row = true, .first = obstacle_new(tuning, OBSTACLE_SPRING, 0)};
    int64_t ready_ms = builder->layout.ready_ms, half_ms = builder->demand.window_ms / 2;
    int64_t from_ms = ready_ms + half_ms + jump->air_ms;
    Fixed x = max_of(builder_x(builder, nose_x(tuning), from_ms), RUNNER_FIELD_W);
    from_ms = builder_arrival_ms(builder, &spring, x, 0, nose_x(tuning)) - 1;
    Obstacle *added = builder_add(builder, &spring, x);
    Trial trial;
    builder_try(builder, &trial, from_ms, builder->level);
    if (!trial_run(&trial, builder_passed_ms(builder, &spring, x)) || !trial_land(&trial) ||
        trial.sprung_ms == 0)
        return false;

    /* What stands must leave room for the nose of a dino on the spring's far end. */
    Fixed gap = hurdle->first.kind == OBSTACLE_PIT ? UNIT : tuning->dino_width + UNIT;
    Fixed behind = x + hurdle_width(&spring) + gap;
    Fixed room = builder_x(builder, feet_x(tuning), trial.landed_ms - LANDING_ROOM_MS) - behind;
    hurdle_widen(hurdle, tuning, min_of(room, RUNNER_FIELD_W / 2) - hurdle_width(hurdle));
    builder_add(builder, hurdle, behind);

    int64_t reacted_ms = builder_reacted_ms(builder, &spring, x, hurdle_width(&spring));
    int64_t good_ms = trial.sprung_ms - jump->air_ms + FAIR_GRID_MS / 2;
    int64_t bold_ms = add_bounce(builder, added, jump, good_ms, max_of(ready_ms, reacted_ms));
    builder_end_step(builder, from_ms, max_of(trial.landed_ms, bold_ms) + half_ms);
    return true;
}
