/* Each constant that shapes the jump, flown through the whole game and held against its formula. */
#include "play.h"

#include <math.h>

static Run run;
static const Runner *const runner = (Runner *)run.state;

/* In units and seconds. The plain jump rises for V / G = 0.3 s, to V² / 2G = 18. */
static const double V = 120, G = 400, APEX = 18;

/* Takes names and values in turn. */
#define START(...) start((const char *[]){__VA_ARGS__, NULL})

static void start(const char *const *changes) {
    static const char *const pins[][2] = {
        {"gravity", "400"},     {"jump_speed", "120"},  {"release_gravity", "2"},
        {"fall_gravity", "1"},  {"hang_speed", "0"},    {"air_jumps", "0"},
        {"glide_speed", "0"},   {"jump_buffer", "100"}, {"drop_speed", "60"},
        {"drop_gravity", "3"},  {"can_duck", "1"},      {"dino_height", "9"},
        {"clear_time", "60000"}};
    Setup setup = test_setup("runner", "endless", 1);
    for (int i = 0; i < COUNT_OF(pins); i++)
        test_set(&setup, pins[i][0], pins[i][1]);
    for (; *changes; changes += 2)
        test_set(&setup, changes[0], changes[1]);
    run_start(&run, &setup);
}

static double height(void) {
    return (double)runner->dino.box.y / UNIT;
}

static double speed(void) {
    return (double)runner->dino.vy * THOUSAND / UNIT;
}

static void assert_near(double value, double expected, double margin) {
    if (fabs(value - expected) > margin)
        fail_msg("at %d ms: %.4f is not %.4f", (int)run.ms, value, expected);
}

/* Holds keys for so many seconds, and checks each tick against y + v t - g t² / 2. */
static void assert_arc(Actions held, double seconds, double y, double v, double g) {
    for (int ms = 1; ms <= lround(seconds * 1000); ms++) {
        test_hold(&run, held, 1);
        double t = ms / 1000.0;
        assert_near(height(), fmax(y + v * t - g * t * t / 2, 0), 0.002);
    }
}

static void assert_lands_now(void) {
    test_hold(&run, 0, 1);
    assert_int_not_equal(runner->dino.pose, POSE_JUMP);
}

TEST(fall_gravity_acts_from_the_top_whether_held_or_not) {
    for (int held = 0; held < 2; held++) {
        START("fall_gravity", "2.25");
        assert_arc(JUMP, V / G, 0, V, G);
        assert_arc(held ? JUMP : 0, sqrt(2 * APEX / (2.25 * G)), APEX, 0, 2.25 * G);
        assert_lands_now();
    }
}

TEST(a_held_jump_hangs_on_both_sides_of_the_top) {
    const double s = 40, slow = G / 4, hang_from = (V * V - s * s) / (2 * G);
    START("hang_speed", "40", "hang_gravity", "0.25", "fall_gravity", "2");
    assert_arc(JUMP, (V - s) / G, 0, V, G);
    assert_arc(JUMP, s / slow, hang_from, s, slow);
    double top = hang_from + s * s / (2 * slow);
    assert_arc(JUMP, s / (2 * slow), top, 0, 2 * slow);
    assert_arc(JUMP, 0.2, top - s * s / (4 * slow), -s, 2 * G);
    assert_lands_now();
}

TEST(a_tap_does_not_hang_until_jump_is_pressed_again) {
    START("hang_speed", "40", "hang_gravity", "0.25");
    test_hold(&run, JUMP, 100);
    assert_arc(0, 0.1, height(), 80, 2 * G);
    assert_arc(0, 0.025, height(), 0, G);
    assert_arc(JUMP, 0.3, height(), -10, G / 4);
}

TEST(a_glide_limits_the_fall_only_while_jump_is_down) {
    START("glide_speed", "20");
    assert_arc(JUMP, (V + 20) / G, 0, V, G);
    assert_arc(JUMP, 0.2, APEX - 20 * 20 / (2 * G), -20, 0);
    assert_true(dino_is_gliding(&runner->dino, &runner->tuning));
    assert_arc(0, 0.1, height(), -20, G);
    assert_false(dino_is_gliding(&runner->dino, &runner->tuning));
    assert_arc(JUMP, 0.475, height(), -20, 0);
    assert_lands_now();
}

TEST(a_drop_beats_a_glide_and_is_never_slower_than_a_fall) {
    START("glide_speed", "5", "fall_gravity", "5");
    test_hold(&run, JUMP, 400);
    assert_arc(JUMP | DUCK, 0.11, height(), -60, 5 * G);
    assert_lands_now();
}

