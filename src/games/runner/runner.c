#include "runner.h"

#include "practice.h"

_Static_assert(sizeof(Runner) <= GAME_STATE_MAX, "the state must fit a run");

void runner_start(Runner *runner, const Tuning *tuning, uint64_t seed) {
    runner->tuning = runner_tuning(tuning);
    runner->world.pace = pace_new(&runner->tuning);
    runner->world.course = course_new(&runner->tuning, seed);
    runner->dino = dino_new(&runner->tuning);
    runner->jumped_ms = runner->landed_ms = runner->milestone_ms = RUNNER_NEVER;
    runner->crashed_ms = runner->rewound_ms = RUNNER_NEVER;
    practice_remember(&runner->checkpoints, &runner->tuning, &runner->world);
}

int64_t runner_fine_score(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    int64_t for_time = runner->world.pace.ms * tuning->point_rate / THOUSAND;
    if (tuning->point_distance == 0) return for_time;
    return for_time + runner->world.ground.distance / (tuning->point_distance / THOUSAND);
}

static bool is_hit(const Dino *dino, const Course *course) {
    for (int i = 0; i < course->count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (obstacle->box.x >= dino->box.x + dino->box.w) break;
        if (box_overlaps(dino->box, obstacle->box) &&
            shapes_overlap(dino_shape(dino->pose), dino->box, obstacle_shape(obstacle->kind),
                           obstacle->box))
            return true;
    }
    return false;
}

static Events crash(Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    if (tuning->rewind_time == 0) {
        dino_crash(&runner->dino);
        return EVENT_BIT(EVENT_HURT) | EVENT_BIT(EVENT_OVER);
    }
    runner->world = practice_go_back(&runner->checkpoints, tuning, runner->world.pace.ms);
    runner->dino = dino_new(tuning);
    runner->pause_ms = tuning->rewind_pause;
    runner->rewound_ms = runner->ms;
    return EVENT_BIT(EVENT_HURT);
}

static Events keep_score(Runner *runner) {
    int64_t every = runner->tuning.milestone_every;
    int64_t before = runner->score;
    runner->score = runner_fine_score(runner) / THOUSAND;
    bool milestone = runner->score > before && every > 0 && runner->score / every > before / every;
    return milestone ? EVENT_BIT(RUNNER_MILESTONE) : 0;
}

static void note_times(Runner *runner, Events events) {
    if (events & EVENT_BIT(RUNNER_JUMPED)) runner->jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_LANDED)) runner->landed_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_MILESTONE)) runner->milestone_ms = runner->ms;
    if (events & EVENT_BIT(EVENT_HURT)) runner->crashed_ms = runner->ms;
}

Events runner_step(Runner *runner, Command command) {
    const RunnerTuning *tuning = &runner->tuning;
    World *world = &runner->world;
    runner->ms++;
    if (runner->pause_ms > 0) {
        runner->pause_ms--;
        return 0;
    }

    world->pace = pace_after(world->pace, 1);
    ground_step(&world->ground, tuning, world->pace.speed);
    Events events = dino_step(&runner->dino, tuning, command);
    course_step(&world->course, tuning, &world->pace);
    if (is_hit(&runner->dino, &world->course)) events |= crash(runner);
    events |= keep_score(runner);

    if (events) note_times(runner, events);
    if (tuning->rewind_time > 0) practice_remember(&runner->checkpoints, tuning, world);
    return events;
}
