#include "dino/observation.h"

#include "runner.h"

/* Lengths are in tens of units, about the dino's size, and speeds are what 100 ms would add. In
 * widths of the field, the distances that matter were too small for a neural network to pick up. */
#define TEN (10 * UNIT)
enum { WIDE = RUNNER_FIELD_W / TEN, HIGH = RUNNER_FIELD_H / TEN, FARTHEST = 30, SPEED_MS = 100 };
enum { GROUPS_SEEN = 2, JOURNEY_GROUPS_SEEN = 4, PICKUPS_SEEN = 2 };

// clang-format off
#define FLAG(name) {name, 0, 1}
#define DINO \
    {"speed", 0, FARTHEST}, {"height", -FARTHEST, FARTHEST}, {"rise", -FARTHEST, FARTHEST}, \
    FLAG("in_air"), FLAG("jump_held"), FLAG("duck_held"), FLAG("jump_let_go"), \
    {"air_jumps_left", 0, 9}
#define GROUP(name) \
    {name "_distance", -WIDE, WIDE}, {name "_width", 0, WIDE}, \
    {name "_bottom", -HIGH, HIGH}, {name "_top", -HIGH, HIGH}
#define JOURNEY_GROUP(name) \
    GROUP(name), FLAG(name "_carries"), FLAG(name "_throws"), FLAG(name "_rolls"), \
    {name "_rise", -HIGH, HIGH}, {name "_strikes_in", 0, 1}
#define PICKUP(name) \
    {name "_distance", -WIDE, WIDE}, {name "_bottom", -HIGH, HIGH}, FLAG(name "_is_power_up")

static const DinoFeature PLAIN[] = {DINO, GROUP("obstacle1"), GROUP("obstacle2")};
static const DinoFeature JOURNEY[] = {
    DINO, FLAG("sprung"), FLAG("off_edge"), FLAG("shielded"), FLAG("feathered"),
    JOURNEY_GROUP("obstacle1"), JOURNEY_GROUP("obstacle2"), JOURNEY_GROUP("obstacle3"),
    JOURNEY_GROUP("obstacle4"), PICKUP("pickup1"), PICKUP("pickup2")};
// clang-format on

_Static_assert(COUNT_OF(JOURNEY) == DINO_OBSERVATION_MAX, "dino_runner.h states the size");

Features observation_features(const Tuning *tuning) {
    if (is_journey(&TUNING_AS(RunnerTuning, tuning))) return (Features){JOURNEY, COUNT_OF(JOURNEY)};
    return (Features){PLAIN, COUNT_OF(PLAIN)};
}

static float tens(Fixed length) {
    return (float)length / (float)TEN;
}

static float tens_within(Fixed length, int most) {
    return tens(clamp(length, -most * TEN, most * TEN));
}

/* Each of these writes its numbers, and returns the place for the next. */

static float *put_dino(float *out, const Runner *runner, Actions held) {
    const Dino *dino = &runner->dino;
    *out++ = tens(runner->world.pace.speed * SPEED_MS);
    *out++ = tens_within(dino->box.y, FARTHEST);
    *out++ = tens_within(dino->vy * SPEED_MS, FARTHEST);
    *out++ = dino->pose == POSE_JUMP;
    *out++ = has_action(held, ACTION_JUMP);
    *out++ = has_action(held, ACTION_DUCK);
    *out++ = dino->released;
    *out++ = (float)dino_air_jumps_left(dino, &runner->tuning);
    return out;
}

/* What is not there is a whole field away, and has no size. */
static float *put_nothing(float *out, int count) {
    *out++ = WIDE;
    while (--count > 0)
        *out++ = 0;
    return out;
}

/* Only the part of the box that is in the field. */
static float *put_box(float *out, const Runner *runner, Box box) {
    Fixed left = max_of(box.x, 0), right = min_of(box.x + box.w, RUNNER_FIELD_W);
    *out++ = tens(left - runner->dino.box.x);
    *out++ = tens(right - left);
    *out++ = tens_within(box.y, HIGH);
    *out++ = tens_within(box.y + box.h, HIGH);
    return out;
}

