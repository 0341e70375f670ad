/* Starting, steering, crashing and pausing. */
#include "support/user.h"

static bool holds(Actions action) {
    return (user_run()->input.held & action) != 0;
}

static void set_focus(bool gained) {
    user_send((DeviceEvent){.kind = DEVICE_FOCUS, .down = gained});
}

static void touch(bool down, int y) {
    user_send(
        (DeviceEvent){.kind = DEVICE_CLICK, .click = CLICK_TOUCH, .down = down, .x = 900, .y = y});
}

TEST(the_prompt_waits_for_a_key) {
    user_open("runner");
    user_wait(5000);
    assert_sees("Press any key");
    assert_int_equal(user_run()->ms, 0);
    user_tap(KEY_D);
    user_wait(100);
    assert_false(user_sees("Press any key"));
    assert_int_equal(user_run()->ms, 100);
}

TEST(the_key_that_starts_a_run_steers_but_does_not_jump) {
    user_open("pong");
    user_key(KEY_UP, true);
    user_wait(10);
    assert_int_equal(user_run()->input.held, ACTION("up"));
    user_open(CLEAR_RUNNER);
    user_key(KEY_UP, true);
    user_wait(10);
    assert_int_equal(user_run()->input.held, 0);
}

TEST(keys_meant_for_the_desktop_start_nothing) {
    user_open(CLEAR_RUNNER);
    user_tap(KEY_LEFT_CTRL);
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_TAB, .down = true, .alt = true});
    user_tap(KEY_M);
    user_tap(KEY_F11);
    user_wait(100);
    assert_int_equal(user_run()->ms, 0);
}

TEST(each_default_key_jumps_or_ducks_even_when_tapped_between_ticks) {
    static const Key keys[] = {KEY_SPACE, KEY_UP, KEY_W, KEY_DOWN, KEY_S};
    user_open(CLEAR_RUNNER);
    user_play(10);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        user_tap(keys[i]);
        assert_true(user.asked.press_waiting);
        user_wait(1);
        assert_true(holds(i < 3 ? ACTION("jump") : ACTION("duck")));
        assert_true(user.asked.answer);
        user_wait(2000);
        assert_int_equal(user_run()->input.held, 0);
    }
    assert_int_equal(user.heard[SOUND_JUMP], 3);
}

TEST(the_mouse_and_a_finger_jump_and_duck) {
    user_open(CLEAR_RUNNER);
    user_click(CLICK_TOUCH, 900, 100);
    user_click(CLICK_LEFT, 100, 100);
    user_wait(1);
    assert_true(holds(ACTION("jump")));
    user_click(CLICK_RIGHT, 100, 100);
    user_wait(1);
    assert_true(holds(ACTION("duck")));

    touch(true, 100);
    user_send((DeviceEvent){.kind = DEVICE_POINTER, .click = CLICK_TOUCH, .y = 103});
    user_wait(5);
    assert_int_equal(user_run()->input.held, ACTION("jump"));
    user_send((DeviceEvent){.kind = DEVICE_POINTER, .click = CLICK_TOUCH, .y = 200});
    user_wait(5);
    assert_int_equal(user_run()->input.held, ACTION("duck"));
    touch(false, 200);
    user_wait(5);
    assert_int_equal(user_run()->input.held, 0);
}

TEST(after_a_crash_only_a_fresh_press_restarts_and_not_at_once) {
    user_open(SHORT_RUNNER);
    user_play(1);
    while (!user_run()->over)
        user_wait(1);
    user_wait(100);
    user_key(KEY_SPACE, true);
    user_wait(RESULT_AFTER_MS);
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_SPACE, .down = true, .repeat = true});
    user_key(KEY_SPACE, false);
    user_wait(SETTLED_MS);
    assert_true(user_run()->over);
    assert_sees("Seed 1");
    assert_int_equal(user.heard[SOUND_CRASH], 1);
    assert_int_equal(user.asked.activity, ACTIVITY_RESTING);

    user_play(10);
    assert_int_equal(user_run()->ms, 10);
    assert_int_equal(user.heard[SOUND_JUMP], 0);
}

enum { CAUSES_OF_PAUSE = 7 };

