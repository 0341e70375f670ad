/* The F1 panel, and the tuning file that is reloaded when saved. */
#include "support/user.h"

#include <stdio.h>
#include <string.h>

static int64_t thousandths_of(const char *name) {
    const Setup *setup = &user.app->session.setup;
    int index = game_find_constant(setup->game, name);
    return constant_to_thousandths(&setup->game->constants[index], setup->tuning.values[index]);
}

/* As editors do it. */
static void save_tuning(const char *text) {
    user_write("new.ini", text);
    assert_int_equal(rename("new.ini", "tuning.ini"), 0);
}

static void open_panel_at(const char *title) {
    user_tap(KEY_F1);
    user_select(title);
}

TEST(a_change_restarts_the_course_and_can_be_undone) {
    user_open("runner");
    uint64_t seed = user.app->session.setup.seed;
    int64_t usual = thousandths_of("gravity");
    user_play(500);
    open_panel_at("gravity");
    user_tap(KEY_LEFT);
    int64_t step = usual - thousandths_of("gravity");
    assert_true(step > 0);
    assert_sees("* gravity");
    user_wait(10);
    assert_int_equal(user_run()->ms, 10);
    assert_int_equal(user.app->session.setup.seed, seed);

    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_RIGHT, .down = true, .shift = true});
    assert_int_equal(thousandths_of("gravity"), usual + 9 * step);
    user_pick("Back to config.h");
    assert_int_equal(thousandths_of("gravity"), usual);
}

TEST(the_mouse_adjusts_and_the_other_keys_still_play) {
    user_open(CLEAR_RUNNER);
    int64_t usual = thousandths_of("gravity");
    user_play(10);
    user_tap(KEY_F1);
    Rect row = screen_find(user_look(), "gravity")->place;
    user_click(CLICK_LEFT, row.x, row.y);
    assert_true(thousandths_of("gravity") > usual);
    user_tap(KEY_UP);
    user_wait(10);
    assert_int_equal(user.heard[SOUND_JUMP], 0);
    user_tap(KEY_SPACE);
    user_wait(10);
    assert_int_equal(user.heard[SOUND_JUMP], 1);
}

TEST(a_value_stops_at_its_range_and_at_a_contradiction) {
    user_open("pong --set pong.serve_climb_min=40 --set pong.serve_climb_max=40");
    open_panel_at("* serve_climb_max");
    user_tap(KEY_LEFT);
    assert_int_equal(thousandths_of("serve_climb_max"), 40 * THOUSAND);
    assert_true(user.app->notice.left_ms > 0);
    user_select("two_players");
    user_tap(KEY_LEFT);
    assert_int_equal(thousandths_of("two_players"), 0);
}

TEST(time_can_be_slowed_and_stepped_and_such_a_run_stands_apart) {
    user_open(CLEAR_RUNNER);
    open_panel_at("Time");
    user_tap(KEY_LEFT);
    user_play(200);
    assert_int_equal(user_run()->ms, 100);
    user_pick("Step");
    user_wait(1000);
    assert_int_equal(user_run()->ms, 110);
    user_tap(KEY_SPACE);
    assert_false(user.asked.press_waiting); /* or the loop would spin */
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_ENTER, .down = true, .shift = true});
    assert_int_equal(user_run()->ms, 111);
    assert_int_equal(user.heard[SOUND_JUMP], 1);

    user_tap(KEY_F1);
    user_wait(1000);
    assert_int_equal(user_run()->ms, 1111);
    user_pick("New run");
    user_pick("Records");
    assert_sees("workbench");
}

TEST(the_panel_shows_the_frame_time) {
    user_open(CLEAR_RUNNER);
    user_tap(KEY_F1);
    app_frame_took(user.app, 1000000);
    app_frame_took(user.app, 2000000);
    user_wait(1000);
    assert_sees("1.50 ms");
}

TEST(what_is_saved_loads_as_a_tuning_file) {
    user_open("runner");
    user_tap(KEY_F1);
    user_pick("jump_speed/Save the changes");
    assert_sees("Saved as");
    int64_t changed = thousandths_of("jump_speed");
    user_pick("* jump_speed/Save the changes");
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

TEST(a_tuning_that_leaves_nothing_to_clear_says_so) {
    user_open("runner --mode classic --set runner.jump_speed=10");
    user_wait(60000);
    assert_sees("clear");
}

TEST(edits_outlast_a_change_of_mode_or_game_and_a_reload_of_other_constants) {
    save_tuning("");
    user_open("runner --tuning tuning.ini");
    user_tap(KEY_F1);
    user_pick("gravity/jump_speed");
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
    user_pick("gravity");
    int64_t edited = thousandths_of("gravity");
    user_close();
    user_open("runner --tuning dino-runner/runner-1.ini");
    assert_int_equal(thousandths_of("gravity"), edited);
    user_close();
    assert_int_equal(user_count_files("dino-runner/runner-*.ini"), 1);
}

TEST(a_long_run_under_changed_constants_is_recorded_when_an_edit_ends_it) {
    user_open(CLEAR_RUNNER);
    user_play(20000);
    user_tap(KEY_F1);
    user_pick("gravity");
    user_wait(100);
    user_tap(KEY_ENTER);
    assert_int_equal(user_count_files("dino-runner/record-*"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_change_restarts_the_course_and_can_be_undone),
        USER_TEST(the_mouse_adjusts_and_the_other_keys_still_play),
        USER_TEST(a_value_stops_at_its_range_and_at_a_contradiction),
        USER_TEST(time_can_be_slowed_and_stepped_and_such_a_run_stands_apart),
        USER_TEST(the_panel_shows_the_frame_time),
        USER_TEST(what_is_saved_loads_as_a_tuning_file),
        USER_TEST(
            a_saved_file_restarts_the_run_on_its_seed_and_an_error_keeps_the_last_good_values),
        USER_TEST(an_error_in_the_file_stays_on_screen_when_another_game_is_chosen),
        USER_TEST(a_tuning_that_leaves_nothing_to_clear_says_so),
        USER_TEST(edits_outlast_a_change_of_mode_or_game_and_a_reload_of_other_constants),
        USER_TEST(edits_that_were_not_saved_are_written_out_at_the_end),
        USER_TEST(a_long_run_under_changed_constants_is_recorded_when_an_edit_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
