#include "draft.h"

enum { LONGEST_ROW = 6 };

#define NO_END (10000 * UNIT)

static bool rolls(const Hurdle *hurdle) {
    return hurdle->has_row && obstacle_rolls(&hurdle->first);
}

Fixed draft_x(const Draft *draft, Fixed x, int64_t ms) {
    return x + pace_distance(draft->pace, ms - draft->pace->ms);
}

static int64_t ground_arrival_ms(const Draft *draft, Fixed x, Fixed to_x) {
    return draft->pace->ms + pace_ticks(draft->pace, x - to_x);
}

/* A roller lies still until it comes into view. */
int64_t draft_arrival_ms(const Draft *draft, const Hurdle *hurdle, Fixed x, Fixed behind,
                         Fixed to_x) {
    if (!rolls(hurdle)) return ground_arrival_ms(draft, x + behind, to_x);
    int64_t ticks = pace_ticks(draft->pace, x - RUNNER_FIELD_W);
    Pace rolling = pace_after(*draft->pace, ticks);
    rolling.speed += draft->tuning->roll_speed;
    rolling.top += draft->tuning->roll_speed;
    return rolling.ms + pace_ticks(&rolling, x + behind - pace_distance(draft->pace, ticks) - to_x);
}

Fixed hurdle_widen(Hurdle *hurdle, const RunnerTuning *tuning, Fixed extra) {
    if (!hurdle->has_row || rolls(hurdle) || extra <= 0) return 0;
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

static Obstacle *append(Draft *draft, Obstacle obstacle) {
    Obstacle *added = &draft->layout.obstacles[draft->layout.count++];
    *added = obstacle;
    return added;
}

/* What gives warning does so as it comes into view, and strikes about half way to the dino. */
static void set_going(const Draft *draft, const Hurdle *hurdle, Obstacle *obstacle) {
    const RunnerTuning *tuning = draft->tuning;
    Box box = obstacle->box;
    int64_t now_ms = draft->pace->ms;
    if (obstacle_rolls(obstacle)) {
        Fixed middle = tuning->dino_x + tuning->dino_width / 2;
        obstacle->warned_ms = (int32_t)ground_arrival_ms(draft, box.x, RUNNER_FIELD_W);
        obstacle->struck_ms = (int32_t)(draft_arrival_ms(draft, hurdle, box.x, box.w / 2, middle) +
                                        hurdle->bounce_ms);
        obstacle_move(obstacle, tuning, now_ms, now_ms);
    } else if (obstacle_gives_warning(obstacle)) {
        Fixed half_way = (RUNNER_FIELD_W + tuning->dino_x) / 2;
        obstacle->warned_ms = (int32_t)ground_arrival_ms(draft, box.x + box.w, RUNNER_FIELD_W);
        obstacle->struck_ms = (int32_t)ground_arrival_ms(draft, box.x, half_way);
        obstacle_move(obstacle, tuning, obstacle->struck_ms, now_ms);
    }
}

static void begin_floor(Draft *draft, Fixed x) {
    bool is_ledge = draft->piece->floors == FLOORS_LEDGES;
    Obstacle floor = obstacle_new(draft->tuning, is_ledge ? OBSTACLE_LEDGE : OBSTACLE_BRIDGE, 0);
    Fixed thickness = is_ledge ? draft->level : floor.box.h;
    floor.box = (Box){x, draft->level - thickness, NO_END, thickness};
    draft->floor = draft->layout.count;
    append(draft, floor);
    if (draft->piece->floors != FLOORS_BRIDGE_OVER_SPIKES) return;
    Obstacle *spikes = append(draft, obstacle_new(draft->tuning, OBSTACLE_SPIKES, 0));
    spikes->box.x = x;
    spikes->box.w = NO_END;
}

static void end_floor(Draft *draft, Fixed x) {
    Box *floor = &draft->layout.obstacles[draft->floor].box;
    floor->w = x - floor->x;
    if (draft->piece->floors != FLOORS_BRIDGE_OVER_SPIKES) return;
    Fixed tile = obstacle_shape(OBSTACLE_SPIKES)->w * ART_PIXEL;
    draft->layout.obstacles[draft->floor + 1].box.w = max_of(floor->w / tile, 1) * tile;
}

Obstacle *draft_add(Draft *draft, const Hurdle *hurdle, Fixed x) {
    Obstacle *first = &draft->layout.obstacles[draft->layout.count];
    if (hurdle->leaps && draft->level > 0) end_floor(draft, x);
    for (int i = 0; hurdle->has_row && i <= hurdle->first.followers; i++) {
        Obstacle *added = append(draft, hurdle->first);
        added->box.x = x + i * added->box.w;
        added->box.y += hurdle->leaps ? 0 : draft->level;
        added->followers -= i;
        set_going(draft, hurdle, added);
    }
    if (!hurdle->leaps) return first;
    draft->level = hurdle->to_level;
    if (draft->level > 0) begin_floor(draft, x + hurdle_width(hurdle));
    return first;
}

Obstacle *draft_alone(const Draft *draft, const Hurdle *hurdle, Draft *scene) {
    *scene = *draft;
    scene->layout.count = 0;
    if (scene->level > 0) begin_floor(scene, 0);
    return draft_add(scene, hurdle, RUNNER_FIELD_W);
}

void draft_try(const Draft *draft, Trial *trial, int64_t from_ms, Fixed level) {
    const Layout *layout = &draft->layout;
    trial_start(trial, draft->tuning, draft->pace, layout->obstacles, layout->count, from_ms,
                level);
}
