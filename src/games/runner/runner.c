#include "runner.h"

#include "bisect.h"
#include "stride.h"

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
    int64_t trial_moves = runner->world.course.trial_moves;
    runner->world = runner->checkpoints[runner->checkpoint_count - 1];
    runner->world.course.trial_moves = trial_moves; /* that work is not undone */
}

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
    if (runner->tuning.rewind_time > 0) save_checkpoint(runner);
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
    size_t end = runner->tuning.rewind_time > 0 ? sizeof *runner : offsetof(Runner, checkpoints);
    memset((char *)state + offsetof(Runner, ms), 0, end - offsetof(Runner, ms));
    begin(runner, seed);
}

static int64_t fine_score_at(const RunnerTuning *tuning, int64_t ms, Fixed distance) {
    int64_t for_time = ms * tuning->point_rate / THOUSAND;
    if (tuning->point_distance == 0) return for_time;
    return for_time + distance / (tuning->point_distance / THOUSAND);
}

int64_t runner_fine_score(const Runner *runner) {
    return fine_score_at(&runner->tuning, runner->world.pace.ms, runner->world.ground.distance);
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

static bool is_milestone(const Runner *runner, int64_t score) {
    int64_t every = runner->tuning.milestone_every;
    return score > runner->score && every > 0 && score / every > runner->score / every;
}

static Events keep_score(Runner *runner) {
    int64_t score = (runner_fine_score(runner) + runner->rewards.bonus) / THOUSAND;
    Events events = is_milestone(runner, score) ? EVENT_BIT(RUNNER_MILESTONE) : 0;
    runner->score = score;
    return events;
}

static void note_times(Runner *runner, Events events) {
    if (events & EVENT_BIT(RUNNER_JUMPED)) runner->jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_AIR_JUMPED)) runner->air_jumped_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_SPRUNG)) runner->sprung_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_LANDED)) runner->landed_ms = runner->ms;
    if (events & EVENT_BIT(RUNNER_MILESTONE)) runner->milestone_ms = runner->ms;
    if (events & EVENT_BIT(EVENT_HURT)) runner->crashed_ms = runner->ms;
}

typedef struct Attempt {
    const Runner *runner;
    Stride stride;
} Attempt;

static bool is_uneventful(void *context, int64_t ticks) {
    Attempt *attempt = context;
    const Runner *runner = attempt->runner;
    Stride *stride = &attempt->stride;
    if (!stride_is_quiet(stride, ticks)) return false;
    int64_t fine = fine_score_at(&runner->tuning, runner->world.pace.ms + stride->ticks,
                                 runner->world.ground.distance + stride->distance);
    return !is_milestone(runner, fine / THOUSAND);
}

/* Takes ticks together, up to and including the first in which something may happen. */
static Events move_on_flat_ground(Runner *runner, const RunnerTuning *flight,
                                  const Command *command, int64_t *ticks) {
    if (*ticks == 1) return dino_tick(&runner->dino, flight, command, 0);
    const World *world = &runner->world;
    Attempt attempt = {runner,
                       {&runner->dino, flight, command, &world->pace, world->course.obstacles,
                        .count = world->course.count}};
    Stride *stride = &attempt.stride;
    Fixed width = max_of(flight->dino_width, flight->duck_width);
    Fixed out_of_reach = flight->dino_x + width + pace_distance(&world->pace, *ticks);
    while (stride->count > 0 && stride->obstacles[stride->count - 1].box.x >= out_of_reach)
        stride->count--;
    if (!is_uneventful(&attempt, *ticks))
        stride_try(stride, bisect(is_uneventful, &attempt, 0, stride->ticks, 1) + 1);
    runner->dino = stride->dino;
    *ticks = stride->ticks;
    return stride->events;
}

/* Terrain, rewards and practice look at every tick. */
static int64_t most_ticks_at_once(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    const World *world = &runner->world;
    if (is_journey(tuning) || has_rewards(tuning) || tuning->rewind_time > 0) return 1;
    return clamp(world->course.due_ms - world->pace.ms, 1, THOUSAND);
}

static Events move_world(World *world, const RunnerTuning *tuning, int64_t ticks) {
    Fixed distance = pace_distance(&world->pace, ticks);
    world->pace = pace_after(world->pace, ticks);
    ground_scroll(&world->ground, tuning, distance);
    return course_advance(&world->course, tuning, &world->pace, distance);
}

static Events move(Runner *runner, const RunnerTuning *flight, const Command *command,
                   int64_t *ticks) {
    World *world = &runner->world;
    if (!is_journey(flight)) {
        Events events = move_on_flat_ground(runner, flight, command, ticks);
        return events | move_world(world, &runner->tuning, *ticks);
    }
    Events events = move_world(world, &runner->tuning, 1);
    return events | terrain_step(&runner->dino, flight, command, world->course.obstacles,
                                 world->course.count);
}

