#include "hurdle.h"

enum { LONGEST_ROW = 6 };

Fixed hurdle_widen(Hurdle *hurdle, const RunnerTuning *tuning, Fixed extra) {
    if (!hurdle->has_row || hurdle_rolls(hurdle) || extra <= 0) return 0;
    Obstacle *first = &hurdle->first;
    if (first->kind == OBSTACLE_PIT || first->kind == OBSTACLE_SPIKES) {
        Fixed grain = first->kind == OBSTACLE_PIT ? ART_PIXEL : first->box.w;
        first->box.w += extra / grain * grain;
        return extra / grain * grain;
    }
    int lanes = OBSTACLE_KINDS[first->kind].lane_count;
    int most =
        obstacle_is_part(first->kind) ? LONGEST_ROW : obstacle_choices(tuning, first->kind) / lanes;
    if (most > 1) most *= 2; /* the ground is quicker here than when Endless begins */
    first->followers = (uint8_t)min_of(extra / first->box.w, clamp(most, 1, LONGEST_ROW) - 1);
    return first->followers * first->box.w;
}
