/* The F1 panel. */
#include "workbench_user.h"

#include <string.h>

static void type(const char *keys) {
    for (; *keys; keys++)
        user_tap(*keys == '.'   ? KEY_PERIOD
                 : *keys == '<' ? KEY_BACKSPACE
                                : KEY_1 + (*keys - '1' + 10) % 10);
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
    user_select("gravity");
    Rect arrow = screen_find(user_look(), "▶")->place;
    user_click(CLICK_LEFT, arrow.x, arrow.y);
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
    open_panel_at("Clock");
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
    assert_false(user_sees("fps"));
    app_frame_took(user.app, 1000000);
    app_frame_took(user.app, 2000000);
    user_wait(1000);
    assert_sees("1.50 ms");
}

TEST(a_tuning_that_leaves_nothing_to_clear_says_so) {
    user_open("runner --mode classic --set runner.jump_speed=10");
    user_wait(60000);
    assert_sees("clear");
    assert_non_null(strstr(user.app->session.problem.text, "raise height"));
}

TEST(a_long_run_under_changed_constants_is_recorded_when_an_edit_ends_it) {
    user_open(CLEAR_RUNNER);
    user_play(20000);
    user_tap(KEY_F1);
    nudge("gravity");
    user_wait(100);
    user_tap(KEY_RIGHT);
    assert_int_equal(user_count_files("dino-runner/record-*"), 1);
}

#define PLAIN_JUMP \
    "runner --set runner.gravity=450 --set runner.jump_speed=135 --set runner.hang_speed=0"

TEST(height_and_time_can_be_typed_and_the_constants_follow) {
    user_open(PLAIN_JUMP);
    user_tap(KEY_F1);
    user_tap(KEY_DOWN);
    type("35<0");
    assert_sees("30_");
    user_tap(KEY_ENTER);
    user_tap(KEY_DOWN);
    user_tap(KEY_ENTER);
    type("500");
    user_tap(KEY_ENTER);
    assert_sees("30 units");
    assert_sees("500 ms");
    assert_in_range(thousandths_of("gravity"), 239 * THOUSAND, 241 * THOUSAND);
    assert_in_range(thousandths_of("jump_speed"), 119500, 120500);
    assert_int_equal(user_run()->ms, 0); /* none of those keys started the run */
}

TEST(a_typed_number_that_is_wrong_or_cancelled_changes_nothing) {
    user_open(PLAIN_JUMP);
    user_tap(KEY_F1);
    while (!strstr(user_row()->title.text, "gravity"))
        user_tap(KEY_DOWN);
    type("99999");
    user_tap(KEY_ENTER);
    assert_sees("out of range");
    type("200");
    user_tap(KEY_ESCAPE);
    assert_int_equal(thousandths_of("gravity"), 450 * THOUSAND);
    type("225.5");
    user_tap(KEY_ENTER);
    assert_int_equal(thousandths_of("gravity"), 225500);
}

TEST(a_digit_that_the_game_uses_plays_unless_a_number_is_being_typed) {
    user_open("dragon");
    open_panel_at("dragon_width");
    type("1");
    user_wait(1);
    assert_int_equal(user_run()->input.held, ACTION("fire"));
    user_tap(KEY_ENTER);
    type("111");
    user_tap(KEY_ENTER);
    assert_int_equal(thousandths_of("dragon_width"), 111 * THOUSAND);
}

TEST(the_height_can_be_dragged_even_out_of_the_panel_and_the_time_stays) {
    for (Click click = CLICK_LEFT; click <= CLICK_TOUCH; click += CLICK_TOUCH) {
        user_open(PLAIN_JUMP);
        user_tap(KEY_F1);
        user_tap(KEY_DOWN);
        int zoom = world_scale_ui_zoom(user.window);
        Area row = menu_row_area(user_menu(), user_menu()->level.selected);
        DeviceEvent at = {.kind = DEVICE_CLICK,
                          .click = click,
                          .down = true,
                          .x = (int)(row.x + 8) * zoom,
                          .y = (int)(row.y + 3) * zoom};
        user_send(at);
        at.x -= (int)row.w * zoom / 4; /* a fourth of the row halves it */
        at.down = false;
        at.kind = DEVICE_POINTER;
        user_send(at);
        at.kind = DEVICE_CLICK;
        user_send(at);
        assert_in_range(thousandths_of("jump_speed"), 66 * THOUSAND, 69 * THOUSAND);
        assert_sees("300 ms");
        assert_false(user_sees("Type a number"));
        assert_int_equal(user_run()->ms, 0);
    }
}