static void pause_by(int cause) {
    Area button = MENU_BUTTON;
    int zoom = world_scale_ui_zoom(user.window);
    switch (cause) {
    case 0: user_tap(KEY_ESCAPE); break;
    case 1: user_tap(KEY_P); break;
    case 2:
        user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = BUTTON_START, .down = true});
        break;
    case 3: user_click(CLICK_LEFT, (int)button.x * zoom, (int)button.y * zoom); break;
    case 4:
        user_send((DeviceEvent){.kind = DEVICE_BUTTON, .button = BUTTON_X, .down = true});
        user_send((DeviceEvent){.kind = DEVICE_PAD_LOST});
        break;
    case 5: app_pause(user.app); break; /* as after a stall */
    default:
        user_key(KEY_SPACE, false); /* SDL lets go of the keys first */
        set_focus(false);
        set_focus(true);
    }
}

static void start_held_jump(void) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    user_key(KEY_SPACE, true);
    user_wait(50);
}

TEST(whatever_pauses_nothing_advances_and_a_held_jump_keeps_its_arc) {
    start_held_jump();
    user_wait(200);
    uint64_t unbroken = run_checksum(user_run());
    for (int cause = 0; cause < CAUSES_OF_PAUSE; cause++) {
        start_held_jump();
        pause_by(cause);
        user_key(KEY_SPACE, false);
        user_wait(5000);
        assert_sees("Paused");
        assert_int_equal(user.asked.activity, ACTIVITY_STILL);
        user_pick("Resume");
        user_wait_out_countdown();
        assert_int_equal(user.heard[SOUND_COUNTDOWN], COUNTDOWN_FROM);
        assert_int_equal(user_run()->ms, 60);
        user_wait(200);
        assert_int_equal(run_checksum(user_run()), unbroken);
        user_wait(2000);
        assert_int_equal(user_run()->input.held, 0);
        assert_int_equal(user.heard[SOUND_JUMP], 1);
    }
}

TEST(the_countdown_shows_and_can_be_paused_again) {
    user_open("bounce");
    user_play(10);
    user_tap(KEY_P);
    user_tap(KEY_P);
    for (int count = COUNTDOWN_FROM; count > 0; count--) {
        assert_non_null(screen_find(user_look(), label("%d", count).text));
        user_wait(COUNT_MS);
    }
    set_focus(false);
    user_wait(5000);
    assert_sees("Paused");
    assert_int_equal(user_run()->ms, 10);
}

TEST(no_key_sticks_and_none_leaks_into_the_next_screen) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    user_key(KEY_DOWN, true);
    user_wait(10);
    user_tap(KEY_ESCAPE);
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_DOWN, .down = true, .repeat = true});
    user_wait(2000);
    assert_string_equal(user_row()->title.text, "Resume");

    user_key(KEY_DOWN, false);
    user_key(KEY_SPACE, true); /* picks Resume, and stays down */
    user_tap(KEY_W);           /* too early */
    user_wait_out_countdown();
    user_wait(100);
    assert_int_equal(user_run()->input.held, 0);
    assert_int_equal(user.heard[SOUND_JUMP], 0);
}

TEST(keys_meant_for_the_game_do_not_steer_a_pause_that_came_unasked) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    app_pause(user.app);
    user_tap(KEY_DOWN);
    user_wait(200);
    user_tap(KEY_SPACE);
    assert_string_equal(user_row()->title.text, "Resume");
}

TEST(a_pointer_that_crosses_the_unfocused_window_selects_nothing) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    set_focus(false);
    Rect quit = screen_find(user_look(), "Quit")->place;
    user_send((DeviceEvent){.kind = DEVICE_POINTER, .x = quit.x, .y = quit.y});
    assert_string_equal(user_row()->title.text, "Resume");
}

TEST(a_key_held_through_the_countdown_counts_from_the_first_tick) {
    start_held_jump();
    user_tap(KEY_P);
    user_tap(KEY_P);
    user_key(KEY_DOWN, true);
    user_wait_out_countdown();
    user_wait(1);
    assert_true(holds(ACTION("duck")));
}

TEST(a_press_soon_after_a_carried_jump_jumps_again) {
    start_held_jump();
    user_tap(KEY_P);
    user_tap(KEY_P);
    user_wait_out_countdown();
    while (user.heard[SOUND_LAND] == 0)
        user_wait(1);
    user_tap(KEY_SPACE);
    user_wait(3);
    assert_int_equal(user.heard[SOUND_JUMP], 2);
}

