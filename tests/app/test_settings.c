/* Settings and controls: changed in the menu, applied at once, and kept. */
#include "support/user.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define SETTINGS_FILE "dino-runner/settings.ini"

static void begin_with_settings(const char *text) {
    assert_int_equal(mkdir("dino-runner", 0700), 0);
    user_write(SETTINGS_FILE, text);
    user_open(CLEAR_RUNNER);
}

static void step_down(const char *title) {
    user_select(title);
    user_tap(KEY_LEFT);
}

/* What a tap of `key` does in a new run. */
static Actions effect_of(Key key) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    user_tap(key);
    user_wait(1);
    return user_run()->input.held;
}

TEST(settings_apply_at_once_and_are_kept) {
    Settings defaults = settings_defaults();
    user_open(CLEAR_RUNNER);
    user_pick("Settings/Theme/Fullscreen/Vsync/Window size/Reduced motion/Day and night");
    step_down("Effects");
    step_down("Music");
    user_wait(1000);
    assert_non_null(strstr(user_read(SETTINGS_FILE), "theme = ink")); /* before any exit */
    for (int launches = 0; launches < 2; launches++) {
        assert_int_equal(user.asked.mix.effects_volume, defaults.effects_volume - 10);
        assert_int_equal(user.asked.mix.music_volume, defaults.music_volume - 10);
        assert_int_equal(user_look()->theme, THEME_INK);
        assert_true(user.asked.window.fullscreen);
        assert_false(user.asked.window.vsync);
        assert_true(user.asked.window.width > defaults.window.w);
        assert_true(user.app->preferences.settings.reduced_motion);
        assert_int_equal(user.app->preferences.settings.daylight, DAYLIGHT_DAY);
        user_open(CLEAR_RUNNER);
    }
}

TEST(mute_and_fullscreen_have_keys_that_work_in_play) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    user_tap(KEY_M);
    assert_sees("Sound off");
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = KEY_ENTER, .down = true, .alt = true});
    assert_true(user.asked.window.fullscreen);
    user_tap(KEY_F11);
    assert_false(user.asked.window.fullscreen);
    user_open(CLEAR_RUNNER);
    assert_int_equal(user.asked.mix.effects_volume + user.asked.mix.music_volume, 0);
}

TEST(the_command_line_changes_no_setting) {
    user_open("--mute --fullscreen --window 600x180");
    assert_int_equal(user.asked.mix.effects_volume, 0);
    user_send(
        (DeviceEvent){.kind = DEVICE_RESIZE, .window = {.fullscreen = true, .switched = true}});
    user_send((DeviceEvent){
        .kind = DEVICE_RESIZE, .x = 700, .y = 300, .window = {.position = {true, 5, 5}}});
    user_pick("Settings/Theme");
    user_open(CLEAR_RUNNER);
    assert_true(user.asked.mix.effects_volume > 0);
    assert_false(user.asked.window.fullscreen || user.asked.window.position.known);
    assert_int_equal(user.asked.window.width, settings_defaults().window.w);
}

TEST(a_dragged_size_is_kept_and_never_fought) {
    user_open(CLEAR_RUNNER);
    user_send((DeviceEvent){.kind = DEVICE_RESIZE, .x = 700, .y = 300});
    user_send((DeviceEvent){.kind = DEVICE_RESIZE, .x = WINDOW_MIN_W - 1, .y = 200});
    assert_int_equal(user.asked.window.width, 700); /* a new wish would resize the window */
    user_open(CLEAR_RUNNER);
    assert_int_equal(user.asked.window.width, 700);
    assert_int_equal(user.asked.window.height, 300);
}

TEST(a_bad_value_is_named_on_screen_and_costs_no_other) {
    begin_with_settings("[sound]\neffects_volume = loud\nmusic_volume = 30\n");
    assert_sees("effects_volume");
    assert_int_equal(user.asked.mix.effects_volume, settings_defaults().effects_volume);
    assert_int_equal(user.asked.mix.music_volume, 30);
}

