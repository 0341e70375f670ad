/* Points for distance and for time, and the milestones among them. rewards.c adds a bonus. */
#pragma once

#include "runner_tuning.h"

/* In thousandths of a point, for a world that has moved for so long and so far. */
static inline int64_t plain_points(const RunnerTuning *tuning, int64_t ms, Fixed distance) {
    int64_t points = tuning->point_rate > 0 ? ms * tuning->point_rate / THOUSAND : 0;
    if (tuning->point_distance > 0) points += distance / (tuning->point_distance / THOUSAND);
    return points;
}

static inline bool passes_milestone(const RunnerTuning *tuning, int64_t from, int64_t to) {
    int64_t every = tuning->milestone_every;
    return to > from && every > 0 && to / every > from / every;
}
