/* The physics of a jump. The dino flies by it a tick at a time; the spawner, the bot and the
 * guides use the same formula to see a whole jump at once. */
#pragma once

#include "runner_tuning.h"

typedef struct Flight {
    Fixed y, vy;
} Flight;

/* Exact for a steady pull, so that the apex is v² / 2g as on paper. */
static inline Flight flight_after(Flight flight, Fixed gravity, int64_t ticks) {
    Fixed fall = gravity * (ticks * (ticks - 1) / 2) + gravity / 2 * ticks;
    return (Flight){flight.y + flight.vy * ticks - fall, flight.vy - gravity * ticks};
}

/* The pull on a rising dino once the key is up. It is what makes a tap lower than a hold. */
static inline Fixed jump_release_gravity(const RunnerTuning *tuning) {
    return tuning->gravity * tuning->release_gravity / THOUSAND;
}

/* A jump from take-off to landing, in three legs: held, rising after release, and falling. */
typedef struct Jump {
    Fixed gravity, release_gravity;
    Flight take_off, release, fall;
    int64_t release_ms, fall_ms; /* when the second and the third leg begin */
    int64_t apex_ms, air_ms;
    Fixed apex;
} Jump;

/* Holding the key this long gives the highest jump. */
int64_t jump_full_hold_ms(const RunnerTuning *tuning);

Jump jump_new(const RunnerTuning *tuning, int64_t hold_ms);

/* The height `ms` after take-off. It is not positive from air_ms on. */
Fixed jump_height(const Jump *jump, int64_t ms);

/* The first and the last tick at `height` or above, which is positive and at most the apex. */
int64_t jump_first_above(const Jump *jump, Fixed height);
int64_t jump_last_above(const Jump *jump, Fixed height);