TEST(looking_through_the_feels_comes_back_to_ones_own_edit) {
    user_open("runner");
    user_tap(KEY_F1);
    nudge("stride_time");
    Tuning own = user.app->session.setup.tuning;
    user_select("Feel");
    for (int i = 0; i < user_run()->game->feel_count; i++) {
        user_tap(KEY_RIGHT);
        assert_sees(feel_describe(user_run()->game, i).title);
        Tuning expected;
        Message why;
        assert_true(feel_apply(user_run()->game, user_run()->game->modes, i, &expected, &why));
        assert_memory_equal(&user.app->session.setup.tuning, &expected, sizeof expected);
    }
    user_tap(KEY_RIGHT);
    assert_sees("Your own");
    assert_memory_equal(&user.app->session.setup.tuning, &own, sizeof own);

    /* What the feels changed and changed back is no edit, so another mode keeps its own. */
    user_tap(KEY_F1);
    user_pick("Games/Classic");
    Setup classic = test_setup("runner", "classic", 0);
    int stride = game_find_constant(classic.game, "stride_time");
    classic.tuning.values[stride] = own.values[stride];
    assert_memory_equal(&user.app->session.setup.tuning, &classic.tuning, sizeof own);
}

TEST(comparing_flips_between_the_edit_and_what_it_began_with) {
    user_open("runner --set runner.jump_speed=111");
    user_tap(KEY_F1);
    user_pick("Compare");
    assert_sees("No edits");
    nudge("* jump_speed");
    int64_t edited = thousandths_of("jump_speed");
    for (int flips = 1; flips <= 3; flips++) {
        user_pick("Compare");
        assert_int_equal(thousandths_of("jump_speed"), flips % 2 ? 111 * THOUSAND : edited);
    }
    nudge("stride_time");
    assert_int_equal(thousandths_of("jump_speed"), edited);
}

TEST(the_changes_are_copied_as_lines_of_config_h) {
    user_open("runner");
    open_panel_at("Copy");
    user_key(KEY_ENTER, true);
    assert_null(user.asked.clipboard);
    user_select("jump_speed");
    type("111.5");
    user_tap(KEY_ENTER);
    user_select("Copy");
    user_key(KEY_ENTER, true);
    assert_non_null(strstr(user.asked.clipboard, "X(jump_speed, 111.5, UNITS_PER_S, "));
    assert_int_equal(strchr(user.asked.clipboard, '\n')[1], '\0');
}

TEST(ones_own_edits_are_saved_once_before_a_feel_takes_their_place) {
    for (int edits_the_feel = 0; edits_the_feel < 2; edits_the_feel++) {
        user_open("runner");
        user_tap(KEY_F1);
        nudge("stride_time");
        Tuning own = user.app->session.setup.tuning;
        nudge("Feel");
        user_tap(KEY_LEFT);
        user_tap(KEY_RIGHT);
        assert_int_equal(user_count_files("dino-runner/runner-*.ini"), 1);
        if (edits_the_feel) nudge("dino_x"), nudge("Feel");
        user_close();
        user_open("runner --tuning dino-runner/runner-1.ini");
        assert_memory_equal(&user.app->session.setup.tuning, &own, sizeof own);
        user_shell("rm dino-runner/runner-*.ini");
    }
}

TEST(a_continued_game_or_a_race_is_compared_with_its_own_constants) {
    for (int racing = 0; racing < 2; racing++) {
        user_open(CLEAR_RUNNER " --set runner.jump_speed=111");
        user_play(100);
        Tuning began = user.app->session.setup.tuning;
        user_pick(racing ? "New run" : "Save and continue later");
        user_open(racing ? "race dino-runner/last.replay" : "runner");
        if (!racing) user_pick("Continue the saved game");
        user_tap(KEY_F1);
        nudge("stride_time");
        user_tap(KEY_RIGHT);
        Tuning edited = user.app->session.setup.tuning;
        for (int flips = 1; flips <= 3; flips++) {
            user_pick("Compare");
            assert_memory_equal(&user.app->session.setup.tuning, flips % 2 ? &began : &edited,
                                sizeof began);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_change_restarts_the_course_and_can_be_undone),
        USER_TEST(the_mouse_adjusts_and_the_other_keys_still_play),
        USER_TEST(a_value_stops_at_its_range_and_at_a_contradiction),
        USER_TEST(time_can_be_slowed_and_stepped_and_such_a_run_stands_apart),
        USER_TEST(the_panel_shows_the_frame_time),
        USER_TEST(a_tuning_that_leaves_nothing_to_clear_says_so),
        USER_TEST(a_long_run_under_changed_constants_is_recorded_when_an_edit_ends_it),
        USER_TEST(height_and_time_can_be_typed_and_the_constants_follow),
        USER_TEST(a_typed_number_that_is_wrong_or_cancelled_changes_nothing),
        USER_TEST(a_digit_that_the_game_uses_plays_unless_a_number_is_being_typed),
        USER_TEST(the_height_can_be_dragged_even_out_of_the_panel_and_the_time_stays),
        USER_TEST(looking_through_the_feels_comes_back_to_ones_own_edit),
        USER_TEST(comparing_flips_between_the_edit_and_what_it_began_with),
        USER_TEST(the_changes_are_copied_as_lines_of_config_h),
        USER_TEST(ones_own_edits_are_saved_once_before_a_feel_takes_their_place),
        USER_TEST(a_continued_game_or_a_race_is_compared_with_its_own_constants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
