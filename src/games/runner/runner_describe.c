/* The runner's part of a state line: see docs/bots.md. */
#include "runner.h"

static void describe_hitboxes(const Shape *shape, Box place, Json *json) {
    json_open(json, "hitboxes", '[');
    for (int part = 0; shape && part < shape->part_count; part++)
        json_box(json, shape_part(shape, part, place));
    json_close(json, ']');
}

/* A pit ends a run by the fall, and not by a touch. */
static bool hurts_to_touch(const Obstacle *obstacle) {
    Nature nature = obstacle_nature(obstacle);
    return nature != NATURE_HOLE && nature != NATURE_DECK && nature != NATURE_THROWS;
}

static void describe_journeying_dino(const Runner *runner, Json *json) {
    const Dino *dino = &runner->dino;
    const Rewards *rewards = &runner->rewards;
    json_bool(json, "holding", dino->holding);
    json_bool(json, "released", dino->released);
    json_bool(json, "dropping", dino->dropping);
    json_bool(json, "sprung", dino->sprung);
    json_bool(json, "feathered", rewards->feathered);
    json_int(json, "coyote_ms", dino->coyote_ms);
    json_int(json, "buffer_ms", max_of(dino->buffer_ms - 1, 0));
    json_int(json, "shield_ms", rewards->power_ms[PICKUP_SHIELD]);
    json_int(json, "feather_ms", rewards->power_ms[PICKUP_FEATHER]);
    json_int(json, "magnet_ms", rewards->power_ms[PICKUP_MAGNET]);
    json_int(json, "grace_ms", rewards->grace_ms);
}

static void describe_dino(const Runner *runner, Json *json) {
    static const char *const poses[] = {"run", "jump", "duck", "crash"};
    const Dino *dino = &runner->dino;
    const RunnerTuning *tuning = &runner->tuning;
    json_open_thing(json, "dino", dino->box);
    json_speed(json, "vy", dino->vy);
    json_string(json, "pose", poses[dino->pose]);
    if (tuning->air_jumps > 0) json_int(json, "air_jumps_left", dino_air_jumps_left(dino, tuning));
    if (tuning->glide_speed > 0 || is_journey(tuning))
        json_bool(json, "gliding", runner_is_gliding(runner));
    if (is_journey(tuning)) describe_journeying_dino(runner, json);
    describe_hitboxes(dino_shape(dino_solid_pose(dino)), dino->box, json);
    json_close(json, '}');
}

static void describe_obstacle(const Runner *runner, const Obstacle *obstacle, Json *json) {
    int64_t now_ms = runner->world.pace.ms;
    Fixed x = obstacle_landing_x(obstacle, now_ms);
    if (x > RUNNER_FIELD_W || (is_journey(&runner->tuning) && x + obstacle->box.w <= 0)) return;
    json_open_thing(json, NULL, obstacle->box);
    json_string(json, "kind", OBSTACLE_KINDS[obstacle->kind].name);
    if (obstacle_rolls(obstacle)) json_speed(json, "vx", -runner->tuning.roll_speed);
    if (obstacle_gives_warning(obstacle)) {
        json_length(json, "landing_x", x);
        json_int(json, "strikes_in_ms", max_of(obstacle->struck_ms - now_ms, 0));
    }
    describe_hitboxes(hurts_to_touch(obstacle) ? obstacle_shape(obstacle->kind) : NULL,
                      obstacle->box, json);
    json_close(json, '}');
}

static void describe_journey(const Runner *runner, Json *json) {
    static const char *const kinds[PICKUP_KIND_COUNT] = {"egg", "shield", "feather", "magnet"};
    const Course *course = &runner->world.course;
    json_string(json, "land",
                land_name(journey_place(&runner->tuning, runner->world.pace.ms).land));
    json_int(json, "multiplier", runner->rewards.multiplier);
    json_open(json, "pickups", '[');
    for (int i = 0; i < course->pickup_count; i++) {
        const Pickup *pickup = &course->pickups[i];
        Box box = pickup->box;
        if (pickup->taken_ms > 0 || box.x > RUNNER_FIELD_W || box.x + box.w <= 0) continue;
        json_open_thing(json, NULL, box);
        json_string(json, "kind", kinds[pickup->kind]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

const char *runner_ended_by(const void *state) {
    const Runner *runner = state;
    return runner->dino.pose == POSE_CRASH ? OBSTACLE_KINDS[runner->hit_by].name : NULL;
}

void runner_describe(const void *state, Json *json) {
    const Runner *runner = state;
    const Course *course = &runner->world.course;
    json_speed(json, "speed", runner->world.pace.speed);
    describe_dino(runner, json);
    json_open(json, "obstacles", '[');
    for (int i = 0; i < course->count; i++)
        describe_obstacle(runner, &course->obstacles[i], json);
    json_close(json, ']');
    if (is_journey(&runner->tuning)) describe_journey(runner, json);
}
