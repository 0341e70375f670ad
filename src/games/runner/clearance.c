#include "clearance.h"

#include "dino.h"

enum { PACE_STEP = 50 }; /* a pace that is too high is lowered by so many thousandths at a time */

/* One part of the dino passing one part of a group. */
typedef struct Encounter {
    int64_t first_ms, last_ms; /* they are level with each other from and until these times */
    Fixed lift;                /* the dino passes above it at this height or more */
} Encounter;

/* A group on its way to the dino. */
typedef struct Approach {
    const RunnerTuning *tuning;
    const Pace *pace;
    Box parts[SHAPE_MAX_PARTS]; /* each stretched from the first of the group to the last */
    int part_count;
} Approach;

/* When two boxes, of which `theirs` moves with the world, are level with each other. */
static Encounter encounter_of(const Pace *pace, Box ours, Box theirs) {
    return (Encounter){.first_ms = pace->ms + pace_ticks(pace, theirs.x - ours.x - ours.w + 1),
                       .last_ms = pace->ms + pace_ticks(pace, theirs.x + theirs.w - ours.x) - 1,
                       .lift = theirs.y + theirs.h - ours.y};
}

static Approach approach_new(const RunnerTuning *tuning, const Pace *pace, const Obstacle *first) {
    const Shape *shape = obstacle_shape(first->kind);
    Approach approach = {.tuning = tuning, .pace = pace, .part_count = shape->part_count};
    for (int i = 0; i < shape->part_count; i++) {
        approach.parts[i] = shape_part(shape, i, first->box);
        approach.parts[i].w += first->followers * first->box.w;
    }
    return approach;
}

/* Whether a dino that stays on the ground in `pose` is hit, and if so from and until when. */
static bool hit_on_ground(const Approach *approach, Pose pose, Encounter *hit) {
    Fixed nearest = INT64_MAX, farthest = INT64_MIN;
    const Shape *shape = dino_shape(pose);
    Box place = dino_box(approach->tuning, pose);
    for (int i = 0; i < shape->part_count; i++) {
        Box ours = shape_part(shape, i, place);
        for (int k = 0; k < approach->part_count; k++) {
            Box theirs = approach->parts[k];
            if (ours.y >= theirs.y + theirs.h || theirs.y >= ours.y + ours.h) continue;
            nearest = min_of(nearest, theirs.x - ours.x - ours.w);
            farthest = max_of(farthest, theirs.x + theirs.w - ours.x);
        }
    }
    if (nearest > farthest) return false;
    *hit = encounter_of(approach->pace, (Box){0}, (Box){.x = nearest, .w = farthest - nearest});
    return true;
}

/* All that a jumping dino has to rise above, the hardest first as a rule. Returns how many. */
static int find_hurdles(const Approach *approach, Encounter *hurdles) {
    int count = 0;
    const Shape *shape = dino_shape(POSE_JUMP);
    Box place = dino_box(approach->tuning, POSE_JUMP);
    for (int i = shape->part_count - 1; i >= 0; i--) {
        Box ours = shape_part(shape, i, place);
        for (int k = 0; k < approach->part_count; k++) {
            Box theirs = approach->parts[k];
            if (theirs.y + theirs.h > ours.y)
                hurdles[count++] = encounter_of(approach->pace, ours, theirs);
        }
    }
    return count;
}

/* Adds a jump, if it can be in the air throughout `blocked` and above every hurdle. */
static void add_jump(Clearance *clearance, const RunnerTuning *tuning, int64_t hold_ms,
                     Encounter blocked, const Encounter *hurdles, int count) {
    Jump jump;
    jump_predict(&jump, tuning, hold_ms);
    int64_t earliest = blocked.last_ms + 1 - jump.air_ms;
    int64_t latest = blocked.first_ms - 1;
    for (int i = 0; i < count && earliest <= latest; i++) {
        Encounter hurdle = hurdles[i];
        if (hurdle.lift > jump.apex) return;
        /* Most hurdles narrow nothing, and a look at one height is cheaper than a search. */
        if (jump_height(&jump, min_of(hurdle.first_ms - latest, jump.apex_ms)) < hurdle.lift)
            latest = hurdle.first_ms - jump_crossing(&jump, hurdle.lift, 0);
        if (jump_height(&jump, max_of(hurdle.last_ms - earliest, jump.apex_ms)) < hurdle.lift)
            earliest = hurdle.last_ms - jump_crossing(&jump, hurdle.lift, jump.air_ms);
    }
    if (earliest > latest) return;
    /* The key has to be up for a step before it can be pressed again. */
    int64_t busy_ms = max_of(whole_steps(jump.air_ms), hold_ms + FAIR_GRID_MS);
    clearance->moves[clearance->count++] =
        (Move){ACTION_BIT(ACTION_JUMP), earliest, latest, hold_ms, busy_ms};
}