TEST(where_nothing_can_be_saved_the_game_says_so_and_plays_on) {
    user_write("dino-runner", "a file, where the folder should be");
    user_open(SHORT_RUNNER);
    user_wait(60000);
    user_tap(KEY_M);
    user_wait(1000);
    assert_sees("Cannot save");
    user_wait(60000);
    assert_false(user_sees("Cannot save"));

    user_play(100);
    user_pick("Save and continue later");
    assert_sees("Cannot save");
    assert_sees("Paused");
    assert_int_equal(user_run()->ms, 100);
    user_wait(60000);

    user_pick("Resume");
    user_lose();
    os_work_settle(&user.app->session.records.worker);
    user_wait(1);
    assert_sees("Cannot save");
    user_play(10);
    assert_sees("BEST");
}

TEST(game_speed_slows_the_clock_and_never_the_physics) {
    uint64_t checksums[2];
    for (int slowness = 1; slowness <= 2; slowness++) {
        user_open(CLEAR_RUNNER);
        user_play(100 * slowness);
        user_key(KEY_SPACE, true);
        user_wait(200 * slowness);
        assert_int_equal(user_run()->ms, 300);
        checksums[slowness - 1] = run_checksum(user_run());
        user_pick("Settings");
        for (int presses = 0; presses < 10; presses++)
            step_down("Game speed");
        assert_sees("50 %");
    }
    assert_int_equal(checksums[0], checksums[1]);
}

TEST(sound_cues_play_only_when_asked_for) {
    user_open(SHORT_RUNNER);
    for (int cues = 0; cues <= 1; cues++) {
        user_play(1);
        user_lose();
        assert_int_equal(user.heard[SOUND_CUE_JUMP] > 0, cues);
        user_pick("Settings/Sound cues");
        user_tap(KEY_P);
    }
}

TEST(a_key_can_be_rebound_emptied_and_restored) {
    user_open(CLEAR_RUNNER);
    user_pick("Controls/Jump/Key 1");
    user_tap(KEY_R);
    user_pick("Key 3");
    user_tap(KEY_W);
    assert_int_equal(effect_of(KEY_R), ACTION("jump"));
    assert_int_equal(effect_of(KEY_UP), ACTION("jump"));
    assert_int_equal(effect_of(KEY_SPACE), 0);
    assert_int_equal(effect_of(KEY_W), 0);
    user_pick("Controls/Restore");
    assert_int_equal(effect_of(KEY_R), 0);
    assert_int_equal(effect_of(KEY_SPACE), ACTION("jump"));
}

TEST(a_pad_button_can_be_rebound) {
    DeviceEvent press = {.kind = DEVICE_BUTTON, .button = BUTTON_X, .down = true};
    user_open(CLEAR_RUNNER);
    user_pick("Controls/Duck/Pad button 1");
    user_send(press);
    user_open(CLEAR_RUNNER);
    user_play(10);
    user_send(press);
    user_wait(1);
    assert_int_equal(user_run()->input.held, ACTION("duck"));
}

TEST(a_reserved_key_is_refused_and_does_not_do_its_job) {
    user_open(CLEAR_RUNNER);
    user_pick("Controls/Jump/Key 1");
    user_tap(KEY_M);
    assert_sees("job of its own");
    assert_string_equal(user_row()->value.text, "Space");
    assert_true(user.asked.mix.effects_volume > 0);
}

TEST(a_conflict_shows_and_the_defaults_have_none) {
    user_open(CLEAR_RUNNER);
    user_pick("Controls");
    assert_false(user_sees("!"));
    user_pick("Jump/Key 1");
    user_tap(KEY_S);
    assert_sees("S (also Duck)");
    user_tap(KEY_ESCAPE);
    assert_sees("Conflict");
    assert_sees("Duck !");
}

static void print_on(Key key, const char *text) {
    user_send((DeviceEvent){.kind = DEVICE_LAYOUT, .key = key, .text = text});
}

TEST(keys_are_labelled_in_the_layout_as_far_as_the_typeface_goes) {
    user_open(CLEAR_RUNNER);
    print_on(KEY_W, "Ц");
    print_on(KEY_S, "س");
    print_on(KEY_P, "З");
    print_on(KEY_M, "Ь");
    user_pick("Help");
    assert_sees("Space, ↑, Ц");
    assert_sees("↓, S");
    assert_sees("Esc, З");
    assert_sees("Mute Ь");
}

