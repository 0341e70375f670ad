/* Each of the journey's kinds, alone before a dino. */
#include "games/runner/set_pieces/trial.h"
#include "play.h"

static RunnerTuning tuning;
static Trial trial;
static Obstacle things[2];

/* The ground moves a unit in 20 ms, and the dino's feet are 4 units wide, from x = 8 on. */
static int pin_constants(void **state) {
    (void)state;
    Setup setup = test_setup("runner", "journey", 1);
    const char *const pins[][2] = {
        {"gravity", "450"},       {"jump_speed", "135"}, {"release_gravity", "1.55"},
        {"fall_gravity", "1"},    {"hang_speed", "0"},   {"air_jumps", "0"},
        {"glide_speed", "0"},     {"start_speed", "50"}, {"pace_gain", "0"},
        {"dino_x", "6"},          {"dino_width", "8"},   {"dino_height", "9"},
        {"duck_height", "5"},     {"can_duck", "1"},     {"coyote_time", "80"},
        {"spring_boost", "1.14"}, {"roll_speed", "20"},  {"boulder_hop", "14"},
        {"tumbleweed_hop", "2"},  {"first_land", "0"}};
    for (int i = 0; i < COUNT_OF(pins); i++)
        test_set(&setup, pins[i][0], pins[i][1]);
    tuning = runner_tuning(&setup.tuning);
    return 0;
}

static Obstacle at(ObstacleKind kind, int x) {
    Obstacle obstacle = obstacle_new(&tuning, kind, 0);
    obstacle.box.x = x * UNIT;
    return obstacle;
}

static Obstacle sized(ObstacleKind kind, int x, int y, int w, int h) {
    return (Obstacle){.kind = kind, .box = {x * UNIT, y * UNIT, w * UNIT, h * UNIT}};
}

/* Starts on `level`, and will hold `keys` for a time. */
static void start(int count, int level, Actions keys, int press_ms, int hold_ms) {
    Pace pace = pace_new(&tuning);
    things[0].advice = (Advice){keys, .press_ms = press_ms, .release_ms = press_ms + hold_ms};
    trial_start(&trial, &tuning, &pace, things, count, 0, level * UNIT);
}

static bool survives(int count, Actions keys, int press_ms, int hold_ms) {
    start(count, 0, keys, press_ms, hold_ms);
    return trial_run(&trial, 3000);
}

TEST(a_pit_takes_a_dino_that_runs_on_or_jumps_too_soon) {
    things[0] = sized(OBSTACLE_PIT, 38, -3, 20, 3);
    assert_false(survives(1, 0, 0, 0));
    assert_true(trial.dino.box.y < 0);
    assert_false(survives(1, JUMP, 200, 300));
    assert_true(survives(1, JUMP, 500, 300));
    assert_int_equal(trial.dino.box.y, 0);
}

TEST(a_jump_works_for_coyote_time_after_an_edge) {
    things[0] = sized(OBSTACLE_LEDGE, 0, 0, 38, 10); /* the feet leave it at 600 ms */
    for (int after_ms = 10; after_ms < 160; after_ms += 20) {
        start(1, 10, JUMP, 600 + after_ms, 300);
        assert_true(trial_run(&trial, 600 + after_ms + 2));
        assert_int_equal(trial.dino.vy > 0, after_ms < tuning.coyote_time);
    }
}

TEST(a_ledge_kills_with_its_front_and_carries_on_its_top) {
    things[0] = sized(OBSTACLE_LEDGE, 40, 0, 60, 10);
    assert_false(survives(1, 0, 0, 0));
    start(1, 0, JUMP, 300, 300);
    assert_true(trial_run(&trial, 1500));
    assert_int_equal(trial.dino.box.y, 10 * UNIT);
    assert_int_equal(trial.dino.pose, POSE_RUN);
    assert_true(trial_run(&trial, 3000));
    assert_int_equal(trial.dino.box.y, 0);
}

TEST(a_fast_drop_off_a_ledge_does_not_hit_its_back) {
    things[0] = sized(OBSTACLE_LEDGE, 0, 0, 38, 14);
    start(1, 14, DUCK, 602, 500);
    assert_true(trial_run(&trial, 1500));
    assert_true(trial.landed_ms < 780);
}

TEST(a_bridge_has_a_low_way_and_a_high_way_that_is_open_from_below) {
    things[0] = sized(OBSTACLE_BRIDGE, 20, 11, 200, 2);
    assert_true(survives(1, 0, 0, 0));
    assert_int_equal(trial.dino.box.y, 0);
    assert_true(survives(1, JUMP, 1000, 300));
    assert_int_equal(trial.dino.box.y, 13 * UNIT);
}

TEST(a_tunnel_needs_a_duck_all_the_way) {
    things[0] = sized(OBSTACLE_TUNNEL, 40, 6, 40, 1000);
    assert_true(survives(1, DUCK, 400, 1200));
    assert_false(survives(1, DUCK, 400, 600));
    assert_false(survives(1, JUMP, 300, 300));
}

