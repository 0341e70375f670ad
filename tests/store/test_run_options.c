#include "support/test.h"

#include "dino/launch.h"
#include "support/typed_file.h"

static RunOptions pong_options(const char *mode) {
    Setup setup = test_setup("pong", mode, 0);
    return (RunOptions){.game = setup.game, .mode = setup.mode};
}

static RunOptions with_file(const char *text) {
    type_file("t.ini", text);
    RunOptions options = pong_options("solo");
    options.tuning_path = typed_path("t.ini");
    return options;
}

static void assert_gives(const RunOptions *options, const Setup *expected) {
    Setup setup;
    Message why;
    if (!run_options_setup(options, &setup, &why)) fail_msg("%s", why.text);
    assert_memory_equal(&setup.tuning, &expected->tuning, sizeof(Tuning));
}

static void assert_refused(const RunOptions *options, const char *message) {
    Setup setup = {.seed = 77};
    Message why;
    assert_false(run_options_setup(options, &setup, &why));
    assert_holds(why.text, message);
    assert_int_equal(setup.seed, 77);
}

TEST(the_file_beats_the_mode_and_the_last_set_beats_the_file) {
    RunOptions options =
        with_file("[pong]\ntwo_players = 0\nwin_points = 5\n[bounce]\nball_speed = 99");
    options.mode = pong_options("versus").mode;
    options.sets[options.set_count++] = "pong.win_points=6";
    options.sets[options.set_count++] = " Pong.WIN_POINTS = 7 ";
    options.sets[options.set_count++] = "bounce.ball_size=11";
    Setup expected = test_setup("pong", "versus", 0);
    test_set(&expected, "two_players", "0");
    test_set(&expected, "win_points", "7");
    assert_gives(&options, &expected);
}

TEST(a_file_reads_the_same_however_it_is_typed) {
    char long_comment[4096];
    snprintf(long_comment, sizeof long_comment,
             "[pong]\n#%02000d serve_ms = 1\nwin_points=5\npaddle_speed=300.5", 0);
    const char *const files[] = {
        "\xef\xbb\xbf[pong]\r\nwin_points = 5\r\npaddle_speed = 300.5\r\n",
        "  [ PONG ]\n\tWin_Points = 5\n    PADDLE_SPEED\t=\t300.500\n",
        "[pong] # mine\nwin_points = 5# short\npaddle_speed: +300.5 ; slow",
        "[pong]\nwin_points = 5.0\n[bounce]\n[pong]\npaddle_speed = 0300.5\n", long_comment};
    Setup expected = test_setup("pong", "solo", 0);
    test_set(&expected, "win_points", "5");
    test_set(&expected, "paddle_speed", "300.5");
    for (int i = 0; i < COUNT_OF(files); i++) {
        RunOptions options = with_file(files[i]);
        assert_gives(&options, &expected);
    }
}

TEST(a_mistake_in_a_file_gets_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"[pong]\n\nwin_pionts = 5", "t.ini:3: unknown constant 'win_pionts'; did you mean "
                                     "'win_points'?"},
        {"[pong]\nball speed = 500", "did you mean 'ball_speed'?"},
        {"[pong]\nradius = 9", "did you mean 'ball_radius'?"},
        {"[pong]\nzzzz = 5", "`dino-runner tuning pong` lists them all"},
        {"[pnog]\nwin_points = 5", "t.ini:2: unknown game 'pnog'; did you mean 'pong'?"},
        {"[pong]\nwin_points = -5", "t.ini:2: win_points: -5 is out of range; it goes from "},
        {"[pong]\nwin_points = 5.5", "t.ini:2: win_points: 5.5 is not a whole number"},
        {"[pong]\nball_speed = nan", "t.ini:2: ball_speed: 'nan' is not a plain number"},
        {"[pong]\nslow_pace = 0,5", "t.ini:2: slow_pace: '0,5' has a comma"},
        {"[pong]\nslow_pace =", "t.ini:2: slow_pace: the value is missing"},
        {"[pong]\nslow_pace 1", "t.ini:2: expected"},
        {"[pong]\nwin_points=5\nWIN_POINTS=5",
         "t.ini:3: win_points is given twice, first on line 2"},
        {"win_points = 5",
         "t.ini:1: 'win_points' is outside any section; put a line such as [pong]"},
        {"[bounce]\nball_size = -1", "t.ini:2: ball_size: -1 is out of range"},
        {"\xff\xfe[", "t.ini:1: the file is UTF-16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RunOptions options = with_file(cases[i][0]);
        assert_refused(&options, cases[i][1]);
    }
}

TEST(a_contradiction_is_laid_at_the_last_change_that_has_a_part_in_it) {
    RunOptions options =
        with_file("[pong]\nserve_climb_max = 1\nserve_climb_min = 777\nwin_points = 3");
    options.sets[options.set_count++] = "pong.win_margin=1";
    assert_refused(&options, "t.ini:3: serve_climb_min");
    options.sets[options.set_count++] = "pong.serve_climb_max=2";
    assert_refused(&options, "--set pong.serve_climb_max=2: serve_climb_min");

    /* Only the result has to hold together. */
    options.sets[options.set_count++] = "pong.serve_climb_max=777";
    assert_true(run_options_setup(&options, &(Setup){0}, &(Message){""}));
}

TEST(a_mistake_in_a_set_is_quoted) {
    static const char *const cases[][2] = {
        {"win_points=5", "--set win_points=5: write GAME.NAME=VALUE"},
        {"slow_pace=0.5", "write GAME.NAME=VALUE"},
        {"pong.win_points", "write GAME.NAME=VALUE"},
        {"ping.win_points=5", "did you mean 'pong'?"},
        {"pong.win_point=5", "did you mean 'win_points'?"},
        {"bounce.ball_size=inf", "--set bounce.ball_size=inf: ball_size: 'inf'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RunOptions options = pong_options("solo");
        options.sets[options.set_count++] = cases[i][0];
        assert_refused(&options, cases[i][1]);
    }
}

TEST(a_seed_is_the_given_one_or_the_date_or_fresh) {
    const Mode daily = {.daily = true}, plain = {0};
    assert_int_equal(run_options_seed(&(RunOptions){.mode = &daily, .has_seed = true}), 0);
    uint64_t seed = run_options_seed(&(RunOptions){.mode = &daily});
    assert_int_equal(seed, 20270102);

    const RunOptions fresh = {.mode = &plain};
    seed = run_options_seed(&fresh);
    int repeats = 0;
    for (int i = 0; i < 4; i++)
        repeats += run_options_seed(&fresh) == seed;
    assert_true(repeats < 4);
}

int main(void) {
    typed_folder_make();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_beats_the_mode_and_the_last_set_beats_the_file),
        cmocka_unit_test(a_file_reads_the_same_however_it_is_typed),
        cmocka_unit_test(a_mistake_in_a_file_gets_its_line_and_cause),
        cmocka_unit_test(a_contradiction_is_laid_at_the_last_change_that_has_a_part_in_it),
        cmocka_unit_test(a_mistake_in_a_set_is_quoted),
        cmocka_unit_test(a_seed_is_the_given_one_or_the_date_or_fresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
