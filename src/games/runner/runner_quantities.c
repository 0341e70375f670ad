/* A held jump leaves at the speed v under the gravity g. Below hang_speed, s, gravity is less, so
 * that part of the rise takes 1 + c times as long and goes 1 + c times as far:
 *
 *     time = (v + c s) / g        height = (v² + c s²) / 2g        with s at most v
 *
 * This only chooses constants and is no part of the rules, so it may use floats. */
#include "runner_quantities.h"

#include <math.h>

/* The rules' speed for 0.001 units/s, which is the finest that can be written. */
static const double SPEED_GRAIN = (double)UNIT / THOUSAND / THOUSAND;

typedef struct Rise {
    double v, g, s, c;
} Rise;

static Rise rise_of(const Tuning *values) {
    const RunnerTuning *tuning = &TUNING_AS(RunnerTuning, values);
    return (Rise){(double)tuning->jump_speed, (double)tuning->gravity, (double)tuning->hang_speed,
                  (double)THOUSAND / (double)tuning->hang_gravity - 1};
}

static int64_t measure_height(const Tuning *tuning) {
    Rise rise = rise_of(tuning);
    double s = fmin(rise.s, rise.v);
    return llround((rise.v * rise.v + rise.c * s * s) / (2 * rise.g));
}

static int64_t measure_time(const Tuning *tuning) {
    Rise rise = rise_of(tuning);
    return llround((rise.v + rise.c * fmin(rise.s, rise.v)) / rise.g);
}

void runner_solve(Tuning *tuning, const int64_t *quantities) {
    double height = (double)quantities[RUNNER_HEIGHT];
    double time = (double)quantities[RUNNER_TIME_TO_TOP];
    Rise rise = rise_of(tuning);

    /* Dividing height by time leaves a quadratic in v alone. */
    double mean = height / time;
    double s = fmin(rise.s, 2 * mean), c = rise.c;
    double v = mean + sqrt(mean * mean + c * s * (2 * mean - s));
    double g = fmax(round((v + c * s) / time), 1);

    /* The speed is found again, to make up for the rounding of gravity. */
    s = fmin(rise.s, sqrt(2 * g * height / (1 + c)));
    v = sqrt(2 * g * height - c * s * s);
    tuning->values[TUNING_INDEX(RunnerTuning, gravity)] = (int64_t)g;
    tuning->values[TUNING_INDEX(RunnerTuning, jump_speed)] =
        (int64_t)(round(v / SPEED_GRAIN) * SPEED_GRAIN);
}

static const int FOLLOWERS[] = {TUNING_INDEX(RunnerTuning, gravity),
                                TUNING_INDEX(RunnerTuning, jump_speed)};

const Quantity RUNNER_QUANTITIES[RUNNER_QUANTITY_COUNT] = {
    [RUNNER_HEIGHT] = {.title = "Height",
                       .form = {.name = "height",
                                .meaning = "Height of a held jump",
                                .unit = UNITS,
                                .low = THOUSAND,
                                .high = INT64_C(500) * THOUSAND},
                       .grain = 10,
                       .measure = measure_height,
                       .followers = FOLLOWERS,
                       .follower_count = COUNT_OF(FOLLOWERS)},
    [RUNNER_TIME_TO_TOP] = {.title = "Time to the top",
                            .form = {.name = "time_to_top",
                                     .meaning = "Time from take-off to the top of a held jump",
                                     .unit = MS,
                                     .low = INT64_C(20) * THOUSAND,
                                     .high = INT64_C(5000) * THOUSAND},
                            .grain = THOUSAND,
                            .measure = measure_time,
                            .followers = FOLLOWERS,
                            .follower_count = COUNT_OF(FOLLOWERS)},
};
