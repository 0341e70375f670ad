#include "runner.h"

#include <string.h>

_Static_assert(sizeof(Runner) <= GAME_STATE_MAX, "the state must fit a run");

/* In practice a crash goes back to an earlier world. Only calm moments are kept, so the dino never
 * comes back to a place from which it cannot get on. */
static void save_checkpoint(Runner *runner) {
    const World *now = &runner->world;
    World *saved = runner->checkpoints;
    if (runner->checkpoint_count > 0) {
        /* At this spacing a full list always reaches rewind_time back. */
        int64_t age_ms = now->pace.ms - saved[runner->checkpoint_count - 1].pace.ms;
        if (age_ms * (CHECKPOINT_MAX - 1) < runner->tuning.rewind_time) return;
    }
    if (!course_is_calm(&now->course, &runner->tuning, &now->pace)) return;
    if (runner->checkpoint_count == CHECKPOINT_MAX)
        memmove(saved, saved + 1, (size_t)--runner->checkpoint_count * sizeof *saved);
    saved[runner->checkpoint_count++] = *now;
}

/* Goes back to the latest checkpoint that is rewind_time old, or else to the oldest. */
static void load_checkpoint(Runner *runner) {
    int64_t latest_ms = runner->world.pace.ms - runner->tuning.rewind_time;
    while (runner->checkpoint_count > 1 &&
           runner->checkpoints[runner->checkpoint_count - 1].pace.ms > latest_ms)
        runner->checkpoint_count--;
    runner->world = runner->checkpoints[runner->checkpoint_count - 1];
}

void runner_start(void *state, const Tuning *tuning, uint64_t seed) {
    Runner *runner = state;
    runner->tuning = runner_tuning(tuning);
    runner->world.pace = pace_new(&runner->tuning);
    runner->world.course = course_new(&runner->tuning, seed);
    runner->dino = dino_new(&runner->tuning);
    runner->rewards.multiplier = 1;
    runner->jumped_ms = runner->landed_ms = runner->milestone_ms = RUNNER_NEVER;
    runner->crashed_ms = runner->rewound_ms = runner->air_jumped_ms = RUNNER_NEVER;
    runner->sprung_ms = RUNNER_NEVER;
    runner->reach = dino_reach(&runner->tuning);
    save_checkpoint(runner);
}

int64_t runner_fine_score(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    int64_t for_time = runner->world.pace.ms * tuning->point_rate / THOUSAND;
    if (tuning->point_distance == 0) return for_time;
    return for_time + runner->world.ground.distance / (tuning->point_distance / THOUSAND);
}

static Events crash(Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    if (tuning->rewind_time == 0) {
        runner->dino.crashed_as = runner->dino.pose;
        runner->dino.pose = POSE_CRASH;
        return EVENT_BIT(EVENT_HURT) | EVENT_BIT(EVENT_OVER);
    }
    load_checkpoint(runner);
    runner->dino = dino_new(tuning);
    rewards_end_streak(&runner->rewards);
    runner->pause_ms = tuning->rewind_pause;
    runner->rewound_ms = runner->ms;
    return EVENT_BIT(EVENT_HURT);
}

static Events take_hit(Runner *runner, const Obstacle *hit) {
    Events events = 0;
    if (rewards_spare(&runner->rewards, &runner->tuning, &runner->world.pace, &events)) {
        terrain_spare(&runner->dino, &runner->tuning, hit);
        return events;
    }
    runner->hit_by = hit->kind;
    return crash(runner);
}

static Events keep_score(Runner *runner) {
    int64_t every = runner->tuning.milestone_every;
    int64_t before = runner->score;
    runner->score = (runner_fine_score(runner) + runner->rewards.bonus) / THOUSAND;
    bool milestone = runner->score > before && every > 0 && runner->score / every > before / every;
    return milestone ? EVENT_BIT(RUNNER_MILESTONE) : 0;
}

static void note_times(Runner *runner, Events events) {
    if (events & EVENT_BIT(RUNNER_JUMPED)) runner->jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_AIR_JUMPED)) runner->air_jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_SPRUNG)) runner->sprung_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_LANDED)) runner->landed_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_MILESTONE)) runner->milestone_ms = runner->ms;
    if (events & EVENT_BIT(EVENT_HURT)) runner->crashed_ms = runner->ms;
}

/* Only a journey has terrain, and a run on flat ground is quicker without looking for it. */
static inline Events move_dino(Runner *runner, const RunnerTuning *flight, const Command *command) {
    const Course *course = &runner->world.course;
    return is_journey(flight)
               ? terrain_step(&runner->dino, flight, command, course->obstacles, course->count)
               : dino_step(&runner->dino, flight, command, 0);
}

static Events move_feathered_dino(Runner *runner, const Command *command) {
    RunnerTuning flight = rewards_flight(&runner->rewards, &runner->tuning);
    return move_dino(runner, &flight, command);
}

Events runner_step(void *state, const Command players[PLAYER_MAX]) {
    Runner *runner = state;
    const RunnerTuning *tuning = &runner->tuning;
    World *world = &runner->world;
    runner->ms++;
    if (runner->pause_ms > 0) {
        runner->pause_ms--;
        return 0;
    }

    world->pace = pace_after(world->pace, 1);
    ground_scroll(&world->ground, tuning, world->pace.speed);
    Course *course = &world->course;
    Dino *dino = &runner->dino;
    Events events = course_step(course, tuning, &world->pace);
    events |= runner->rewards.feathered ? move_feathered_dino(runner, &players[0])
                                        : move_dino(runner, tuning, &players[0]);
    const Obstacle *hit = terrain_hit(dino, tuning, course->obstacles, course->count);
    if (hit) events |= take_hit(runner, hit);
    if (has_rewards(tuning) && !(events & EVENT_BIT(EVENT_HURT)))
        events |= rewards_step(&runner->rewards, tuning, &world->pace, course, dino,
                               runner_fine_score(runner));
    events |= keep_score(runner);

    if (events) note_times(runner, events);
    if (tuning->rewind_time > 0) save_checkpoint(runner);
    return events;
}
