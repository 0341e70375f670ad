/* A rehearsal: a dino plays advised keys against a copy of some obstacles, by the run's own code.
 */
#pragma once

#include "../course.h"
#include "../terrain.h"

/* Which of an obstacle's two pieces of advice to follow. */
typedef enum Way { WAY_CAREFUL, WAY_BOLD } Way;

typedef struct Trial {
    const RunnerTuning *tuning;
    Pace pace;
    Fixed scrolled; /* since the time at which the obstacles were given */
    Dino dino;
    Actions held;
    Way way;
    int64_t late_ms;      /* every key comes this much later than advised */
    int64_t full_hold_ms; /* of a jump whose advice names no release */
    int count;
    Obstacle obstacles[OBSTACLE_MAX];
    int egg_count;
    const Box *eggs; /* from left to right, where they were when the obstacles were given */
    int64_t *moves;  /* counts its ticks and strides, unless it is NULL */

    /* What has happened so far. */
    bool hit, pressed_in_air;
    int landings;
    uint64_t eggs_taken; /* a bit each */
    int64_t landed_ms, sprung_ms;
} Trial;

/* `obstacles` are as they are at `pace`. The dino stands on `level` at from_ms, which is no sooner,
 * and takes the careful way on time. */
void trial_start(Trial *trial, const RunnerTuning *tuning, const Pace *pace,
                 const Obstacle *obstacles, int count, int64_t from_ms, Fixed level);

/* Plays on until to_ms. False if the dino is hit. */
bool trial_run(Trial *trial, int64_t to_ms);

/* Plays on until the dino is on the ground. False if it is hit, or takes very long. */
bool trial_land(Trial *trial);

/* The keys that a way holds in the tick that begins at `ms`. */
Actions way_keys(Way way, const Obstacle *obstacles, int count, int64_t ms, int64_t full_hold_ms);

/* How many ticks from that one on have the keys of the tick before it. */
int64_t way_steady_ticks(Way way, const Obstacle *obstacles, int count, int64_t ms,
                         int64_t full_hold_ms);

/* How long the careful player holds a jump for its whole height. */
int64_t way_full_hold_ms(const RunnerTuning *tuning);
