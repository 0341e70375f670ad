/* What the game takes as pressed and held is what the hands are doing. */
#include "support/plain_jump.h"
#include "support/user.h"

static void assert_holds_only(Actions actions) {
    user_wait(1);
    assert_int_equal(user_run()->input.held, actions);
}

static void finger(int number, bool down, int x, int y) {
    user_send((DeviceEvent){.kind = DEVICE_CLICK,
                            .click = CLICK_TOUCH,
                            .finger = number,
                            .down = down,
                            .x = x,
                            .y = y});
}

static void slide(int number, int x, int y) {
    user_send((DeviceEvent){
        .kind = DEVICE_POINTER, .click = CLICK_TOUCH, .finger = number, .x = x, .y = y});
}

static void button(int pad, Button which, bool down) {
    user_send((DeviceEvent){.kind = DEVICE_BUTTON, .pad = pad, .button = which, .down = down});
}

static void run_clear(void) {
    user_open(CLEAR_RUNNER PLAIN_JUMP);
    user_tap(KEY_ENTER);
    user_wait(10);
}

static void duck_by(int device, bool down) {
    if (device == 0) user_key(KEY_S, down);
    if (device == 1) button(2, BUTTON_DOWN, down);
    if (device == 2)
        user_send((DeviceEvent){.kind = DEVICE_CLICK, .click = CLICK_RIGHT, .down = down});
    if (device == 3) finger(3, down, 10, 300);
}

TEST(a_duck_that_is_held_through_a_pause_or_the_workbench_is_still_held) {
    for (int device = 0; device < 4; device++) {
        run_clear();
        duck_by(device, true);
        user_tap(KEY_ESCAPE);
        user_tap(KEY_ESCAPE);
        user_wait_out_countdown();
        assert_holds_only(ACTION("duck"));
        for (int presses = 0; presses < 2; presses++) {
            user_tap(KEY_F1);
            assert_holds_only(ACTION("duck"));
        }
        user_tap(KEY_ESCAPE);
        duck_by(device, false);
        user_tap(KEY_ESCAPE);
        user_wait_out_countdown();
        assert_holds_only(0);
    }
}

TEST(a_duck_that_starts_a_run_or_is_held_as_it_starts_counts) {
    user_open(CLEAR_RUNNER);
    user_key(KEY_S, true);
    assert_holds_only(ACTION("duck"));
    user_pick("New run");
    user_tap(KEY_SPACE);
    assert_holds_only(ACTION("duck"));
}

TEST(a_key_that_is_down_as_focus_returns_is_held_but_not_pressed) {
    run_clear();
    user_key(KEY_DOWN, true);
    user_send((DeviceEvent){.kind = DEVICE_FOCUS});
    user_send((DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
    user_wait(1000);
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_S, .down = true, .repeat = true});
    user_tap(KEY_ENTER);
    user_wait_out_countdown();
    assert_holds_only(ACTION("duck"));
    user_key(KEY_S, false);
    assert_holds_only(0);
}

TEST(a_second_key_or_thumb_jumps_while_the_first_is_still_down) {
    for (int by_touch = 0; by_touch <= 1; by_touch++) {
        run_clear();
        for (int thumb = 0; thumb < 2; thumb++) {
            if (by_touch) finger(thumb, true, 900 + thumb * 100, 300);
            if (!by_touch) user_key(thumb ? KEY_UP : KEY_SPACE, true);
            user_wait(1000);
        }
        assert_int_equal(user.heard[SOUND_JUMP], 2);
    }
}

TEST(a_second_key_cuts_short_neither_a_jump_nor_a_duck) {
    static const Key pairs[][2] = {{KEY_SPACE, KEY_UP}, {KEY_DOWN, KEY_S}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        run_clear();
        user_key(pairs[i][0], true);
        user_wait(20);
        Actions held = user_run()->input.held;
        user_key(pairs[i][1], true);
        assert_holds_only(held);
        user_key(pairs[i][0], false);
        assert_holds_only(held);
    }
}

TEST(a_finger_at_the_left_ducks_without_a_hop_and_the_screen_says_so) {
    run_clear();
    finger(0, true, 100, 300);
    assert_holds_only(ACTION("duck"));
    slide(0, 100, 400);
    user_wait(100);
    assert_int_equal(user.heard[SOUND_JUMP], 0);
    assert_sees("Duck");
    finger(1, true, 900, 300);
    assert_holds_only(ACTION("duck") | ACTION("jump"));
    finger(0, false, 100, 400);
    assert_holds_only(ACTION("jump"));

    user_open(SHORT_RUNNER);
    user_play(1);
    finger(0, true, 100, 300);
    assert_holds_only(ACTION("jump"));
}

