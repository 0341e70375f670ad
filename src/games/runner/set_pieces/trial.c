#include "trial.h"

#include "../clearance.h"
#include "../stride.h"

enum { LONGEST_FLIGHT_MS = 6000 };

int64_t way_full_hold_ms(const RunnerTuning *tuning) {
    return whole_steps(jump_full_hold_ms(tuning));
}

static const Advice *advice_for(Way way, const Obstacle *obstacle) {
    return way == WAY_BOLD ? &obstacle->bold : &obstacle->advice;
}

static int64_t release_ms_of(const Advice *advice, int64_t full_hold_ms) {
    return advice->release_ms ? advice->release_ms : advice->press_ms + full_hold_ms;
}

Actions way_keys(Way way, const Obstacle *obstacles, int count, int64_t ms, int64_t full_hold_ms) {
    Actions keys = 0;
    for (int i = 0; i < count; i++) {
        const Advice *advice = advice_for(way, &obstacles[i]);
        if (ms >= advice->press_ms && ms < release_ms_of(advice, full_hold_ms))
            keys |= advice->keys;
    }
    return keys;
}

int64_t way_steady_ticks(Way way, const Obstacle *obstacles, int count, int64_t ms,
                         int64_t full_hold_ms) {
    int64_t ticks = INT64_MAX;
    for (int i = 0; i < count; i++) {
        const Advice *advice = advice_for(way, &obstacles[i]);
        if (!advice->keys) continue;
        int64_t release_ms = release_ms_of(advice, full_hold_ms);
        if (ms <= advice->press_ms) ticks = min_of(ticks, advice->press_ms - ms);
        if (ms <= release_ms) ticks = min_of(ticks, release_ms - ms);
    }
    return ticks;
}

static void move_world(Trial *trial, int64_t ticks, Fixed distance) {
    int64_t from_ms = trial->pace.ms;
    trial->pace = pace_after(trial->pace, ticks);
    trial->scrolled += distance;
    for (int i = 0; i < trial->count; i++) {
        Obstacle *obstacle = &trial->obstacles[i];
        obstacle->box.x -= distance;
        if (obstacle_moves(obstacle))
            obstacle_move(obstacle, trial->tuning, from_ms, trial->pace.ms);
    }
}

void trial_start(Trial *trial, const RunnerTuning *tuning, const Pace *pace,
                 const Obstacle *obstacles, int count, int64_t from_ms, Fixed level) {
    *trial = (Trial){.tuning = tuning,
                     .pace = *pace,
                     .dino = dino_new(tuning),
                     .full_hold_ms = way_full_hold_ms(tuning),
                     .count = count};
    trial->dino.box.y = level;
    for (int i = 0; i < count; i++)
        trial->obstacles[i] = obstacles[i];
    int64_t ticks = max_of(from_ms - pace->ms, 0);
    move_world(trial, ticks, pace_distance(pace, ticks));
}

static void take_eggs(Trial *trial) {
    Box dino = trial->dino.box;
    dino.x += trial->scrolled;
    for (int i = 0; i < trial->egg_count && trial->eggs[i].x < dino.x + dino.w; i++)
        if (box_overlaps(dino, trial->eggs[i])) trial->eggs_taken |= UINT64_C(1) << i;
}

static void tick(Trial *trial) {
    Dino *dino = &trial->dino;
    Actions held = way_keys(trial->way, trial->obstacles, trial->count,
                            trial->pace.ms - trial->late_ms, trial->full_hold_ms);
    Command command = {.held = held, .pressed = held & ~trial->held};
    trial->held = held;
    trial->pressed_in_air |= command.pressed && dino->pose == POSE_JUMP;

    move_world(trial, 1, pace_after(trial->pace, 1).speed);
    Events events = terrain_step(dino, trial->tuning, &command, trial->obstacles, trial->count);
    trial->hit = terrain_hit(dino, trial->tuning, trial->obstacles, trial->count) != NULL;
    take_eggs(trial);
    if (events & EVENT_BIT(RUNNER_SPRUNG)) trial->sprung_ms = trial->pace.ms;
    if (events & EVENT_BIT(RUNNER_LANDED)) {
        trial->landings++;
        trial->landed_ms = trial->pace.ms;
    }
}

/* Takes the quiet ticks that follow a tick, up to to_ms. */
static void stride_on(Trial *trial, int64_t to_ms) {
    int64_t ticks = min_of(to_ms - trial->pace.ms,
                           way_steady_ticks(trial->way, trial->obstacles, trial->count,
                                            trial->pace.ms - trial->late_ms, trial->full_hold_ms));
    if (ticks == 0) return;
    const Command command = {.held = trial->held};
    Stride stride;
    stride_begin(&stride, &trial->dino, trial->tuning, &command, &trial->pace, ticks);
    for (int i = 0; i < trial->egg_count; i++) {
        Box egg = trial->eggs[i];
        egg.x -= trial->scrolled;
        if (!(trial->eggs_taken >> i & 1)) stride_avoid_box(&stride, egg);
    }
    if (stride.ticks > 0) stride_avoid_terrain(&stride, trial->obstacles, trial->count);
    if (stride.ticks == 0) return;
    stride_take(&stride, &trial->dino);
    move_world(trial, stride.ticks, pace_distance(&trial->pace, stride.ticks));
}

static bool goes_on(const Trial *trial, int64_t to_ms, bool only_in_air) {
    return !trial->hit && trial->pace.ms < to_ms && (!only_in_air || trial->dino.pose == POSE_JUMP);
}

static void play(Trial *trial, int64_t to_ms, bool only_in_air) {
    while (goes_on(trial, to_ms, only_in_air)) {
        tick(trial);
        if (goes_on(trial, to_ms, only_in_air)) stride_on(trial, to_ms);
        if (trial->moves) *trial->moves += 2; /* a tick and a stride */
    }
}

bool trial_run(Trial *trial, int64_t to_ms) {
    play(trial, to_ms, false);
    return !trial->hit;
}

bool trial_land(Trial *trial) {
    play(trial, trial->pace.ms + LONGEST_FLIGHT_MS, true);
    return !trial->hit && trial->dino.pose != POSE_JUMP;
}
