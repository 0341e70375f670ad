/* The rewards, on a course laid out by hand. */
#include "play.h"

static Runner runner;
static Rewards *const rewards = &runner.rewards;
static Course *const course = &runner.world.course;
static const RunnerTuning *const tuning = &runner.tuning;

static int begin(__attribute__((unused)) void **state) {
    static const char *const pinned[][2] = {
        {"top_multiplier", "3"},  {"multiplier_time", "2000"}, {"egg_points", "5"},
        {"line_heat", "50"},      {"shave_distance", "1"},     {"shave_points", "10"},
        {"shave_heat", "50"},     {"shield_time", "1000"},     {"shield_grace", "100"},
        {"feather_time", "1000"}, {"feather_speed", "25"},     {"magnet_reach", "25"},
        {"magnet_time", "5000"},  {"glide_speed", "0"},        {"dino_x", "6"},
        {"start_speed", "50"},    {"dino_width", "8.333"},     {"dino_height", "9"},
        {"rewind_time", "0"}};
    Setup setup = test_setup("runner", "endless", 1);
    for (int i = 0; i < COUNT_OF(pinned); i++)
        test_set(&setup, pinned[i][0], pinned[i][1]);
    runner = (Runner){0};
    runner_start(&runner, &setup.tuning, 1);
    return 0;
}

/* Everything comes 0.05 units nearer in a tick, and the dino stays as it is. */
static Events pass(int ms) {
    Events events = 0;
    for (Pace *pace = &runner.world.pace; ms-- > 0;) {
        pace->ms++;
        for (int i = 0; i < course->count; i++)
            course->obstacles[i].box.x -= pace->speed;
        for (int i = 0; i < course->pickup_count; i++)
            course->pickups[i].box.x -= pace->speed;
        events |= rewards_step(rewards, tuning, pace, course, &runner.dino, 10 * pace->ms);
    }
    return events;
}

static Events take(PickupKind kind) {
    course->pickups[0] = (Pickup){.box = runner.dino.box, .kind = kind, .line_length = 2};
    course->pickup_count = 1;
    return pass(1);
}

/* Three eggs go by, one of which may be out of reach. */
static Events pass_line(int missed) {
    for (int i = 0; i < 3; i++)
        course->pickups[i] =
            (Pickup){{(20 + 10 * i) * UNIT, i == missed ? 20 * UNIT : 0, UNIT, UNIT},
                     PICKUP_EGG,
                     (uint8_t)i,
                     3,
                     0};
    course->pickup_count = 3;
    return pass(800);
}

/* Two things go by overhead, so far above the dino's brow. */
static Events pass_under(ObstacleKind kind, Fixed gap) {
    Fixed brow = runner.dino.box.h * 25 / 27;
    for (int i = 0; i < 2; i++)
        course->obstacles[i] =
            (Obstacle){.box = {(20 + 4 * i) * UNIT, brow + gap, 4 * UNIT, 9 * UNIT}, .kind = kind};
    course->count = 2;
    return pass(600);
}

TEST(only_an_unbroken_line_builds_the_multiplier) {
    for (int missed = 0; missed < 3; missed++)
        assert_int_equal(pass_line(missed), EVENT_BIT(RUNNER_EGG));
    assert_int_equal(rewards->eggs, 6);
    assert_int_equal(rewards->bonus, 6 * 5000);
    assert_int_equal(pass_line(-1), EVENT_BIT(RUNNER_EGG) | EVENT_BIT(RUNNER_FULL_LINE));
    assert_true(has_event(pass_line(-1), RUNNER_MULTIPLIER_UP));
    assert_int_equal(rewards->multiplier, 2);
    for (int i = 0; i < 6; i++)
        pass_line(-1);
    assert_int_equal(rewards->multiplier, 3);
}

TEST(the_multiplier_multiplies_all_points_and_drops_step_by_step) {
    rewards->multiplier = 3;
    take(PICKUP_EGG);
    assert_int_equal(rewards->bonus, 3 * 5000 + 2 * 10);
    assert_int_equal(pass(1998), 0);
    assert_int_equal(rewards->bonus, 3 * 5000 + 2 * 10 * 1999);
    assert_int_equal(pass(1), EVENT_BIT(RUNNER_MULTIPLIER_DOWN));
    assert_int_equal(rewards->multiplier, 2);
    pass(10000);
    assert_int_equal(rewards->multiplier, 1);
}