TEST(a_roof_allows_a_hop_and_no_whole_jump) {
    things[0] = sized(OBSTACLE_ROOF, 20, 26, 50, 1000);
    things[1] = at(OBSTACLE_SMALL_CACTUS, 44);
    assert_true(survives(2, JUMP, 450, 80));
    assert_false(survives(2, JUMP, 450, 300));
}

TEST(spikes_need_the_length_of_a_whole_jump) {
    things[0] = sized(OBSTACLE_SPIKES, 40, 0, 22, 2);
    assert_true(survives(1, JUMP, 520, 300));
    assert_false(survives(1, JUMP, 520, 1));
}

TEST(a_spring_throws_higher_than_a_jump_with_no_key) {
    things[0] = at(OBSTACLE_SPRING, 40);
    start(1, 0, 0, 0, 0);
    Fixed top = 0;
    while (trial.pace.ms < 2000 && trial_run(&trial, trial.pace.ms + 1))
        top = max_of(top, trial.dino.box.y);
    assert_false(trial.hit);
    assert_in_range(top * 100 / dino_reach(&tuning), 128, 132);
    assert_int_equal(trial.landings, 1);
}

TEST(a_tumbleweed_comes_faster_than_the_ground_in_low_hops) {
    things[0] = at(OBSTACLE_TUMBLEWEED, 100);
    things[0].warned_ms = 100;
    start(1, 0, 0, 0, 0);
    trial_run(&trial, 100 + HOP_MS / 2 + 10);
    assert_int_equal(trial.obstacles[0].box.x, (100 - 16) * UNIT - UNIT * 44 / 10);
    things[0].struck_ms = 320 - HOP_MS / 2;
    obstacle_move(&things[0], &tuning, 320, 320);
    assert_int_equal(things[0].box.y, tuning.tumbleweed_hop);
    assert_false(survives(1, 0, 0, 0));
}

TEST(a_boulder_is_run_under_or_jumped_as_its_arc_tells) {
    things[0] = at(OBSTACLE_BOULDER, 76); /* it is at the dino after a second */
    things[0].struck_ms = 1000;
    assert_false(survives(1, 0, 0, 0));
    assert_true(survives(1, JUMP, 700, 300));
    things[0].struck_ms = 1000 + BOUNCE_MS / 2;
    assert_true(survives(1, 0, 0, 0));
    assert_false(survives(1, JUMP, 700, 300));
}

TEST(what_falls_or_erupts_is_out_of_the_way_at_its_warning_and_in_it_once_it_has_struck) {
    const ObstacleKind kinds[] = {OBSTACLE_ICICLE, OBSTACLE_GEYSER, OBSTACLE_METEORITE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Obstacle *thing = things;
        *thing = at(kinds[i], 70);
        Box struck = thing->box;
        thing->warned_ms = 100;
        thing->struck_ms = 700;
        obstacle_move(thing, &tuning, 700, 0);
        assert_true(thing->box.h == 0 || thing->box.y > tuning.dino_height);
        assert_int_equal(obstacle_landing_x(thing, 0), struck.x);

        start(1, 0, 0, 0, 0);
        trial_run(&trial, 700);
        struck.x -= trial.scrolled;
        assert_memory_equal(&trial.obstacles[0].box, &struck, sizeof struck);
        assert_false(survives(1, 0, 0, 0));
        assert_true(survives(1, JUMP, 940, 300));
    }
}

TEST(a_dino_that_is_spared_comes_out_on_top) {
    const Obstacle cases[] = {sized(OBSTACLE_LEDGE, 40, 0, 200, 14),
                              sized(OBSTACLE_PIT, 40, -3, 25, 3)};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        things[0] = cases[i];
        assert_false(survives(1, 0, 0, 0));
        terrain_spare(&trial.dino, &tuning, &trial.obstacles[0]);
        trial.hit = false;
        assert_true(trial_run(&trial, 3000));
        assert_int_equal(trial.dino.box.y, cases[i].box.y + cases[i].box.h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_takes_a_dino_that_runs_on_or_jumps_too_soon),
        cmocka_unit_test(a_jump_works_for_coyote_time_after_an_edge),
        cmocka_unit_test(a_ledge_kills_with_its_front_and_carries_on_its_top),
        cmocka_unit_test(a_fast_drop_off_a_ledge_does_not_hit_its_back),
        cmocka_unit_test(a_bridge_has_a_low_way_and_a_high_way_that_is_open_from_below),
        cmocka_unit_test(a_tunnel_needs_a_duck_all_the_way),
        cmocka_unit_test(a_roof_allows_a_hop_and_no_whole_jump),
        cmocka_unit_test(spikes_need_the_length_of_a_whole_jump),
        cmocka_unit_test(a_spring_throws_higher_than_a_jump_with_no_key),
        cmocka_unit_test(a_tumbleweed_comes_faster_than_the_ground_in_low_hops),
        cmocka_unit_test(a_boulder_is_run_under_or_jumped_as_its_arc_tells),
        cmocka_unit_test(
            what_falls_or_erupts_is_out_of_the_way_at_its_warning_and_in_it_once_it_has_struck),
        cmocka_unit_test(a_dino_that_is_spared_comes_out_on_top),
    };
    return cmocka_run_group_tests(tests, pin_constants, NULL);
}