TEST(the_screensaver_is_held_off_only_in_play) {
    user_open(SHORT_RUNNER);
    assert_false(user.asked.window.keep_awake);
    user_play(10);
    assert_true(user.asked.window.keep_awake);
    assert_int_equal(user.asked.activity, ACTIVITY_MOVING);
    user_tap(KEY_P);
    assert_false(user.asked.window.keep_awake);
    assert_int_equal(user.asked.mix.music.tune, SOUND_NONE);
    user_tap(KEY_P);
    user_lose();
    assert_false(user.asked.window.keep_awake);
}

TEST(the_sound_device_is_released_after_a_while_out_of_focus) {
    user_open(CLEAR_RUNNER);
    set_focus(false);
    user_wait(1000);
    assert_true(user.asked.mix.open);
    assert_int_equal(user.asked.activity, ACTIVITY_AWAY);
    user_wait(60000);
    assert_false(user.asked.mix.open);
    set_focus(true);
    assert_true(user.asked.mix.open);
}

TEST(it_is_also_released_in_a_menu_that_nobody_touches) {
    user_open(CLEAR_RUNNER);
    user_tap(KEY_ESCAPE);
    user_wait(60000);
    assert_false(user.asked.mix.open);
    user_tap(KEY_DOWN);
    assert_true(user.asked.mix.open);
}

TEST(two_players_share_a_keyboard) {
    user_open("pong --mode versus");
    user_play(10);
    user_key(KEY_W, true);
    user_key(KEY_DOWN, true);
    user_wait(1);
    assert_int_equal(user_run()->input.held, ACTION("up") | ACTION("down2"));
}

TEST(the_pointer_steers_the_dragon_in_field_units) {
    user_open("dragon");
    user_play(10);
    user_click(CLICK_LEFT, user.window.w / 2, user.window.h / 2);
    user_wait(1);
    Box field = user_run()->game->field;
    assert_true(holds(ACTION("grab")));
    assert_int_equal(user_run()->input.pointer_x, field.x + field.w / 2);
    assert_int_equal(user_run()->input.pointer_y, field.y + field.h / 2);

    /* Where it last was is nothing to the next game. */
    user_pick("Games/Solo");
    user_play(100);
    assert_true(input_equal(user_run()->input, (Input){0}));
}

TEST(practice_says_for_a_moment_that_it_has_gone_back) {
    user_open("runner --mode practice");
    user_play(1);
    for (int ms = 0; !user_sees("Try again"); ms += 100) {
        assert_true(ms < 60000);
        user_wait(100);
    }
    user_wait(1000);
    assert_false(user_sees("Try again"));
}

TEST(a_missing_sound_device_is_mentioned_unless_the_sound_is_off) {
    for (int muted = 0; muted <= 1; muted++) {
        user_open("%s", muted ? "--mute" : "");
        user_send((DeviceEvent){.kind = DEVICE_SOUND});
        assert_int_equal(user_sees("No sound"), !muted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(the_prompt_waits_for_a_key),
        USER_TEST(the_key_that_starts_a_run_steers_but_does_not_jump),
        USER_TEST(keys_meant_for_the_desktop_start_nothing),
        USER_TEST(each_default_key_jumps_or_ducks_even_when_tapped_between_ticks),
        USER_TEST(the_mouse_and_a_finger_jump_and_duck),
        USER_TEST(after_a_crash_only_a_fresh_press_restarts_and_not_at_once),
        USER_TEST(whatever_pauses_nothing_advances_and_a_held_jump_keeps_its_arc),
        USER_TEST(the_countdown_shows_and_can_be_paused_again),
        USER_TEST(no_key_sticks_and_none_leaks_into_the_next_screen),
        USER_TEST(keys_meant_for_the_game_do_not_steer_a_pause_that_came_unasked),
        USER_TEST(a_pointer_that_crosses_the_unfocused_window_selects_nothing),
        USER_TEST(a_key_held_through_the_countdown_counts_from_the_first_tick),
        USER_TEST(a_press_soon_after_a_carried_jump_jumps_again),
        USER_TEST(the_screensaver_is_held_off_only_in_play),
        USER_TEST(the_sound_device_is_released_after_a_while_out_of_focus),
        USER_TEST(it_is_also_released_in_a_menu_that_nobody_touches),
        USER_TEST(two_players_share_a_keyboard),
        USER_TEST(the_pointer_steers_the_dragon_in_field_units),
        USER_TEST(practice_says_for_a_moment_that_it_has_gone_back),
        USER_TEST(a_missing_sound_device_is_mentioned_unless_the_sound_is_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
