#include "hurdle.h"

enum { LONGEST_ROW = 6 };

/* Rows are twice as long as Endless's, since the ground is quicker here than when that begins. */
static int64_t longest_row(const RunnerTuning *tuning, ObstacleKind kind) {
    if (obstacle_is_part(kind)) return LONGEST_ROW;
    int in_endless = obstacle_choices(tuning, kind) / OBSTACLE_KINDS[kind].lane_count;
    return clamp(2 * (int64_t)in_endless, 1, LONGEST_ROW);
}

Fixed hurdle_widen(Hurdle *hurdle, const RunnerTuning *tuning, Fixed extra) {
    Obstacle *first = &hurdle->first;
    if (!hurdle->has_row || obstacle_nature(first) == NATURE_BOUNCES || extra <= 0) return 0;
    if (first->kind == OBSTACLE_PIT || first->kind == OBSTACLE_SPIKES) {
        Fixed grain = first->kind == OBSTACLE_PIT ? ART_PIXEL : first->box.w;
        first->box.w += extra / grain * grain;
        return extra / grain * grain;
    }
    first->followers = (uint8_t)min_of(extra / first->box.w, longest_row(tuning, first->kind) - 1);
    return first->followers * first->box.w;
}
