#include "rewards.h"

int64_t power_time(const RunnerTuning *tuning, PickupKind kind) {
    const int64_t times[PICKUP_KIND_COUNT] = {[PICKUP_SHIELD] = tuning->shield_time,
                                              [PICKUP_FEATHER] = tuning->feather_time,
                                              [PICKUP_MAGNET] = tuning->magnet_time};
    return times[kind];
}

static void award(Rewards *rewards, int64_t points) {
    rewards->bonus += points * THOUSAND * rewards->multiplier;
}

static void multiply_points(Rewards *rewards, int64_t points) {
    rewards->bonus = rewards_bonus_at(rewards, points);
    rewards->plain_points = points;
}

static Events heat_up(Rewards *rewards, const RunnerTuning *tuning, int64_t now_ms, int64_t heat) {
    rewards->idle_ms = 0;
    rewards->heat = (int)min_of(rewards->heat + heat, 100);
    if (rewards->heat < 100 || rewards->multiplier == tuning->top_multiplier) return 0;
    rewards->heat = 0;
    rewards->multiplier++;
    rewards->raised_ms = now_ms;
    return EVENT_BIT(RUNNER_MULTIPLIER_UP);
}

static Events lower_to(Rewards *rewards, int multiplier, int64_t now_ms) {
    rewards->idle_ms = rewards->heat = 0;
    if (multiplier < 1 || multiplier == rewards->multiplier) return 0;
    rewards->multiplier = multiplier;
    rewards->lowered_ms = now_ms;
    return EVENT_BIT(RUNNER_MULTIPLIER_DOWN);
}

static Events take_egg(Rewards *rewards, const RunnerTuning *tuning, const Pickup *egg) {
    award(rewards, tuning->egg_points);
    rewards->eggs++;
    rewards->idle_ms = 0;
    rewards->in_line = egg->index == 0 ? 1 : egg->index == rewards->in_line ? egg->index + 1 : 0;
    if (rewards->in_line < egg->line_length) return EVENT_BIT(RUNNER_EGG);
    rewards->in_line = 0;
    rewards->full_lines++;
    rewards->lined_ms = egg->taken_ms;
    return EVENT_BIT(RUNNER_EGG) | EVENT_BIT(RUNNER_FULL_LINE) |
           heat_up(rewards, tuning, egg->taken_ms, tuning->line_heat);
}

/* An egg ahead glides to the dino's height, and is there by the time that they meet. */
static void attract(Pickup *egg, const RunnerTuning *tuning, const Pace *pace, const Dino *dino) {
    Fixed ahead = egg->box.x - (dino->box.x + dino->box.w);
    if (ahead > tuning->magnet_reach || egg->box.x + egg->box.w < dino->box.x) return;
    Fixed above = egg->box.y + egg->box.h / 2 - (dino->box.y + dino->box.h / 2);
    egg->box.y -= above / (max_of(ahead, 0) / pace->speed + 1);
}

static Events take_pickups(Rewards *rewards, const RunnerTuning *tuning, const Pace *pace,
                           Course *course, const Dino *dino) {
    Events events = 0;
    for (Pickup *each = course->pickups; each < course->pickups + course->pickup_count; each++) {
        if (each->taken_ms > 0) continue;
        bool is_egg = each->kind == PICKUP_EGG;
        if (is_egg && rewards->power_ms[PICKUP_MAGNET] > 0) attract(each, tuning, pace, dino);
        if (!box_overlaps(dino->box, each->box)) continue;
        each->taken_ms = (int32_t)pace->ms;
        if (!is_egg) rewards->power_ms[each->kind] = power_time(tuning, each->kind);
        events |= is_egg ? take_egg(rewards, tuning, each) : EVENT_BIT(RUNNER_POWER_UP);
    }
    return events;
}

/* Terrain is run along and ducked under, so being near it takes no daring. */
static bool takes_daring(const Obstacle *obstacle) {
    return obstacle_nature(obstacle) == NATURE_STILL || obstacle_moves(obstacle);
}

/* Whether the dino would be hit if it were `distance` away, toward any corner. */
static bool is_near(const Obstacle *obstacle, const Dino *dino, Fixed distance) {
    for (int corner = 0; corner < 4; corner++) {
        Box moved = dino->box;
        moved.x += corner % 2 ? distance : -distance;
        moved.y += corner / 2 ? distance : -distance;
        if (box_overlaps(moved, obstacle->box) &&
            shapes_overlap(dino_shape(dino->pose), moved, obstacle_shape(obstacle->kind),
                           obstacle->box))
            return true;
    }
    return false;
}

/* A shave counts once the dino is clear of the whole group, so that a crash earns nothing. */
static Events watch_for_shaves(Rewards *rewards, const RunnerTuning *tuning, const Pace *pace,
                               const Course *course, const Dino *dino) {
    if (rewards->grace_ms > 0) return 0;
    Fixed distance = tuning->shave_distance;
    bool beside = false;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        if (each->box.x >= dino->box.x + dino->box.w + distance ||
            each->box.x + each->box.w + distance <= dino->box.x || !takes_daring(each) ||
            each->box.h == 0)
            continue;
        beside = true;
        rewards->grazing = rewards->grazing || is_near(each, dino, distance);
    }
    if (!rewards->grazing || beside) return 0;
    rewards->grazing = false;
    rewards->close_shaves++;
    rewards->shaved_ms = pace->ms;
    award(rewards, tuning->shave_points);
    return EVENT_BIT(RUNNER_CLOSE_SHAVE) | heat_up(rewards, tuning, pace->ms, tuning->shave_heat);
}

