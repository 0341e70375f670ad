#include "checkpoints.h"

#include <string.h>

/* At this spacing a full list always reaches rewind_time back. */
static int64_t next_due_ms(const Checkpoints *saved, const RunnerTuning *tuning) {
    if (saved->count == 0) return 0;
    int64_t spacing_ms = (tuning->rewind_time - 1) / (CHECKPOINT_MAX - 1) + 1;
    return saved->worlds[saved->count - 1].pace.ms + spacing_ms;
}

void checkpoints_offer(Checkpoints *saved, const RunnerTuning *tuning, const World *now) {
    if (now->pace.ms < next_due_ms(saved, tuning) ||
        !course_is_calm(&now->course, tuning, &now->pace))
        return;
    if (saved->count == CHECKPOINT_MAX)
        memmove(saved->worlds, saved->worlds + 1, (size_t)--saved->count * sizeof *now);
    saved->worlds[saved->count++] = *now;
}

int64_t checkpoints_quiet_ticks(const Checkpoints *saved, const RunnerTuning *tuning,
                                const World *now) {
    return max_of(next_due_ms(saved, tuning) - now->pace.ms - 1,
                  course_ticks_before_calm(&now->course, tuning, &now->pace));
}

void checkpoints_go_back(Checkpoints *saved, const RunnerTuning *tuning, World *now) {
    int64_t latest_ms = now->pace.ms - tuning->rewind_time;
    while (saved->count > 1 && saved->worlds[saved->count - 1].pace.ms > latest_ms)
        saved->count--;
    int64_t trial_moves = now->course.trial_moves;
    *now = saved->worlds[saved->count - 1];
    now->course.trial_moves = trial_moves; /* that work is not undone */
}
