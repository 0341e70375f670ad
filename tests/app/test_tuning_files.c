/* The tuning file that is reloaded when saved, and the files that edits are written to. */
#include "workbench_user.h"

#include <stdio.h>

/* As editors do it. */
static void save_tuning(const char *text) {
    user_write("new.ini", text);
    assert_int_equal(rename("new.ini", "tuning.ini"), 0);
}

TEST(what_is_saved_loads_as_a_tuning_file) {
    user_open("runner");
    user_tap(KEY_F1);
    nudge("jump_speed");
    user_pick("Save the changes");
    assert_sees("Saved as");
    int64_t changed = thousandths_of("jump_speed");
    nudge("* jump_speed");
    user_pick("Save the changes");
    user_open("runner --tuning dino-runner/runner-1.ini");
    assert_int_equal(thousandths_of("jump_speed"), changed);
}

TEST(a_saved_file_restarts_the_run_on_its_seed_and_an_error_keeps_the_last_good_values) {
    save_tuning("[runner]\nclear_time = 60000\ngravity = 400\n");
    user_open("runner --tuning tuning.ini");
    uint64_t seed = user.app->session.setup.seed;
    user_play(1000);
    save_tuning("[runner]\nclear_time = 60000\ngravity = 300\n");
    user_wait(500);
    assert_int_equal(thousandths_of("gravity"), 300 * THOUSAND);
    assert_int_equal(user.app->session.setup.seed, seed);
    assert_in_range(user_run()->ms, 1, 500);

    save_tuning("[runner]\ngravity = 200\ngravty = 1\n");
    user_wait(30000);
    assert_sees("tuning.ini:3");
    assert_int_equal(thousandths_of("gravity"), 300 * THOUSAND);
    assert_true(user_run()->ms > 30000);

    save_tuning("[runner]\ngravity = 350\n");
    user_wait(30000);
    assert_false(user_sees("tuning.ini"));
    user_play(1);
    assert_int_equal(thousandths_of("gravity"), 350 * THOUSAND);
}

TEST(an_error_in_the_file_stays_on_screen_when_another_game_is_chosen) {
    save_tuning("");
    user_open("runner --tuning tuning.ini");
    save_tuning("nonsense\n");
    user_wait(500);
    user_pick("Games/Solo");
    user_wait(60000);
    assert_sees("tuning.ini:1");
}

TEST(edits_outlast_a_change_of_mode_or_game_and_a_reload_of_other_constants) {
    save_tuning("");
    user_open("runner --tuning tuning.ini");
    user_tap(KEY_F1);
    nudge("gravity");
    nudge("jump_speed");
    int64_t edited = thousandths_of("gravity");
    user_tap(KEY_F1);
    user_pick("Games/Solo");
    user_pick("Games/Practice");
    assert_int_equal(thousandths_of("gravity"), edited);
    assert_true(thousandths_of("rewind_time") > 0);
    save_tuning("[runner]\njump_speed = 111.111\n");
    user_wait(500);
    assert_int_equal(thousandths_of("gravity"), edited);
    assert_int_equal(thousandths_of("jump_speed"), 111111);
}

TEST(edits_that_were_not_saved_are_written_out_at_the_end) {
    user_open("runner");
    user_tap(KEY_F1);
    nudge("gravity");
    int64_t edited = thousandths_of("gravity");
    user_close();
    user_open("runner --tuning dino-runner/runner-1.ini");
    assert_int_equal(thousandths_of("gravity"), edited);
    user_close();
    assert_int_equal(user_count_files("dino-runner/runner-*.ini"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(what_is_saved_loads_as_a_tuning_file),
        USER_TEST(
            a_saved_file_restarts_the_run_on_its_seed_and_an_error_keeps_the_last_good_values),
        USER_TEST(an_error_in_the_file_stays_on_screen_when_another_game_is_chosen),
        USER_TEST(edits_outlast_a_change_of_mode_or_game_and_a_reload_of_other_constants),
        USER_TEST(edits_that_were_not_saved_are_written_out_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