TEST(each_air_jump_is_a_whole_jump_and_landing_gives_them_back) {
    START("air_jumps", "2");
    for (int round = 0; round < 2; round++) {
        for (int jump = 0; jump < 3; jump++) {
            assert_arc(JUMP, V / G, jump * APEX, V, G);
            assert_int_equal(dino_air_jumps_left(&runner->dino, &runner->tuning), 2 - jump);
            test_hold(&run, 0, 1);
        }
        assert_arc(JUMP, 0.52, height(), speed(), G);
        assert_lands_now();
    }
}

TEST(an_air_jump_has_a_sound_of_its_own_ends_a_drop_and_can_be_a_tap) {
    START("air_jumps", "1");
    test_hold(&run, JUMP, 300);
    test_hold(&run, DUCK, 10);
    assert_int_equal(test_hold(&run, JUMP | DUCK, 1), EVENT_BIT(RUNNER_AIR_JUMPED));
    assert_arc(DUCK, 0.14, height(), speed(), 2 * G);
    assert_near(speed(), V - 0.001 * G - 0.14 * 2 * G, 0.001);
    assert_int_not_equal(run.game->sounds[RUNNER_AIR_JUMPED], SOUND_NONE);
    assert_int_not_equal(run.game->sounds[RUNNER_AIR_JUMPED], run.game->sounds[RUNNER_JUMPED]);
}

static Events press_before_landing(const char *buffer, int early_ms) {
    START("air_jumps", "1", "jump_buffer", buffer);
    test_hold(&run, JUMP, 300);
    test_hold(&run, 0, 300 - early_ms);
    return test_hold(&run, JUMP, 1);
}

TEST(a_press_just_above_the_ground_acts_at_once_and_costs_no_air_jump) {
    assert_int_equal(press_before_landing("100", 30), EVENT_BIT(RUNNER_JUMPED));
    assert_int_equal(dino_air_jumps_left(&runner->dino, &runner->tuning), 1);
    assert_int_equal(press_before_landing("100", 80), EVENT_BIT(RUNNER_AIR_JUMPED));
    assert_int_equal(press_before_landing("0", 30), EVENT_BIT(RUNNER_AIR_JUMPED));
}

TEST(without_an_air_jump_left_a_press_waits_for_the_landing) {
    press_before_landing("100", 290);
    while (height() > 6)
        test_hold(&run, runner->dino.vy > 0 ? JUMP : 0, 1);
    assert_int_equal(test_hold(&run, JUMP, 1), 0);
    assert_int_equal(test_hold(&run, JUMP, 100),
                     EVENT_BIT(RUNNER_LANDED) | EVENT_BIT(RUNNER_JUMPED));
}

static bool state_holds(const char *text) {
    static Json json;
    run_describe(&run, &json);
    json.text[json.length] = '\0';
    return strstr(json.text, text) != NULL;
}

TEST(a_second_key_and_a_bot_can_tell_whether_an_air_jump_is_left) {
    START("air_jumps", "1", "glide_speed", "10");
    test_hold(&run, JUMP, 100);
    assert_true(run.game->repressable(run.state) & JUMP);
    assert_true(state_holds("\"air_jumps_left\":1,\"gliding\":false"));
    test_hold(&run, 0, 1);
    test_hold(&run, JUMP, 100);
    assert_false(run.game->repressable(run.state) & JUMP);
    test_hold(&run, JUMP, 400);
    assert_true(state_holds("\"air_jumps_left\":0,\"gliding\":true"));

    uint64_t spent = run_checksum(&run);
    runner_of(&run)->dino.air_jumps = 0;
    assert_int_not_equal(run_checksum(&run), spent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fall_gravity_acts_from_the_top_whether_held_or_not),
        cmocka_unit_test(a_held_jump_hangs_on_both_sides_of_the_top),
        cmocka_unit_test(a_tap_does_not_hang_until_jump_is_pressed_again),
        cmocka_unit_test(a_glide_limits_the_fall_only_while_jump_is_down),
        cmocka_unit_test(a_drop_beats_a_glide_and_is_never_slower_than_a_fall),
        cmocka_unit_test(each_air_jump_is_a_whole_jump_and_landing_gives_them_back),
        cmocka_unit_test(an_air_jump_has_a_sound_of_its_own_ends_a_drop_and_can_be_a_tap),
        cmocka_unit_test(a_press_just_above_the_ground_acts_at_once_and_costs_no_air_jump),
        cmocka_unit_test(without_an_air_jump_left_a_press_waits_for_the_landing),
        cmocka_unit_test(a_second_key_and_a_bot_can_tell_whether_an_air_jump_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
