#include "runner.h"

#include "score.h"

#include <string.h>

_Static_assert(sizeof(Runner) <= GAME_STATE_MAX, "the state must fit a run");

int64_t runner_effort(const void *state) {
    return ((const Runner *)state)->world.course.trial_moves;
}

/* All from `ms` on is zero. */
static void begin(Runner *runner, uint64_t seed) {
    runner->world.pace = pace_new(&runner->tuning);
    runner->world.course = course_new(&runner->tuning, seed);
    runner->dino = dino_new(&runner->tuning);
    runner->rewards.multiplier = 1;
    runner->jumped_ms = runner->landed_ms = runner->milestone_ms = RUNNER_NEVER;
    runner->crashed_ms = runner->rewound_ms = runner->air_jumped_ms = RUNNER_NEVER;
    runner->sprung_ms = RUNNER_NEVER;
    if (is_practice(&runner->tuning))
        checkpoints_offer(&runner->checkpoints, &runner->tuning, &runner->world);
}

void runner_start(void *state, const Tuning *tuning, uint64_t seed) {
    Runner *runner = state;
    runner->tuning = runner_tuning(tuning);
    runner->reach = dino_reach(&runner->tuning);
    begin(runner, seed);
}

/* The checkpoints are most of the state, and only practice writes to them. */
void runner_restart(void *state, uint64_t seed) {
    Runner *runner = state;
    size_t end = is_practice(&runner->tuning) ? sizeof *runner : offsetof(Runner, checkpoints);
    memset((char *)state + offsetof(Runner, ms), 0, end - offsetof(Runner, ms));
    begin(runner, seed);
}

int64_t runner_fine_score(const Runner *runner) {
    return plain_points(&runner->tuning, runner->world.pace.ms, runner->world.ground.distance);
}

static Events crash(Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    if (!is_practice(tuning)) {
        runner->dino.crashed_as = runner->dino.pose;
        runner->dino.pose = POSE_CRASH;
        return EVENT_BIT(EVENT_HURT) | EVENT_BIT(EVENT_OVER);
    }
    checkpoints_go_back(&runner->checkpoints, tuning, &runner->world);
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
    int64_t score = (runner_fine_score(runner) + runner->rewards.bonus) / THOUSAND;
    bool is_milestone = passes_milestone(&runner->tuning, runner->score, score);
    runner->score = score;
    return is_milestone ? EVENT_BIT(RUNNER_MILESTONE) : 0;
}

static void note_times(Runner *runner, Events events) {
    if (events & EVENT_BIT(RUNNER_JUMPED)) runner->jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_AIR_JUMPED)) runner->air_jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_SPRUNG)) runner->sprung_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_LANDED)) runner->landed_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_MILESTONE)) runner->milestone_ms = runner->ms;
    if (events & EVENT_BIT(EVENT_HURT)) runner->crashed_ms = runner->ms;
}

/* Out of line, so that it does not weigh on the strides of runner_advance(). */
__attribute__((flatten, noinline)) Events runner_step(void *state,
                                                      const Command players[PLAYER_MAX]) {
    Runner *runner = state;
    const RunnerTuning *tuning = &runner->tuning;
    World *world = &runner->world;
    Course *course = &world->course;
    Dino *dino = &runner->dino;
    runner->ms++;
    if (runner->pause_ms > 0) {
        runner->pause_ms--;
        return 0;
    }

    RunnerTuning spare;
    const RunnerTuning *flight = rewards_flight(&runner->rewards, tuning, &spare);
    Events events = world_advance(world, tuning, 1, pace_after(world->pace, 1).speed);
    events |= terrain_step(dino, flight, &players[0], course->obstacles, course->count);
    const Obstacle *hit = terrain_hit(dino, tuning, course->obstacles, course->count);
    if (hit) events |= take_hit(runner, hit);
    if (has_rewards(tuning) && !(events & EVENT_BIT(EVENT_HURT)))
        events |= rewards_step(&runner->rewards, tuning, &world->pace, course, dino,
                               runner_fine_score(runner));
    events |= keep_score(runner);

    if (events) note_times(runner, events);
    if (is_practice(tuning)) checkpoints_offer(&runner->checkpoints, tuning, world);
    return events;
}