TEST(a_near_miss_of_a_group_is_one_close_shave_and_terrain_is_none) {
    assert_int_equal(pass_under(OBSTACLE_LARGE_CACTUS, UNIT * 11 / 10), 0);
    assert_int_equal(pass_under(OBSTACLE_TUNNEL, UNIT / 2), 0);
    assert_int_equal(pass_under(OBSTACLE_LARGE_CACTUS, UNIT * 9 / 10),
                     EVENT_BIT(RUNNER_CLOSE_SHAVE));
    assert_int_equal(rewards->close_shaves, 1);
    assert_int_equal(rewards->bonus, 10000);
}

TEST(a_shield_takes_one_hit_and_the_multiplier_with_it) {
    Events events = 0;
    assert_false(rewards_spare(rewards, tuning, &runner.world.pace, &events));
    assert_int_equal(take(PICKUP_SHIELD), EVENT_BIT(RUNNER_POWER_UP));
    rewards->multiplier = 3;
    assert_true(rewards_spare(rewards, tuning, &runner.world.pace, &events));
    assert_true(has_event(events, RUNNER_SHIELD_BROKE));
    assert_int_equal(rewards->multiplier, 1);
    pass(99);
    assert_true(rewards_spare(rewards, tuning, &runner.world.pace, &events));
    pass(1);
    assert_false(rewards_spare(rewards, tuning, &runner.world.pace, &events));
}

TEST(a_power_up_runs_out_neither_in_the_air_nor_too_near_an_obstacle) {
    take(PICKUP_SHIELD);
    runner.dino.pose = POSE_JUMP;
    assert_false(has_event(pass(1500), RUNNER_POWER_OUT));
    runner.dino.pose = POSE_RUN;
    runner.dino.buffer_ms = 1; /* it has landed, and a press is about to take it up again */
    assert_false(has_event(pass(1), RUNNER_POWER_OUT));
    runner.dino.buffer_ms = 0;
    course->obstacles[0] =
        (Obstacle){.box = {30 * UNIT, 20 * UNIT, UNIT, UNIT}}; /* too late to start */
    course->count = 1;
    assert_false(has_event(pass(400), RUNNER_POWER_OUT));
    assert_true(has_event(pass(200), RUNNER_POWER_OUT));
}

TEST(a_feather_never_changes_the_jump_in_which_it_is_taken) {
    RunnerTuning spare;
    runner.dino.pose = POSE_JUMP;
    take(PICKUP_FEATHER);
    assert_int_equal(rewards_flight(rewards, tuning, &spare)->glide_speed, 0);
    runner.dino.pose = POSE_RUN;
    pass(1);
    assert_int_equal(rewards_flight(rewards, tuning, &spare)->glide_speed, tuning->feather_speed);
    pass(1000);
    assert_int_equal(rewards_flight(rewards, tuning, &spare)->glide_speed, 0);
}

TEST(a_magnet_draws_in_an_egg_that_was_out_of_reach) {
    assert_false(has_event(pass_line(1), RUNNER_FULL_LINE));
    take(PICKUP_MAGNET);
    assert_true(has_event(pass_line(1), RUNNER_FULL_LINE));
}

TEST(a_run_takes_a_shield_and_outlives_one_hit_by_it) {
    Command idle[PLAYER_MAX] = {0};
    course->pickups[0] = (Pickup){.box = runner.dino.box, .kind = PICKUP_SHIELD};
    course->pickup_count = 1;
    assert_true(has_event(runner_step(&runner, idle), RUNNER_POWER_UP));
    course->obstacles[0] = (Obstacle){.box = runner.dino.box, .kind = OBSTACLE_LARGE_CACTUS};
    course->count = 1;
    assert_int_equal(runner_step(&runner, idle), EVENT_BIT(RUNNER_SHIELD_BROKE));
    for (int ms = 0; ms < 400; ms++)
        assert_false(has_event(runner_step(&runner, idle), EVENT_OVER));
}

#define REWARD_TEST(name) cmocka_unit_test_setup(name, begin)

int main(void) {
    const struct CMUnitTest tests[] = {
        REWARD_TEST(only_an_unbroken_line_builds_the_multiplier),
        REWARD_TEST(the_multiplier_multiplies_all_points_and_drops_step_by_step),
        REWARD_TEST(a_near_miss_of_a_group_is_one_close_shave_and_terrain_is_none),
        REWARD_TEST(a_shield_takes_one_hit_and_the_multiplier_with_it),
        REWARD_TEST(a_power_up_runs_out_neither_in_the_air_nor_too_near_an_obstacle),
        REWARD_TEST(a_feather_never_changes_the_jump_in_which_it_is_taken),
        REWARD_TEST(a_magnet_draws_in_an_egg_that_was_out_of_reach),
        REWARD_TEST(a_run_takes_a_shield_and_outlives_one_hit_by_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
