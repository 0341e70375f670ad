/* The companions' controls. In Pong the window is the field's size, so a pixel is a unit. */
#include "support/user.h"

#include <stdlib.h>
#include <string.h>

typedef enum Side { SIDE_LEFT, SIDE_RIGHT } Side;

static void open_pong(const char *mode) {
    user.window = (Rect){0, 0, 1000, 600};
    user_open("pong --mode %s --seed 1 --set pong.paddle_speed=400 --set pong.paddle_height=100 "
              "--set pong.serve_ms=5000",
              mode);
    user_play(1);
}

/* Of the paddle's centre, from the top. */
static int paddle_y(Side side) {
    static Json state;
    run_describe(user_run(), &state);
    const char *at = strstr(state.text, "paddles");
    for (Side each = SIDE_LEFT; each <= side; each++)
        at = strstr(at, "\"y\":") + 4;
    return 550 - (int)strtol(at, NULL, 10);
}

#define assert_paddle_at(side, y) assert_in_range(paddle_y(side), (y)-1, (y) + 1)

static void move_mouse(int x, int y) {
    user_send((DeviceEvent){DEVICE_POINTER, .x = x, .y = y});
}

static void touch(int finger, bool down, int x, int y) {
    user_send(
        (DeviceEvent){DEVICE_CLICK, down, .click = CLICK_TOUCH, .finger = finger, .x = x, .y = y});
}

static void slide(int finger, int x, int y) {
    user_send(
        (DeviceEvent){DEVICE_POINTER, .click = CLICK_TOUCH, .finger = finger, .x = x, .y = y});
}

TEST(the_paddle_follows_the_mouse_at_the_speed_of_the_keys_and_then_rests) {
    open_pong("solo");
    move_mouse(700, 300);
    move_mouse(700, 100);
    user_wait(250);
    assert_paddle_at(SIDE_LEFT, 200);
    assert_false(user.asked.window.hide_pointer);
    user_wait(300);
    assert_paddle_at(SIDE_LEFT, 100);

    move_mouse(700, 0); /* out of the paddle's reach */
    user_wait(300);
    int changes = user.app->session.replay.change_count;
    user_wait(500);
    assert_paddle_at(SIDE_LEFT, 50);
    assert_int_equal(user_run()->input.held, 0);
    assert_int_equal(user.app->session.replay.change_count, changes);
}

TEST(keys_take_over_from_the_mouse_and_a_nudge_does_not_take_it_back) {
    open_pong("solo");
    user_click(CLICK_LEFT, 500, 100);
    user_key(KEY_S, true);
    user_wait(250);
    user_key(KEY_S, false);
    user_wait(10);
    int by_keys = paddle_y(SIDE_LEFT);
    assert_in_range(by_keys, 395, 405);
    move_mouse(500, 101);
    move_mouse(502, 104);
    user_wait(200);
    assert_int_equal(paddle_y(SIDE_LEFT), by_keys);
    move_mouse(500, 200);
    user_wait(600);
    assert_paddle_at(SIDE_LEFT, 200);
}

TEST(a_lone_player_may_touch_anywhere) {
    open_pong("solo");
    touch(3, true, 900, 400);
    touch(3, false, 900, 400);
    user_wait(400);
    assert_paddle_at(SIDE_LEFT, 400);
}

TEST(two_fingers_each_keep_the_paddle_of_their_half) {
    open_pong("versus");
    touch(0, true, 900, 200);
    touch(1, true, 100, 400);
    user_wait(125);
    assert_paddle_at(SIDE_LEFT, 350);
    assert_paddle_at(SIDE_RIGHT, 250);

    slide(0, 200, 150);       /* over the middle */
    touch(2, true, 150, 100); /* on the other player's half */
    slide(2, 150, 90);
    user_wait(400);
    assert_paddle_at(SIDE_LEFT, 400);
    assert_paddle_at(SIDE_RIGHT, 150);

    touch(1, false, 100, 400);
    slide(2, 150, 300);
    user_wait(400);
    assert_paddle_at(SIDE_LEFT, 300);
}

TEST(between_two_the_mouse_is_the_right_players_wherever_it_is) {
    open_pong("versus");
    user_click(CLICK_LEFT, 100, 200);
    user_key(KEY_S, true);
    user_wait(300);
    assert_paddle_at(SIDE_RIGHT, 200);
    assert_in_range(paddle_y(SIDE_LEFT), 415, 425);
}

TEST(a_match_by_mouse_is_a_replay_like_any_other) {
    open_pong("solo");
    for (int ms = 0; ms < 8000; ms++) {
        move_mouse(500, 100 + abs(ms / 5 % 800 - 400));
        user_wait(1);
    }
    Replay *replay = &user.app->session.replay;
    replay_stop(replay, user_run());
    static Run again;
    assert_true(replay_verify(replay, &again, &(Message){{0}}));
    assert_in_range(replay->change_count, 10, 2 * 8000 / 8 + 10);
}

TEST(in_bounce_a_held_button_or_finger_pushes_toward_its_side_or_corner) {
    static const Click clicks[] = {CLICK_LEFT, CLICK_TOUCH};
    user.window = (Rect){0, 0, 1000, 600};
    for (int i = 0; i < COUNT_OF(clicks); i++) {
        user_open("bounce");
        user_click(clicks[i], 500, 300);
        user_send((DeviceEvent){DEVICE_CLICK, true, .click = clicks[i], .x = 900, .y = 100});
        user_wait(1);
        assert_int_equal(user_run()->input.held, ACTION("right") | ACTION("up"));
        user_send((DeviceEvent){DEVICE_POINTER, .click = clicks[i], .x = 100, .y = 300});
        user_wait(2);
        assert_int_equal(user_run()->input.held, ACTION("left"));
        user_send((DeviceEvent){DEVICE_CLICK, false, .click = clicks[i], .x = 100, .y = 300});
        move_mouse(100, 590);
        user_wait(2);
        assert_int_equal(user_run()->input.held, 0);
        user_click(clicks[i], 500, 590); /* over before the tick */
        user_wait(1);
        assert_int_equal(user_run()->input.held, ACTION("down"));
    }
}

TEST(dragon_names_space_first_even_with_the_settings_that_an_older_version_wrote) {
    user_open("dragon");
    user_play(100);
    assert_sees("Space or 1");
    user_close();
    user_write("dino-runner/settings.ini", "[keys]\nfire = 1, Space\n");
    user_open("dragon");
    user_play(100);
    Action fire = game_find_action(user_run()->game, "fire");
    assert_int_equal(play_action_map(&user.app->play).bindings[fire].keys[0], KEY_1);
    assert_sees("Space or 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(the_paddle_follows_the_mouse_at_the_speed_of_the_keys_and_then_rests),
        USER_TEST(keys_take_over_from_the_mouse_and_a_nudge_does_not_take_it_back),
        USER_TEST(a_lone_player_may_touch_anywhere),
        USER_TEST(two_fingers_each_keep_the_paddle_of_their_half),
        USER_TEST(between_two_the_mouse_is_the_right_players_wherever_it_is),
        USER_TEST(a_match_by_mouse_is_a_replay_like_any_other),
        USER_TEST(in_bounce_a_held_button_or_finger_pushes_toward_its_side_or_corner),
        USER_TEST(dragon_names_space_first_even_with_the_settings_that_an_older_version_wrote),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