TEST(pongs_options_apply_to_the_match_and_to_later_ones) {
    user_open("pong --set pong.first_level=1 --set pong.first_speed=1");
    user_play(100);
    user_pick("Computer/Ball speed");
    assert_sees("Computer Hard");
    user_pick("Resume");
    user_wait_out_countdown();
    user_wait(1);
    assert_sees("Computer: hard");

    user_open("pong");
    assert_sees("Computer: hard");
    user_play(1);
    user_tap(KEY_ESCAPE);
    assert_sees("Ball speed Fast");
    assert_sees("Computer Hard");
    user_open("pong --mode versus");
    user_tap(KEY_ESCAPE);
    assert_false(user_sees("Computer"));
}

TEST(a_resize_keeps_comments_and_what_was_changed_meanwhile) {
    begin_with_settings("[display]\nwindow = 900x540 # mine\ntheme = ink\n");
    user_write(SETTINGS_FILE, "[display]\nwindow = 900x540 # mine\ntheme = dark\n");
    user_send((DeviceEvent){.kind = DEVICE_RESIZE, .x = 700, .y = 300});
    user_wait(1000);
    assert_string_equal(user_read(SETTINGS_FILE),
                        "[display]\nwindow = 700x300 # mine\ntheme = dark\n");
    user_write(SETTINGS_FILE, "[display]\nwindow = 800x400\n");
    user_tap(KEY_M);
    user_close();
    assert_string_equal(user_read(SETTINGS_FILE),
                        "[display]\nwindow = 800x400\n\n[sound]\nmuted = on\n");
}

static void fail_to_save_mute(void) {
    user_write("dino-runner", "a file, where the folder should be");
    user_open(CLEAR_RUNNER);
    user_tap(KEY_M);
    user_wait(1000);
}

TEST(a_failed_save_is_tried_again) {
    fail_to_save_mute();
    assert_int_equal(remove("dino-runner"), 0);
    user_wait(60000);
    assert_non_null(strstr(user_read(SETTINGS_FILE), "muted = on"));
}

TEST(a_save_that_still_fails_at_the_end_is_a_failure) {
    fail_to_save_mute();
    Message why;
    bool saved = app_close(user.app, &why);
    user.app = NULL;
    assert_false(saved);
    assert_non_null(strstr(why.text, "Not a directory"));
}

TEST(a_window_that_was_only_moved_is_nothing_to_warn_of) {
    user_write("dino-runner", "a file, where the folder should be");
    user_open(CLEAR_RUNNER);
    user_send((DeviceEvent){.kind = DEVICE_RESIZE, .x = 700, .y = 300});
    user_wait(1000);
    assert_false(user_sees("Cannot save"));
    user_pick("Quit");
    assert_true(user.asked.quit);
    user_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(settings_apply_at_once_and_are_kept),
        USER_TEST(mute_and_fullscreen_have_keys_that_work_in_play),
        USER_TEST(the_command_line_changes_no_setting),
        USER_TEST(a_dragged_size_is_kept_and_never_fought),
        USER_TEST(a_bad_value_is_named_on_screen_and_costs_no_other),
        USER_TEST(where_nothing_can_be_saved_the_game_says_so_and_plays_on),
        USER_TEST(game_speed_slows_the_clock_and_never_the_physics),
        USER_TEST(sound_cues_play_only_when_asked_for),
        USER_TEST(a_key_can_be_rebound_emptied_and_restored),
        USER_TEST(a_pad_button_can_be_rebound),
        USER_TEST(a_reserved_key_is_refused_and_does_not_do_its_job),
        USER_TEST(a_conflict_shows_and_the_defaults_have_none),
        USER_TEST(keys_are_labelled_in_the_layout_as_far_as_the_typeface_goes),
        USER_TEST(pongs_options_apply_to_the_match_and_to_later_ones),
        USER_TEST(a_resize_keeps_comments_and_what_was_changed_meanwhile),
        USER_TEST(a_failed_save_is_tried_again),
        USER_TEST(a_save_that_still_fails_at_the_end_is_a_failure),
        USER_TEST(a_window_that_was_only_moved_is_nothing_to_warn_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
