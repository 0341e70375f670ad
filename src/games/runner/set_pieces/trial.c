#include "trial.h"

#include "../clearance.h"

enum { LONGEST_FLIGHT_MS = 6000 };

int64_t way_full_hold_ms(const RunnerTuning *tuning) {
    return whole_steps(jump_full_hold_ms(tuning));
}

Actions way_keys(Way way, const Obstacle *obstacles, int count, int64_t ms, int64_t full_hold_ms) {
    Actions keys = 0;
    for (int i = 0; i < count; i++) {
        const Advice *advice = way == WAY_BOLD ? &obstacles[i].bold : &obstacles[i].advice;
        if (ms < advice->press_ms) continue;
        if (ms < (advice->release_ms ? advice->release_ms : advice->press_ms + full_hold_ms))
            keys |= advice->keys;
    }
    return keys;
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
    for (int i = 0; i < trial->egg_count; i++)
        if (box_overlaps(dino, trial->eggs[i])) trial->eggs_taken |= 1 << i;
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

bool trial_run(Trial *trial, int64_t to_ms) {
    while (!trial->hit && trial->pace.ms < to_ms)
        tick(trial);
    return !trial->hit;
}

bool trial_land(Trial *trial) {
    int64_t last_ms = trial->pace.ms + LONGEST_FLIGHT_MS;
    while (!trial->hit && trial->dino.pose == POSE_JUMP && trial->pace.ms < last_ms)
        tick(trial);
    return !trial->hit && trial->dino.pose != POSE_JUMP;
}
