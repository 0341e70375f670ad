#include "runner_tuning.h"

#include "clearance.h"

#include <string.h>

/* A pace that is too high is lowered by this many thousandths at a time. */
enum { PACE_STEP = 50 };

static bool has_a_fair_jump(const RunnerTuning *tuning, int64_t pace) {
    Fixed speed = tuning->start_speed * pace / THOUSAND;
    Pace steady = {.speed = speed, .top = speed};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        if (obstacle_choices(tuning, kind) == 0) continue;
        Obstacle first = obstacle_new(tuning, kind, 0);
        Clearance ways = clearance_find_fair(tuning, &steady, &first);
        if (ways.count > 0 && has_action(ways.moves[0].keys, ACTION_JUMP)) return true;
    }
    return false;
}

RunnerTuning runner_tuning_as_written(const Tuning *values) {
    RunnerTuning tuning;
    memcpy(&tuning, values, sizeof tuning);
    return tuning;
}

RunnerTuning runner_tuning(const Tuning *values) {
    RunnerTuning tuning = runner_tuning_as_written(values);
    for (int64_t pace = tuning.top_pace;; pace = max_of(pace - PACE_STEP, THOUSAND)) {
        bool fair = has_a_fair_jump(&tuning, pace);
        if (fair) tuning.top_pace = pace;
        if (fair || pace == THOUSAND) return tuning;
    }
}
