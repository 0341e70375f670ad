#include "jump.h"

static int64_t ticks_to_stop(Fixed vy, Fixed gravity) {
    return vy > 0 ? (vy - 1) / gravity + 1 : 0;
}

/* Bisects between a tick that is at `height` or above and one that is below. */
static int64_t edge_of(const Jump *jump, Fixed height, int64_t above, int64_t below) {
    while (above - below > 1 || below - above > 1) {
        int64_t middle = (above + below) / 2;
        if (jump_height(jump, middle) >= height)
            above = middle;
        else
            below = middle;
    }
    return above;
}

int64_t jump_full_hold_ms(const RunnerTuning *tuning) {
    return ticks_to_stop(tuning->jump_speed, tuning->gravity);
}

Jump jump_new(const RunnerTuning *tuning, int64_t hold_ms) {
    int64_t full_ms = jump_full_hold_ms(tuning);
    Jump jump = {.gravity = tuning->gravity,
                 .release_gravity = jump_release_gravity(tuning),
                 .take_off = {0, tuning->jump_speed},
                 .release_ms = min_of(hold_ms, full_ms)};
    jump.release = flight_after(jump.take_off, jump.gravity, jump.release_ms);
    int64_t rest_of_rise = ticks_to_stop(jump.release.vy, jump.release_gravity);
    jump.fall = flight_after(jump.release, jump.release_gravity, rest_of_rise);
    jump.fall_ms = jump.release_ms + rest_of_rise;

    /* The rise ends within a tick, whose end may be lower than its start. */
    jump.apex_ms = jump.fall_ms - (jump_height(&jump, jump.fall_ms - 1) > jump.fall.y);
    jump.apex = jump_height(&jump, jump.apex_ms);
    jump.air_ms = edge_of(&jump, 1, jump.apex_ms, 2 * full_ms + 2) + 1;
    return jump;
}

Fixed jump_height(const Jump *jump, int64_t ms) {
    if (ms <= jump->release_ms) return flight_after(jump->take_off, jump->gravity, ms).y;
    if (ms <= jump->fall_ms)
        return flight_after(jump->release, jump->release_gravity, ms - jump->release_ms).y;
    return flight_after(jump->fall, jump->gravity, ms - jump->fall_ms).y;
}

int64_t jump_first_above(const Jump *jump, Fixed height) {
    return edge_of(jump, height, jump->apex_ms, 0);
}

int64_t jump_last_above(const Jump *jump, Fixed height) {
    return edge_of(jump, height, jump->apex_ms, jump->air_ms);
}
