#include "support/test.h"

#include "dino/launch.h"
#include "dino/tuning_file.h"
#include "support/typed_file.h"

static void assert_reads_back(const Setup *setup, TuningDetail detail, const Mode *mode) {
    RunOptions run_options = {
        .game = setup->game, .mode = mode, .tuning_path = typed_path("t.ini")};
    Setup read;
    Message why;
    if (!tuning_file_save(run_options.tuning_path, setup, detail, &why) ||
        !run_options_setup(&run_options, &read, &why))
        fail_msg("%s", why.text);
    assert_memory_equal(&read.tuning, &setup->tuning, sizeof(Tuning));
}

/* A game of the test's own, so that config.h cannot change what is shown. */
static Setup toy_setup(void) {
    static const Constant constants[] = {{"Jump",
                                          "gravity",
                                          "Pull",
                                          "UNITS_PER_S2, 20, 5000, \"Pull\"",
                                          UNITS_PER_S2,
                                          {0},
                                          450000,
                                          20000,
                                          5000000},
                                         {NULL, "lives", "Tries", "", COUNT, {0}, 3000, 0, 9000},
                                         {NULL, "pace", "Hurry", "", TIMES, {0}, 1500, 1000, 2500}};
    static const Override overrides[] = {{1, 1000}};
    static const Mode mode = {.name = "hard", .overrides = overrides, .override_count = 1};
    static const Game toy = {.name = "toy", .constants = constants, .constant_count = 3};
    return setup_new(&toy, &mode, 0);
}

TEST(a_full_file_gives_its_constants_to_any_mode) {
    for (int game = 0; game < GAME_COUNT; game++)
        for (int mode = 0; mode < GAMES[game]->mode_count; mode++) {
            Setup setup = setup_new(GAMES[game], &GAMES[game]->modes[mode], 0);
            assert_reads_back(&setup, TUNING_ALL, GAMES[game]->modes);
        }
}

TEST(a_file_of_changes_reads_back) {
    Setup setup = test_setup("pong", "versus", 0);
    test_set(&setup, "paddle_speed", "123.456");
    test_set(&setup, "two_players", "0");
    assert_reads_back(&setup, TUNING_CHANGES, setup.mode);
}

TEST(a_full_file_has_meanings_and_a_short_one_only_changes) {
    Setup setup = toy_setup();
    test_set(&setup, "pace", "2.25");
    Message why;
    assert_true(tuning_file_save(typed_path("t.ini"), &setup, TUNING_ALL, &why));
    assert_holds(typed_text("t.ini"), "\n# Pull (20 to 5000 units/s²)\ngravity = 450\n");
    assert_holds(typed_text("t.ini"), "\n# Tries (0 to 9)\nlives = 1\n");
    assert_true(tuning_file_save(typed_path("t.ini"), &setup, TUNING_CHANGES, &why));
    assert_string_equal(strchr(typed_text("t.ini"), '['), "[toy]\npace = 2.25\n");

    assert_false(tuning_file_save(typed_path("absent/t.ini"), &setup, TUNING_ALL, &why));
    assert_holds(why.text, "absent/t.ini");
}

TEST(config_lines_go_where_the_value_came_from) {
    Setup setup = toy_setup();
    static ConfigLines lines;
    tuning_config_lines(&setup, &lines);
    assert_string_equal(lines.text, "");
    test_set(&setup, "gravity", "225.5");
    test_set(&setup, "lives", "3");
    tuning_config_lines(&setup, &lines);
    assert_string_equal(lines.text, "    X(gravity, 225.5, UNITS_PER_S2, 20, 5000, \"Pull\") \\\n"
                                    "    SET(lives, 3) \\\n");
}

int main(void) {
    typed_folder_make();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_file_gives_its_constants_to_any_mode),
        cmocka_unit_test(a_file_of_changes_reads_back),
        cmocka_unit_test(a_full_file_has_meanings_and_a_short_one_only_changes),
        cmocka_unit_test(config_lines_go_where_the_value_came_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