static bool is_ahead(const Runner *runner, Box box) {
    return box.x + box.w > runner->dino.box.x && box.x < RUNNER_FIELD_W;
}

static void put_groups(float *out, const Runner *runner) {
    const Course *course = &runner->world.course;
    int seen = 0;
    for (int i = 0; i < course->count && seen < GROUPS_SEEN;
         i += 1 + course->obstacles[i].followers) {
        Box box = obstacle_group_box(&course->obstacles[i]);
        if (!is_ahead(runner, box)) continue;
        out = put_box(out, runner, box);
        seen++;
    }
    for (; seen < GROUPS_SEEN; seen++)
        out = put_nothing(out, 4);
}

static float *put_nature(float *out, const Runner *runner, const Obstacle *obstacle) {
    int64_t now_ms = runner->world.pace.ms;
    Nature nature = obstacle_nature(obstacle);
    Obstacle next = *obstacle;
    if (obstacle_rolls(obstacle)) obstacle_move(&next, &runner->tuning, now_ms, now_ms + 1);
    /* Before its warning, nothing shows when it will strike. */
    int64_t strikes_in_ms = now_ms < obstacle->warned_ms ? THOUSAND : obstacle->struck_ms - now_ms;
    *out++ = nature == NATURE_BLOCK || nature == NATURE_DECK;
    *out++ = nature == NATURE_THROWS;
    *out++ = obstacle_rolls(obstacle);
    *out++ = tens_within((next.box.y - obstacle->box.y) * SPEED_MS, HIGH);
    *out++ =
        obstacle_gives_warning(obstacle) ? (float)clamp(strikes_in_ms, 0, THOUSAND) / THOUSAND : 0;
    return out;
}

static float *put_journey_groups(float *out, const Runner *runner) {
    const Course *course = &runner->world.course;
    int64_t now_ms = runner->world.pace.ms;
    int seen = 0;
    for (int i = 0; i < course->count && seen < JOURNEY_GROUPS_SEEN;
         i += 1 + course->obstacles[i].followers) {
        const Obstacle *first = &course->obstacles[i];
        Box box = obstacle_group_box(first);
        box.x = obstacle_landing_x(first, now_ms);
        bool is_unannounced = obstacle_nature(first) == NATURE_STRIKES && now_ms < first->warned_ms;
        if (is_unannounced || !is_ahead(runner, box)) continue;
        out = put_nature(put_box(out, runner, box), runner, first);
        seen++;
    }
    for (; seen < JOURNEY_GROUPS_SEEN; seen++)
        out = put_nothing(out, 9);
    return out;
}

static void put_pickups(float *out, const Runner *runner) {
    const Course *course = &runner->world.course;
    int seen = 0;
    for (int i = 0; i < course->pickup_count && seen < PICKUPS_SEEN; i++) {
        const Pickup *pickup = &course->pickups[i];
        if (pickup->taken_ms > 0 || !is_ahead(runner, pickup->box)) continue;
        *out++ = tens(pickup->box.x - runner->dino.box.x);
        *out++ = tens_within(pickup->box.y, HIGH);
        *out++ = pickup->kind != PICKUP_EGG;
        seen++;
    }
    for (; seen < PICKUPS_SEEN; seen++)
        out = put_nothing(out, 3);
}

static __attribute__((noinline)) void put_journey(float *out, const Runner *runner) {
    const Rewards *rewards = &runner->rewards;
    *out++ = runner->dino.sprung;
    *out++ = runner->dino.coyote_ms > 0;
    *out++ = rewards->power_ms[PICKUP_SHIELD] > 0 || rewards->grace_ms > 0;
    *out++ = rewards->feathered;
    put_pickups(put_journey_groups(out, runner), runner);
}

__attribute__((flatten)) void observation_fill(const Run *run, float *numbers) {
    const Runner *runner = (const Runner *)run->state;
    float *out = put_dino(numbers, runner, run->input.held);
    if (is_journey(&runner->tuning))
        put_journey(out, runner);
    else
        put_groups(out, runner);
}
