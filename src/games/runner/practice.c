#include "practice.h"

#include <string.h>

void practice_remember(Checkpoints *checkpoints, const RunnerTuning *tuning, const World *world) {
    World *worlds = checkpoints->worlds;
    if (checkpoints->count > 0) {
        /* At this spacing a full list always reaches rewind_time back. */
        int64_t age_ms = world->pace.ms - worlds[checkpoints->count - 1].pace.ms;
        if (age_ms * (CHECKPOINT_MAX - 1) < tuning->rewind_time) return;
    }
    if (!course_is_calm(&world->course, tuning, &world->pace)) return;
    if (checkpoints->count == CHECKPOINT_MAX)
        memmove(worlds, worlds + 1, (size_t)--checkpoints->count * sizeof *worlds);
    worlds[checkpoints->count++] = *world;
}

World practice_go_back(Checkpoints *checkpoints, const RunnerTuning *tuning, int64_t now_ms) {
    while (checkpoints->count > 1 &&
           now_ms - checkpoints->worlds[checkpoints->count - 1].pace.ms < tuning->rewind_time)
        checkpoints->count--;
    return checkpoints->worlds[checkpoints->count - 1];
}
