/* Pads, from SDL's game controller layer through to the run. */
#include "support/virtual_pad.h"

#include "platform/translate.h"

static Actions held_next_tick(void) {
    user_wait(1);
    return user_run()->input.held;
}

static SDL_Joystick *start_with_pad(const char *arguments) {
    user_open("%s", arguments);
    SDL_Joystick *pad = virtual_pad_plug();
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    user_wait(10);
    assert_int_equal(user_run()->ms, 10);
    return pad;
}

TEST(unplugging_in_a_jump_pauses_and_plugging_in_again_plays_on) {
    SDL_Joystick *pad = start_with_pad(CLEAR_RUNNER);
    virtual_pad_hold(pad, SDL_CONTROLLER_BUTTON_A, true);
    user_wait(50);
    Run unbroken = *user_run();
    test_hold(&unbroken, ACTION("jump"), 200);

    virtual_pad_unplug(pad);
    user_wait(1000);
    assert_sees("Paused");
    assert_sees("pad was disconnected");
    pad = virtual_pad_plug();
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    user_wait_out_countdown();
    user_wait(200);
    assert_int_equal(run_checksum(user_run()), run_checksum(&unbroken));
    user_wait(2000);
    assert_int_equal(held_next_tick(), 0);
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(held_next_tick(), ACTION("duck"));
    virtual_pad_unplug(pad);
}

TEST(a_drifting_stick_moves_nothing) {
    user_open(CLEAR_RUNNER);
    SDL_Joystick *pad = virtual_pad_plug();
    for (int value = -12000; value <= 12000; value += 500) {
        for (int axis = SDL_CONTROLLER_AXIS_LEFTX; axis <= SDL_CONTROLLER_AXIS_RIGHTY; axis++)
            virtual_pad_push(pad, axis, value);
        user_wait(10);
    }
    assert_int_equal(user_run()->ms, 0);
    virtual_pad_unplug(pad);
}

TEST(a_stick_that_trembles_at_the_edge_is_one_push) {
    SDL_Joystick *pad = start_with_pad(CLEAR_RUNNER);
    for (int i = 0; i < 10; i++) {
        virtual_pad_push(pad, SDL_CONTROLLER_AXIS_LEFTY, i % 2 ? 16000 : 21000);
        assert_int_equal(held_next_tick(), ACTION("duck"));
    }
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_int_equal(held_next_tick(), ACTION("duck"));
    virtual_pad_push(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    assert_int_equal(held_next_tick(), ACTION("jump"));
    virtual_pad_unplug(pad);
}

TEST(a_trigger_is_a_button) {
    SDL_Joystick *pad = start_with_pad("dragon");
    virtual_pad_push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(held_next_tick(), ACTION("fire"));
    virtual_pad_push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    assert_int_equal(held_next_tick(), 0);
    virtual_pad_unplug(pad);
}

TEST(a_motion_sensor_moves_nothing) {
    SDL_Joystick *pad = start_with_pad(CLEAR_RUNNER);
    SDL_Joystick *sensor =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0, 0));
    for (int i = 0; i < 12; i++) {
        virtual_pad_push(sensor, i % 3, i % 2 ? SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX);
        assert_int_equal(held_next_tick(), 0);
    }
    virtual_pad_unplug(sensor);
    assert_false(user_sees("Paused"));
    virtual_pad_unplug(pad);
}

TEST(two_pads_are_two_players_even_after_one_reconnects) {
    SDL_Joystick *left = start_with_pad("pong --mode versus");
    SDL_Joystick *right = virtual_pad_plug();
    for (int round = 0; round < 2; round++) {
        virtual_pad_tap(left, SDL_CONTROLLER_BUTTON_DPAD_UP);
        virtual_pad_tap(right, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        assert_int_equal(held_next_tick(), ACTION("up") | ACTION("down2"));
        virtual_pad_unplug(left);
        user_wait(1000);
        left = virtual_pad_plug();
        virtual_pad_tap(right, SDL_CONTROLLER_BUTTON_START);
        user_wait_out_countdown();
    }
    virtual_pad_unplug(left);
    virtual_pad_unplug(right);
}

TEST(a_pad_that_returns_to_a_party_has_its_dino_at_once) {
    user_open("party");
    SDL_Joystick *first = virtual_pad_plug(), *second = virtual_pad_plug();
    virtual_pad_tap(first, SDL_CONTROLLER_BUTTON_A);
    virtual_pad_tap(second, SDL_CONTROLLER_BUTTON_A);
    virtual_pad_tap(first, SDL_CONTROLLER_BUTTON_START);
    virtual_pad_unplug(first);
    user_wait(1000);
    assert_sees("Player 1's pad is gone");
    first = virtual_pad_plug();
    assert_sees("Player 1 is back");
    virtual_pad_unplug(first);
    virtual_pad_unplug(second);
}

TEST(a_crash_rumbles_unless_that_is_switched_off) {
    SDL_Joystick *pad = start_with_pad(SHORT_RUNNER);
    user_lose();
    assert_int_equal(user.rumbles, 1);
    user_pick("Settings/Pad rumble");
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_false(user_run()->over);
    user_lose();
    assert_int_equal(user.rumbles, 1);
    virtual_pad_unplug(pad);
}

TEST(pads_are_read_often_only_while_one_is_in_use) {
    user_open(CLEAR_RUNNER);
    int without_pad_ms = pads_poll_interval_ms(ACTIVITY_MOVING);
    SDL_Joystick *pad = virtual_pad_plug();
    assert_true(pads_poll_interval_ms(ACTIVITY_MOVING) < pads_poll_interval_ms(ACTIVITY_RESTING));
    assert_true(pads_poll_interval_ms(ACTIVITY_RESTING) < without_pad_ms);
    assert_int_equal(pads_poll_interval_ms(ACTIVITY_AWAY), without_pad_ms);
    virtual_pad_unplug(pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(unplugging_in_a_jump_pauses_and_plugging_in_again_plays_on),
        USER_TEST(a_drifting_stick_moves_nothing),
        USER_TEST(a_stick_that_trembles_at_the_edge_is_one_push),
        USER_TEST(a_trigger_is_a_button),
        USER_TEST(a_motion_sensor_moves_nothing),
        USER_TEST(two_pads_are_two_players_even_after_one_reconnects),
        USER_TEST(a_pad_that_returns_to_a_party_has_its_dino_at_once),
        USER_TEST(a_crash_rumbles_unless_that_is_switched_off),
        USER_TEST(pads_are_read_often_only_while_one_is_in_use),
    };
    return cmocka_run_group_tests(tests, virtual_pads_start, virtual_pads_stop);
}
