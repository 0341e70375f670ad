/* The runner for many ticks at once: a stride that every rule has cut short of its next act, and
 * then one ordinary tick. The test runner.strides holds that to what single ticks give. */
#include "runner.h"

#include "bisect.h"
#include "score.h"

static int64_t score_after(const Runner *runner, int64_t ticks, Fixed distance) {
    const World *world = &runner->world;
    int64_t points =
        plain_points(&runner->tuning, world->pace.ms + ticks, world->ground.distance + distance);
    if (has_rewards(&runner->tuning)) points += rewards_bonus_at(&runner->rewards, points);
    return points / THOUSAND;
}

static bool is_before_milestone(void *context, int64_t ticks) {
    const Runner *runner = context;
    int64_t score = score_after(runner, ticks, pace_distance(&runner->world.pace, ticks));
    return !passes_milestone(&runner->tuning, runner->score, score);
}

/* Cuts a stride for every rule but the score. Returns its ticks. */
static int64_t plan_stride(Stride *stride, const Runner *runner, const RunnerTuning *flight,
                           const Command *command, int64_t ticks) {
    const RunnerTuning *tuning = &runner->tuning;
    const World *world = &runner->world;
    const Course *course = &world->course;
    ticks = min_of(ticks, course_quiet_ticks(course, tuning, &world->pace));
    if (is_practice(tuning))
        ticks = min_of(ticks, checkpoints_quiet_ticks(&runner->checkpoints, tuning, world));
    if (ticks <= 0) return 0;
    stride_begin(stride, &runner->dino, flight, command, &world->pace, ticks);
    if (stride->ticks > 0 && has_rewards(tuning)) rewards_cut(&runner->rewards, course, stride);
    if (stride->ticks > 0) stride_avoid_terrain(stride, course->obstacles, course->count);
    return stride->ticks;
}

int64_t runner_quiet_ticks(const Runner *runner, Actions held, int64_t ticks) {
    RunnerTuning spare;
    const RunnerTuning *flight = rewards_flight(&runner->rewards, &runner->tuning, &spare);
    Stride stride;
    return plan_stride(&stride, runner, flight, &(Command){.held = held}, ticks);
}

/* Takes up to `ticks` in which nothing happens, and returns how many. */
static int64_t take_stride(Runner *runner, const Command *command, int64_t ticks) {
    const RunnerTuning *tuning = &runner->tuning;
    World *world = &runner->world;
    RunnerTuning spare;
    const RunnerTuning *flight = rewards_flight(&runner->rewards, tuning, &spare);
    Stride stride;
    if (plan_stride(&stride, runner, flight, command, ticks) == 0) return 0;
    Fixed distance = pace_distance(&world->pace, stride.ticks);
    int64_t score = score_after(runner, stride.ticks, distance);
    if (passes_milestone(tuning, runner->score, score)) {
        stride_cut_to(&stride, bisect(is_before_milestone, runner, 0, stride.ticks, 1));
        if (stride.ticks == 0) return 0;
        distance = pace_distance(&world->pace, stride.ticks);
        score = score_after(runner, stride.ticks, distance);
    }

    stride_take(&stride, &runner->dino);
    world_advance(world, tuning, stride.ticks, distance);
    if (has_rewards(tuning))
        rewards_wait(&runner->rewards, &world->course, runner_fine_score(runner), stride.ticks);
    runner->score = score;
    runner->ms += stride.ticks;
    return stride.ticks;
}

/* Flattened, since a step of the library is little more than this. */
__attribute__((flatten)) Events runner_advance(void *state, const Command players[PLAYER_MAX],
                                               int64_t *ticks) {
    Runner *runner = state;
    if (runner->pause_ms > 0) {
        *ticks = min_of(*ticks, runner->pause_ms);
        runner->ms += *ticks;
        runner->pause_ms -= *ticks;
        return 0;
    }
    int64_t quiet = take_stride(runner, &players[0], *ticks);
    if (quiet == *ticks) return 0;
    *ticks = quiet + 1;
    return runner_step(state,
                       quiet > 0 ? (Command[PLAYER_MAX]){{.held = players[0].held}} : players);
}
