/* In practice a crash goes back to an earlier world. Only calm moments are kept, so the dino never
 * comes back to a place from which it cannot get on. */
#pragma once

#include "world.h"

enum { CHECKPOINT_MAX = 5 };

typedef struct Checkpoints {
    int count;
    World worlds[CHECKPOINT_MAX]; /* oldest first */
} Checkpoints;

static inline bool is_practice(const RunnerTuning *tuning) {
    return tuning->rewind_time > 0;
}

/* Keeps `now` if the last one is old enough, and the course is calm. */
void checkpoints_offer(Checkpoints *saved, const RunnerTuning *tuning, const World *now);

/* So many ticks are sure to keep none, unless the spawner acts in them. */
int64_t checkpoints_quiet_ticks(const Checkpoints *saved, const RunnerTuning *tuning,
                                const World *now);

/* Puts `now` back to the latest one that is rewind_time old, or else to the oldest. */
void checkpoints_go_back(Checkpoints *saved, const RunnerTuning *tuning, World *now);
