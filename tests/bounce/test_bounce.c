/* Bounce, seen as a script sees it: through its state line. */
#include "dino/rng.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double number(const Run *run, const char *thing, const char *key) {
    Json json;
    run_describe(run, &json);
    json.text[json.length] = '\0';
    const char *found = strstr(strstr(json.text, thing), key);
    assert_non_null(found);
    return strtod(strchr(found, ':') + 1, NULL);
}

static void start(Run *run, uint64_t seed) {
    Setup setup = test_setup("bounce", "classic", seed);
    test_set(&setup, "ball_size", "60");
    test_set(&setup, "ball_speed", "1105"); /* at which the state line rounds nothing */
    test_set(&setup, "nudge_ms", "13");
    test_set(&setup, "corner_size", "100");
    run_start(run, &setup);
}

TEST(the_ball_starts_at_the_centre) {
    Run run;
    start(&run, 1);
    assert_true(number(&run, "ball", "x") == 470 && number(&run, "ball", "y") == 270);
}

/* A step that meets a wall is mirrored in it, and so is as long as any other. */
static void assert_moved(double from, double to, double speed, double last) {
    double distance = fabs(speed) / 1000;
    assert_true(to >= 0 && to <= last);
    assert_true(fabs(fabs(to - from) - distance) < 1e-6 || fabs(from + to - distance) < 1e-6 ||
                fabs(2 * last - from - to - distance) < 1e-6);
}

TEST(the_speed_is_exactly_constant_through_walls_and_nudges) {
    Run run;
    start(&run, 1);
    Rng rng = rng_new(1, 0);
    Actions held = 0;
    int bounces = 0;
    for (int ms = 0; ms < 60000; ms++) {
        if (ms % 300 == 0) held = (Actions)rng_next(&rng) & game_actions(run.game, run.game->modes);
        double x = number(&run, "ball", "x");
        double y = number(&run, "ball", "y");
        bounces += test_hold(&run, held, 1) != 0;
        double vx = number(&run, "ball", "vx");
        double vy = number(&run, "ball", "vy");
        assert_true(vx * vx + vy * vy == 1105 * 1105);
        assert_moved(x, number(&run, "ball", "x"), vx, 940);
        assert_moved(y, number(&run, "ball", "y"), vy, 540);
    }
    assert_true(bounces > 100);
}

TEST(each_key_turns_the_ball_its_way) {
    static const struct {
        const char *key;
        const char *axis;
        int sign;
    } cases[] = {{"up", "vy", 1}, {"down", "vy", -1}, {"right", "vx", 1}, {"left", "vx", -1}};
    for (int i = 0; i < 8 * COUNT_OF(cases); i++) {
        Run run;
        start(&run, (uint64_t)i);
        double before = number(&run, "ball", cases[i % 4].axis);
        test_hold(&run, test_action(run.game, cases[i % 4].key), 1);
        assert_true((number(&run, "ball", cases[i % 4].axis) - before) * cases[i % 4].sign > 0);
    }
}

TEST(a_hit_in_the_lit_corner_scores_and_lights_another) {
    Run run;
    start(&run, 1);
    for (int score = 1; score <= 20; score++) {
        double corner_x = number(&run, "corner", "x");
        double corner_y = number(&run, "corner", "y");
        while (run_standing(&run).score < score && run.ms < 100000)
            test_autoplay(&run, 1);
        assert_int_equal(run_standing(&run).score, score);
        assert_true(fabs(number(&run, "ball", "x") - corner_x) < 100);
        assert_true(fabs(number(&run, "ball", "y") - corner_y) < 100);
        assert_true(number(&run, "corner", "x") != corner_x ||
                    number(&run, "corner", "y") != corner_y);
    }
}

TEST(nothing_but_time_ends_it) {
    static Run run;
    static Json json;
    start(&run, 1);
    run.ms = RUN_MAX_MS - 1;
    run_step(&run, (Input){0});
    run_describe(&run, &json);
    assert_non_null(strstr(json.text, "\"ended_by\":\"time_limit\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_starts_at_the_centre),
        cmocka_unit_test(the_speed_is_exactly_constant_through_walls_and_nudges),
        cmocka_unit_test(each_key_turns_the_ball_its_way),
        cmocka_unit_test(a_hit_in_the_lit_corner_scores_and_lights_another),
        cmocka_unit_test(nothing_but_time_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
