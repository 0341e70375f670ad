/* What the app does differently in a browser: a tab that is hidden may never come back. */
#include "support/user.h"

#include <string.h>

#define SAVES "dino-runner/saved-*"
#define RECORDS "dino-runner/record-*"

/* Takes the place of the desktop's. */
Abilities os_abilities(void) {
    return (Abilities){.fullscreen = true};
}

static void hide_tab(void) {
    user_send((DeviceEvent){.kind = DEVICE_HIDDEN});
}

static void play_on(int64_t ms) {
    user_wait(THOUSAND);
    user_pick("Resume");
    user_wait_out_countdown();
    user_wait(ms);
}

/* The files are left as they are at this moment, whatever closing the app would write. */
static void kill_tab_and_open(const char *arguments) {
    os_work_settle(&user.app->session.records.worker);
    user_shell("cp -r dino-runner left");
    user_close();
    user_shell("rm -r dino-runner && mv left dino-runner");
    user_open("%s", arguments);
}

TEST(a_tab_that_is_killed_while_hidden_keeps_its_run_and_settings) {
    user_open(CLEAR_RUNNER);
    user_play(700);
    user_tap(KEY_M);
    hide_tab();
    assert_sees("Paused");
    uint64_t checksum = run_checksum(user_run());
    kill_tab_and_open(CLEAR_RUNNER);
    assert_true(user.app->preferences.muted);
    user_pick("Continue the saved game");
    assert_int_equal(run_checksum(user_run()), checksum);
}

TEST(hiding_again_and_again_leaves_one_copy_which_is_the_latest) {
    user_open("bounce");
    hide_tab();
    assert_int_equal(user_count_files(SAVES), 0);
    user_play(100);
    for (int i = 0; i < 3; i++) {
        hide_tab();
        hide_tab();
        play_on(100);
    }
    hide_tab();
    kill_tab_and_open("bounce");
    assert_int_equal(user_count_files(SAVES), 1);
    user_pick("Continue the saved game");
    assert_int_equal(user_run()->ms, 400);
    assert_false(user.app->session.replay.assists.rehearsed);
}

TEST(a_run_that_was_hidden_ends_as_any_other_and_leaves_no_copy) {
    user_open("runner --mode classic");
    user_play(100);
    hide_tab();
    play_on(0);
    user_lose();
    assert_false(user.app->session.replay.assists.rehearsed);
    assert_int_equal(user.app->session.saved_games.count, 0);
    user_play(100);
    hide_tab();
    user_wait(THOUSAND);
    user_pick("New run");
    user_close();
    assert_int_equal(user_count_files(SAVES), 0);
    assert_int_equal(user_count_files(RECORDS), 2);
}

TEST(saving_a_run_that_was_hidden_keeps_it) {
    user_open("bounce");
    user_play(100);
    hide_tab();
    user_wait(THOUSAND);
    user_pick("Save and continue later");
    user_close();
    assert_int_equal(user_count_files(SAVES), 1);
    assert_int_equal(user_count_files(RECORDS), 0);
}

TEST(a_copy_that_play_has_gone_past_is_a_known_course) {
    user_open("bounce");
    user_play(100);
    hide_tab();
    play_on(100);
    kill_tab_and_open("bounce");
    user_pick("Continue the saved game");
    assert_true(user.app->session.replay.assists.rehearsed);
}

TEST(a_copy_that_cannot_be_saved_is_told_and_the_run_stays) {
    user_open("bounce");
    user_play(100);
    user_limit_disk(10);
    hide_tab();
    user_limit_disk(DISK_HAS_ROOM);
    assert_sees("Cannot save");
    play_on(100);
    assert_int_equal(user_run()->ms, 200);
}

static bool has_row(const char *title) {
    for (int presses = 0; presses < 40; presses++, user_tap(KEY_DOWN))
        if (strcmp(user_row()->title.text, title) == 0) return true;
    return false;
}

TEST(menus_have_only_the_rows_that_a_page_can_act_on) {
    user_open(SHORT_RUNNER);
    user_play(10);
    user_lose();
    user_pick("Settings");
    assert_true(has_row("Fullscreen"));
    assert_false(has_row("Window size") || has_row("Vsync") || has_row("Pad rumble"));
    user_tap(KEY_ESCAPE);
    assert_true(has_row("Help"));
    assert_false(has_row("Quit"));
    user_pick("Records/1.");
    assert_true(has_row("Download its replay"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_tab_that_is_killed_while_hidden_keeps_its_run_and_settings),
        USER_TEST(hiding_again_and_again_leaves_one_copy_which_is_the_latest),
        USER_TEST(a_run_that_was_hidden_ends_as_any_other_and_leaves_no_copy),
        USER_TEST(saving_a_run_that_was_hidden_keeps_it),
        USER_TEST(a_copy_that_play_has_gone_past_is_a_known_course),
        USER_TEST(a_copy_that_cannot_be_saved_is_told_and_the_run_stays),
        USER_TEST(menus_have_only_the_rows_that_a_page_can_act_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