Clearance clearance_find(const RunnerTuning *tuning, const Pace *pace, const Obstacle *first) {
    Approach approach = approach_new(tuning, pace, first);
    Encounter pictures = encounter_of(pace, dino_box(tuning, POSE_RUN), obstacle_group_box(first));
    Clearance clearance = {.passed_ms = pictures.last_ms + 1};

    Encounter running = {0};
    Encounter ducking = {.first_ms = INT64_MAX};
    bool hits_running = hit_on_ground(&approach, POSE_RUN, &running);
    bool hits_ducking = tuning->can_duck && hit_on_ground(&approach, POSE_DUCK, &ducking);

    /* Until this move begins, the dino may still be coming down or ducking from the last. */
    if (!hits_running || (tuning->can_duck && !hits_ducking)) {
        int64_t latest = min_of(pictures.first_ms, ducking.first_ms) - 1;
        clearance.moves[clearance.count++] =
            (Move){.keys = hits_running ? ACTION_BIT(ACTION_DUCK) : 0,
                   .earliest_ms = latest - tuning->duck_lead - tuning->fair_window,
                   .latest_ms = latest};
        return clearance;
    }
    running.first_ms = min_of(running.first_ms, ducking.first_ms);

    Encounter hurdles[SHAPE_MAX_PARTS * SHAPE_MAX_PARTS];
    int count = find_hurdles(&approach, hurdles);
    int64_t full_hold_ms = whole_steps(jump_full_hold_ms(tuning));
    add_jump(&clearance, tuning, full_hold_ms, running, hurdles, count);
    if (full_hold_ms > FAIR_GRID_MS)
        add_jump(&clearance, tuning, FAIR_GRID_MS, running, hurdles, count);
    return clearance;
}

Clearance clearance_find_fair(const RunnerTuning *tuning, const Pace *pace, const Obstacle *first) {
    Box group = obstacle_group_box(first);
    int64_t in_view_ms = pace->ms + pace_ticks(pace, group.x + group.w - RUNNER_FIELD_W);
    Clearance all = clearance_find(tuning, pace, first);
    Clearance fair = {.passed_ms = all.passed_ms};
    for (int i = 0; i < all.count; i++) {
        Move move = all.moves[i];
        move.earliest_ms = max_of(move.earliest_ms, in_view_ms + tuning->reaction_time);
        if (move.earliest_ms + tuning->fair_window - 1 <= move.latest_ms)
            fair.moves[fair.count++] = move;
    }
    return fair;
}

bool clearance_plan(const Clearance *clearance, int64_t ready_ms, int64_t window_ms, Plan *plan) {
    bool found = false;
    for (int i = 0; i < clearance->count; i++) {
        Move move = clearance->moves[i];
        int64_t start_ms = max_of(ready_ms, move.earliest_ms);
        int64_t free_ms = max_of(start_ms + move.busy_ms, clearance->passed_ms);
        if (start_ms + window_ms - 1 > move.latest_ms) continue;
        if (!found || free_ms < plan->free_ms) *plan = (Plan){move, start_ms, free_ms};
        found = true;
    }
    return found;
}

int64_t clearance_latest_ms(const Clearance *clearance) {
    return max_of(clearance->moves[0].latest_ms, clearance->moves[clearance->count - 1].latest_ms);
}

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

RunnerTuning runner_tuning(const Tuning *values) {
    RunnerTuning tuning = TUNING_AS(RunnerTuning, values);
    for (int64_t pace = tuning.top_pace;; pace = max_of(pace - PACE_STEP, THOUSAND)) {
        bool fair = has_a_fair_jump(&tuning, pace);
        if (fair) tuning.top_pace = pace;
        if (fair || pace == THOUSAND) return tuning;
    }
}