TEST(one_finger_leads_the_dragon_and_another_fires) {
    user_open("dragon");
    finger(0, true, 300, 300);
    user_wait(20);
    Input led = user_run()->input;
    finger(1, true, 900, 600);
    slide(1, 950, 600);
    user_wait(20);
    led.held |= ACTION("fire");
    assert_true(input_equal(user_run()->input, led));
}

TEST(a_finger_drags_a_menu_and_picks_nothing_on_the_way) {
    user.window = (Rect){0, 0, 600, 180};
    run_clear();
    user_tap(KEY_ESCAPE);
    assert_false(user_sees("Quit"));
    Rect row = screen_find(user_look(), "New run")->place;
    finger(0, true, row.x, row.y);
    slide(0, row.x, row.y - 400);
    finger(0, false, row.x, row.y - 400);
    assert_sees("Paused");
    row = screen_find(user_look(), "Quit")->place;
    finger(0, true, row.x, row.y);
    finger(0, false, row.x + 1, row.y + 1);
    assert_true(user.asked.quit);
}

TEST(keys_for_the_desktop_leave_the_result_the_menu_and_the_sound_alone) {
    static const Key lone[] = {KEY_F1 + 1, KEY_F11 + 1,  KEY_TAB,
                               KEY_F1 - 1, KEY_HOME - 1, KEY_UP + 1};
    static const Key in_chords[] = {KEY_SPACE, KEY_UP, KEY_P, KEY_M, KEY_F1, KEY_ESCAPE};
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    for (int i = 0; i < COUNT_OF(lone); i++)
        user_tap(lone[i]);
    for (int i = 0; i < 3 * COUNT_OF(in_chords); i++) {
        user_send((DeviceEvent){.kind = DEVICE_KEY,
                                .key = in_chords[i / 3],
                                .down = true,
                                .ctrl = i % 3 == 0,
                                .alt = i % 3 == 1,
                                .super = i % 3 == 2});
        user_key(in_chords[i / 3], false);
        assert_sees("Again");
        assert_false(user_sees("Hitboxes"));
        assert_true(user.asked.mix.effects_volume > 0);
    }
}

TEST(a_modifier_that_the_player_has_bound_makes_no_shortcut) {
    user_shell(
        "mkdir dino-runner && printf '[keys]\\nduck = Left alt\\n' >dino-runner/settings.ini");
    run_clear();
    user_send(
        (DeviceEvent){.kind = DEVICE_KEY, .key = KEY_LEFT_CTRL + 2, .down = true, .alt = true});
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_SPACE, .down = true, .alt = true});
    assert_holds_only(ACTION("duck") | ACTION("jump"));
}

static bool pauses_without(int pad) {
    user_send((DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = pad});
    return user_sees("Paused");
}

TEST(only_a_pad_that_someone_plays_with_pauses_when_it_drops_out) {
    run_clear();
    assert_false(pauses_without(0));
    button(0, BUTTON_A, true);
    button(0, BUTTON_A, false);
    user_tap(KEY_SPACE);
    assert_false(pauses_without(0));
    button(1, BUTTON_B, true);
    assert_false(pauses_without(0));
    assert_true(pauses_without(1));
    user_wait(1000);
    user_tap(KEY_ESCAPE);
    user_wait_out_countdown();
    user_wait(2000);
    assert_holds_only(0);

    user_open("pong --mode versus");
    button(1, BUTTON_UP, true);
    user_tap(KEY_W);
    assert_true(pauses_without(1));
}

TEST(an_arrow_that_is_held_as_the_workbench_closes_is_the_games) {
    run_clear();
    user_tap(KEY_F1);
    user_key(KEY_DOWN, true);
    assert_holds_only(0);
    user_tap(KEY_F1);
    assert_holds_only(ACTION("duck"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_duck_that_is_held_through_a_pause_or_the_workbench_is_still_held),
        USER_TEST(a_duck_that_starts_a_run_or_is_held_as_it_starts_counts),
        USER_TEST(a_key_that_is_down_as_focus_returns_is_held_but_not_pressed),
        USER_TEST(a_second_key_or_thumb_jumps_while_the_first_is_still_down),
        USER_TEST(a_second_key_cuts_short_neither_a_jump_nor_a_duck),
        USER_TEST(a_finger_at_the_left_ducks_without_a_hop_and_the_screen_says_so),
        USER_TEST(one_finger_leads_the_dragon_and_another_fires),
        USER_TEST(a_finger_drags_a_menu_and_picks_nothing_on_the_way),
        USER_TEST(keys_for_the_desktop_leave_the_result_the_menu_and_the_sound_alone),
        USER_TEST(a_modifier_that_the_player_has_bound_makes_no_shortcut),
        USER_TEST(only_a_pad_that_someone_plays_with_pauses_when_it_drops_out),
        USER_TEST(an_arrow_that_is_held_as_the_workbench_closes_is_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