/* Apart, since it needs a copy of the whole tuning. */
static __attribute__((noinline)) Events move_with_feather(Runner *runner, const Command *command,
                                                          int64_t *ticks) {
    RunnerTuning flight = rewards_flight(&runner->rewards, &runner->tuning);
    return move(runner, &flight, command, ticks);
}

static inline Events advance(Runner *runner, const Command players[PLAYER_MAX], int64_t *ticks) {
    const RunnerTuning *tuning = &runner->tuning;
    Course *course = &runner->world.course;
    Dino *dino = &runner->dino;
    if (runner->pause_ms > 0) {
        runner->ms++;
        runner->pause_ms--;
        return 0;
    }

    Events events = runner->rewards.feathered ? move_with_feather(runner, &players[0], ticks)
                                              : move(runner, tuning, &players[0], ticks);
    runner->ms += *ticks;
    const Obstacle *hit = terrain_hit(dino, tuning, course->obstacles, course->count);
    if (hit) events |= take_hit(runner, hit);
    if (has_rewards(tuning) && !(events & EVENT_BIT(EVENT_HURT)))
        events |= rewards_step(&runner->rewards, tuning, &runner->world.pace, course, dino,
                               runner_fine_score(runner));
    events |= keep_score(runner);

    if (events) note_times(runner, events);
    if (tuning->rewind_time > 0) save_checkpoint(runner);
    return events;
}

/* Whether the course stays behind, beneath or ahead of a dino that is no lower than `box`, while
 * the ground moves by `distance`. Outside a journey, obstacles stand from left to right. */
static bool is_in_the_open(const Course *course, Box box, Fixed distance) {
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        if (each->box.x >= box.x + box.w + distance) return true;
        if (each->box.x + each->box.w > box.x && each->box.y + each->box.h > box.y) return false;
    }
    return true;
}

static bool has_no_event(void *context, int64_t ticks) {
    Stride *stride = context;
    stride_try(stride, ticks);
    return !stride->events;
}

/* Where a stride of `ticks` has ended in a landing, flies again to the very tick of that. */
static __attribute__((flatten, noinline)) Events land(Dino *dino, const Runner *runner,
                                                      const Command *command, int64_t *ticks) {
    Stride stride = {.from = &runner->dino, .tuning = &runner->tuning, .command = command};
    stride_try(&stride, bisect(has_no_event, &stride, 0, *ticks, 1) + 1);
    *dino = stride.dino;
    *ticks = stride.ticks;
    return stride.events;
}

/* Most strides are in the open, and need none of the closer looks that advance() takes. For any
 * other this changes nothing, and returns false. */
static bool cruise(Runner *runner, const Command *command, int64_t *ticks, Events *events) {
    const RunnerTuning *tuning = &runner->tuning;
    World *world = &runner->world;
    Dino dino = runner->dino;
    int64_t taken = *ticks;
    *events = dino_advance(&dino, tuning, command, 0, &taken);
    if (*events && taken > 1) *events = land(&dino, runner, command, &taken);
    Fixed distance = pace_distance(&world->pace, taken);
    Box lowest = dino.box; /* under one pull, flight curves down */
    lowest.y = min_of(lowest.y, runner->dino.box.y);
    lowest.w = max_of(lowest.w, runner->dino.box.w);
    int64_t score =
        fine_score_at(tuning, world->pace.ms + taken, world->ground.distance + distance) / THOUSAND;
    if (!is_in_the_open(&world->course, lowest, distance) || is_milestone(runner, score))
        return false;
    runner->dino = dino;
    runner->score = score;
    runner->ms += *ticks = taken;
    move_world(world, tuning, taken);
    if (*events) note_times(runner, *events);
    return true;
}

/* These are flattened, so that each gets a copy made for its number of ticks. */

static __attribute__((flatten, noinline)) Events
advance_with_care(Runner *runner, const Command players[PLAYER_MAX], int64_t *ticks) {
    return advance(runner, players, ticks);
}

__attribute__((flatten)) Events runner_advance(void *state, const Command players[PLAYER_MAX],
                                               int64_t *ticks) {
    *ticks = min_of(*ticks, most_ticks_at_once(state));
    if (*ticks == 1) return runner_step(state, players);
    Events events = 0;
    if (cruise(state, &players[0], ticks, &events)) return events;
    return advance_with_care(state, players, ticks);
}

__attribute__((flatten, noinline)) Events runner_step(void *state,
                                                      const Command players[PLAYER_MAX]) {
    return advance(state, players, &(int64_t){1});
}