/* A timer ends only where a dino without it has the whole promise of fairness ahead. */
static bool runs_out(int64_t *left_ms, const RunnerTuning *tuning, const Pace *pace,
                     const Course *course, const Dino *dino) {
    if (*left_ms == 0) return false;
    bool is_committed = dino->pose == POSE_JUMP || dino->buffer_ms > 0;
    if (*left_ms == 1 && (is_committed || !course_is_calm(course, tuning, pace))) return false;
    return --*left_ms == 0;
}

Events rewards_step(Rewards *rewards, const RunnerTuning *tuning, const Pace *pace, Course *course,
                    const Dino *dino, int64_t points) {
    multiply_points(rewards, points);
    Events events = take_pickups(rewards, tuning, pace, course, dino);
    events |= watch_for_shaves(rewards, tuning, pace, course, dino);

    /* The haven has nothing to be bold about. */
    if (!course_is_empty(course) && ++rewards->idle_ms >= tuning->multiplier_time)
        events |= lower_to(rewards, rewards->multiplier - 1, pace->ms);
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        if (runs_out(&rewards->power_ms[kind], tuning, pace, course, dino))
            events |= EVENT_BIT(RUNNER_POWER_OUT);
    runs_out(&rewards->grace_ms, tuning, pace, course, dino);
    if (dino->pose != POSE_JUMP) rewards->feathered = rewards->power_ms[PICKUP_FEATHER] > 0;
    return events;
}

/* ---- The same rules, for a stride ---- */

static void cut_for_timer(int64_t left_ms, const Course *course, Stride *stride) {
    if (left_ms > 1)
        stride_cut_to(stride, left_ms - 1);
    else if (left_ms == 1 && !stride_is_in_air(stride))
        stride_cut_to(stride, course_ticks_before_calm(course, stride->tuning, stride->pace));
}

static void cut_for_pickups(const Rewards *rewards, const Course *course, Stride *stride) {
    Box dino = stride->ahead.box;
    for (const Pickup *each = course->pickups; each < course->pickups + course->pickup_count;
         each++) {
        if (each->taken_ms > 0 || each->box.x + each->box.w < dino.x) continue;
        if (each->kind == PICKUP_EGG && rewards->power_ms[PICKUP_MAGNET] > 0) {
            Fixed to_reach = each->box.x - dino.x - dino.w - stride->tuning->magnet_reach;
            stride_cut_to(stride, pace_ticks_short_of(stride->pace, to_reach));
        } else {
            stride_avoid_box(stride, each->box);
        }
    }
}

/* A graze goes on while some obstacle is beside the dino. */
static void cut_for_shaves(const Rewards *rewards, const Course *course, Stride *stride) {
    const RunnerTuning *tuning = stride->tuning;
    Box dino = stride->ahead.box;
    int64_t beside = 0;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        Box box = each->box;
        if (!takes_daring(each)) continue;
        if (!rewards->grazing)
            stride_avoid_touch(stride, each, tuning->shave_distance);
        else if (box.h > 0 && is_level_with(dino, box))
            beside = max_of(beside, obstacle_ticks_short_of(each, tuning, stride->pace,
                                                            box.x + box.w - dino.x));
    }
    if (rewards->grazing) stride_cut_to(stride, beside);
}

void rewards_cut(const Rewards *rewards, const Course *course, Stride *stride) {
    const RunnerTuning *tuning = stride->tuning;
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        cut_for_timer(rewards->power_ms[kind], course, stride);
    cut_for_timer(rewards->grace_ms, course, stride);
    if (!course_is_empty(course)) {
        stride_cut_to(stride, tuning->multiplier_time - rewards->idle_ms - 1);
        stride_cut_to(stride, course_ticks_before_empty(course, tuning, stride->pace));
    }
    cut_for_pickups(rewards, course, stride);
    if (stride->ticks > 0 && rewards->grace_ms == 0) cut_for_shaves(rewards, course, stride);
}

void rewards_wait(Rewards *rewards, const Course *course, int64_t points, int64_t ticks) {
    multiply_points(rewards, points);
    if (!course_is_empty(course)) rewards->idle_ms += ticks;
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        if (rewards->power_ms[kind] > 1) rewards->power_ms[kind] -= ticks;
    if (rewards->grace_ms > 1) rewards->grace_ms -= ticks;
}

/* ---- Hits ---- */

bool rewards_spare(Rewards *rewards, const RunnerTuning *tuning, const Pace *pace, Events *events) {
    rewards->grazing = false;
    if (rewards->grace_ms > 0) return true;
    if (rewards->power_ms[PICKUP_SHIELD] == 0) return false;
    rewards->power_ms[PICKUP_SHIELD] = 0;
    rewards->grace_ms = tuning->shield_grace;
    rewards->shield_broke_ms = pace->ms;
    *events |= EVENT_BIT(RUNNER_SHIELD_BROKE) | lower_to(rewards, 1, pace->ms);
    return true;
}

void rewards_end_streak(Rewards *rewards) {
    *rewards = (Rewards){.multiplier = 1,
                         .bonus = rewards->bonus,
                         .eggs = rewards->eggs,
                         .full_lines = rewards->full_lines,
                         .close_shaves = rewards->close_shaves};
}

uint64_t rewards_hash(uint64_t hash, const Rewards *rewards) {
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        if (rewards->power_ms[kind] > 0) hash = HASH_ALL(hash, kind, rewards->power_ms[kind]);
    return HASH_ALL(hash, rewards->multiplier, rewards->heat, rewards->idle_ms, rewards->bonus,
                    rewards->in_line, rewards->grazing, rewards->grace_ms, rewards->feathered);
}
