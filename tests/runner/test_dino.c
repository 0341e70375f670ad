/* The jump, the duck and the buffer, on clear ground. */
#include "play.h"
#include "search.h"
#include "support/plain_jump.h"

static Run run;
static const Dino *const dino = &((Runner *)run.state)->dino;

static void start_clear(const char *mode) {
    static const char *const pins[][2] = {{"start_speed", "50"},
                                          {"pace_gain", "0.01"},
                                          {"jump_buffer", "100"},
                                          {"clear_time", "60000"}};
    Setup setup = test_setup("runner", mode, 1);
    pin_plain_jump(&setup);
    for (int i = 0; i < COUNT_OF(pins); i++)
        test_set(&setup, pins[i][0], pins[i][1]);
    run_start(&run, &setup);
}

/* Jumps, checks each height against the prediction that the spawner trusts, and gives the apex. */
static Fixed fly(int64_t hold_ms) {
    Jump jump;
    jump_predict(&jump, &runner_of(&run)->tuning, hold_ms);
    Fixed apex = 0;
    for (int64_t ms = 1; ms <= jump.air_ms; ms++) {
        test_hold(&run, ms <= hold_ms ? JUMP : 0, 1);
        assert_int_equal(dino->box.y, max_of(jump_height(&jump, ms), 0));
        assert_int_equal(dino->pose, ms < jump.air_ms ? POSE_JUMP : POSE_RUN);
        apex = max_of(apex, dino->box.y);
    }
    assert_int_equal(apex, jump.apex);
    assert_true(jump_height(&jump, 3 * jump.air_ms) < 0);
    return apex;
}

static int64_t ms_until(int event, Actions held) {
    int64_t from_ms = run.ms;
    while (!has_event(test_hold(&run, held, 1), event))
        assert_false(run.over);
    return run.ms - from_ms;
}

TEST(classic_has_its_figures_exactly) {
    start_clear("classic");
    assert_int_equal(fly(1), 20250 * UNIT / THOUSAND);
    assert_int_equal(run.ms, 600);
    test_hold(&run, DUCK, 400);
    assert_int_equal(dino->pose, POSE_RUN);
    assert_int_equal(runner_of(&run)->world.pace.speed, 50500 * UNIT / THOUSAND / THOUSAND);
    assert_int_equal(run_standing(&run).score, 10);
}

TEST(a_longer_hold_is_never_lower) {
    Fixed last = 0;
    for (int hold_ms = 1; hold_ms < 400; hold_ms++) {
        start_clear("endless");
        Fixed apex = fly(hold_ms);
        assert_true(apex >= last);
        last = apex;
    }
    assert_true(fly(1) < last);
}

/* This fails if a pull in dino.c claims to last longer than it does. */
TEST(the_predicted_jump_is_the_one_flown_under_any_tuning) {
    Rng rng = rng_new(3, 0);
    for (int i = 0; i < 200; i++) {
        Setup setup = test_setup("runner", "endless", 1);
        randomise_tuning(&setup, &rng, 1);
        test_set(&setup, "small_cacti", "0");
        test_set(&setup, "large_cacti", "0");
        test_set(&setup, "birds", "0");
        test_set(&setup, "land_time", "0"); /* or a slow jump may outlast the clear ground */
        run_start(&run, &setup);
        fly(rng_between(&rng, 1, 2 * jump_full_hold_ms(&runner_of(&run)->tuning)));
    }
}

TEST(it_lands_on_the_ground_at_its_height_and_jumps_from_there) {
    start_clear("classic");
    const RunnerTuning *tuning = &runner_of(&run)->tuning;
    Dino raised = dino_new(tuning);
    dino_tick(&raised, tuning, &(Command){.held = JUMP, .pressed = JUMP}, 0);
    for (int ms = 1; ms < 600; ms++)
        dino_tick(&raised, tuning, &(Command){0}, ms < 300 ? 0 : 5 * UNIT);
    assert_int_equal(raised.pose, POSE_RUN);
    assert_int_equal(raised.box.y, 5 * UNIT);
    dino_tick(&raised, tuning, &(Command){.held = JUMP, .pressed = JUMP}, 5 * UNIT);
    assert_true(raised.box.y > 5 * UNIT);
}

TEST(holding_does_not_jump_again) {
    start_clear("endless");
    assert_true(has_event(test_hold(&run, JUMP, 1), RUNNER_JUMPED));
    assert_false(has_event(test_hold(&run, JUMP, 3000), RUNNER_JUMPED));
}

TEST(a_drop_lands_sooner_and_ducking_and_a_jump_out_of_it_is_whole) {
    start_clear("endless");
    test_hold(&run, JUMP, 300);
    assert_true(ms_until(RUNNER_LANDED, DUCK) < 300);
    assert_int_equal(dino->pose, POSE_DUCK);
    assert_int_equal(ms_until(RUNNER_LANDED, DUCK | JUMP), 600);
}

static int jumps_after_early_press(const char *mode, Actions falling, int64_t early_ms) {
    start_clear(mode);
    test_hold(&run, JUMP, 299);
    test_hold(&run, 0, 1);
    Run at_apex = run;
    int64_t fall_ms = ms_until(RUNNER_LANDED, falling);
    run = at_apex;
    test_hold(&run, falling, fall_ms - early_ms);
    int jumps = 0;
    for (int ms = 0; ms < 2000; ms++)
        jumps += has_event(test_hold(&run, falling | (ms < 5 ? JUMP : 0), 1), RUNNER_JUMPED);
    return jumps;
}

TEST(a_press_just_before_landing_jumps_once) {
    const int early_ms[] = {15, 55, 90, 100};
    for (int i = 0; i < COUNT_OF(early_ms); i++) {
        assert_int_equal(jumps_after_early_press("classic", 0, early_ms[i]), 1);
        assert_int_equal(jumps_after_early_press("endless", 0, early_ms[i]), 1);
        assert_int_equal(jumps_after_early_press("endless", DUCK, early_ms[i]), 1);
    }
    assert_int_equal(jumps_after_early_press("endless", 0, 101), 0);
    assert_int_equal(jumps_after_early_press("endless", 0, 250), 0);
    assert_int_equal(jumps_after_early_press("classic", 0, 250), 0);
}

TEST(a_buffered_press_that_is_over_is_as_low_as_a_tap) {
    start_clear("endless");
    test_hold(&run, JUMP, 500);
    test_hold(&run, 0, 50);
    test_hold(&run, JUMP, 10);
    ms_until(RUNNER_JUMPED, 0);
    Jump tap;
    jump_predict(&tap, &runner_of(&run)->tuning, 1);
    assert_true(ms_until(RUNNER_LANDED, 0) < tap.air_ms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_has_its_figures_exactly),
        cmocka_unit_test(a_longer_hold_is_never_lower),
        cmocka_unit_test(the_predicted_jump_is_the_one_flown_under_any_tuning),
        cmocka_unit_test(it_lands_on_the_ground_at_its_height_and_jumps_from_there),
        cmocka_unit_test(holding_does_not_jump_again),
        cmocka_unit_test(a_drop_lands_sooner_and_ducking_and_a_jump_out_of_it_is_whole),
        cmocka_unit_test(a_press_just_before_landing_jumps_once),
        cmocka_unit_test(a_buffered_press_that_is_over_is_as_low_as_a_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
