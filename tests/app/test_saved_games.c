/* Saved games, and the other things that a player makes: none is lost unless they ask for that. */
#include "support/user.h"

#include <string.h>

#define SAVES "dino-runner/saved-*"

static void save_after(int64_t ms) {
    user_play(ms);
    user_pick("Save and continue later/Back to the game");
}

static void continue_for(int64_t ms) {
    user_pick("Continue the saved game");
    user_wait_out_countdown();
    user_wait(ms);
}

static void assert_saved_at(int64_t ms) {
    user_open("bounce");
    assert_int_equal(user_count_files(SAVES), 1);
    user_pick("Continue the saved game");
    assert_int_equal(user_run()->ms, ms);
}

static void save_and_continue(const Game *game, const Mode *mode) {
    user_open("%s --mode %s", game->name, mode->name);
    user_play(300);
    user_key(KEY_DOWN, true);
    user_send((DeviceEvent){.kind = DEVICE_POINTER, .x = 900, .y = 200});
    user_wait(100);
    Run unbroken = *user_run();
    test_hold(&unbroken, 0, 100);
    user_pick("Save and continue later");
    assert_sees("Saved");

    user_open("%s --mode %s", game->name, mode->name);
    assert_sees("A saved game waits");
    continue_for(100);
    assert_int_equal(run_checksum(user_run()), run_checksum(&unbroken));
    user_pick("End this saved game");
    assert_false(user_sees("A saved game waits"));
    user_pick("Watch the last run");
    user_tap(KEY_END);
    assert_int_equal(run_checksum(&user.app->viewer.playback.run), run_checksum(&unbroken));
    assert_int_equal(user_count_files(SAVES), 0);
}

TEST(every_game_can_be_saved_continued_in_another_launch_and_ended) {
    for (int game = 0; game < GAME_COUNT; game++)
        for (int mode = 0; mode < GAMES[game]->mode_count; mode++)
            save_and_continue(GAMES[game], &GAMES[game]->modes[mode]);
}

enum { WAYS_TO_LEAVE = 7 };

static void leave_by(int way) {
    switch (way) {
    case 0: user_pick("Quit"); break;
    case 1: user_send((DeviceEvent){.kind = DEVICE_QUIT}); break;
    case 2: user_pick("New run"); break;
    case 3: user_pick("Games"), user_tap(KEY_ENTER); break;
    case 4: user_tap(KEY_F1), user_select("ball_size"), user_tap(KEY_RIGHT); break;
    case 5: user_write("tuning.ini", "[bounce]\nball_size = 11\n"), user_wait(100); break;
    default: user_send((DeviceEvent){.kind = DEVICE_DROP, .text = "rival.replay"}); user_tap(KEY_R);
    }
}

TEST(however_a_continued_game_is_left_it_is_saved_again) {
    user_open(CLEAR_RUNNER);
    user_play(10);
    user_open("bounce");
    user_shell("mv dino-runner/last.replay rival.replay");
    save_after(100);
    for (int way = 0; way < WAYS_TO_LEAVE; way++) {
        user_write("tuning.ini", "");
        user_open("bounce --tuning tuning.ini");
        continue_for(100);
        if (way == 5) user_tap(KEY_ESCAPE);
        leave_by(way);
        assert_saved_at(200 + 100 * way);
    }
    assert_int_equal(user_count_files("dino-runner/re*bounce*"), 0);
}

TEST(a_saved_game_goes_when_its_run_is_over_but_not_when_the_bot_ends_it) {
    user_open(SHORT_RUNNER);
    save_after(10);
    user_open(SHORT_RUNNER " --autoplay");
    continue_for(100);
    user_open(SHORT_RUNNER);
    assert_int_equal(user_count_files(SAVES), 2);
    user_shell("rm $(grep -l 'bot = 1' " SAVES ")");
    continue_for(0);
    user_lose();
    assert_int_equal(user_count_files(SAVES), 0);
}

TEST(saves_of_one_seed_in_one_second_are_two_games) {
    user_open("bounce --seed 1");
    save_after(2000);
    user_play(3000);
    user_pick("New run");
    assert_int_equal(user_count_files(SAVES), 1);
    save_after(5000);
    user_pick("Continue a saved game");
    assert_sees("0:02");
    assert_sees("0:05");
    user_tap(KEY_ENTER);
    int64_t ended_ms = user_run()->ms;
    user_pick("End this saved game");
    assert_saved_at(7000 - ended_ms);
}

TEST(two_windows_keep_their_own_saved_games) {
    user_open("bounce");
    user_play(100);
    user_tap(KEY_ESCAPE);
    User first = user;
    user.app = NULL;
    user_open("bounce");
    save_after(200);
    user_close();
    user = first;
    user_pick("Save and continue later");
    assert_int_equal(user_count_files(SAVES), 2);
}

static void play_on_computer(const char *name, int64_t ms) {
    user_shell("mkdir -p %s && mv %s dino-runner", name, name);
    user_open("bounce");
    save_after(ms);
    user_play(ms);
    user_close();
    user_shell("mv dino-runner %s", name);
}

TEST(copying_two_computers_files_either_way_loses_nothing) {
    play_on_computer("here", 100);
    play_on_computer("there", 200);
    user_shell("cp here/* there");
    play_on_computer("here", 300);
    user_shell("cp there/* here && mv here dino-runner && rm -r there");
    user_open("bounce");
    assert_int_equal(user_count_files(SAVES), 3);
    user_pick("Records");
    assert_sees("3 runs");
}

TEST(so_does_copying_the_files_of_1_0_0_once_they_have_been_opened) {
    for (int computer = 1; computer <= 2; computer++) {
        play_on_computer("old", 100 * computer);
        user_shell("cd old && mv saved-* saved-bounce-classic.replay && "
                   "mv history-* $(echo history-* | cut -d- -f1-4 | cut -d. -f1).txt; "
                   "mv ../old ../dino-runner");
        user_open("runner");
        user_close();
        user_shell("mkdir -p both && cp dino-runner/* both && rm -r dino-runner");
    }
    user_shell("mv both dino-runner");
    user_open("bounce");
    assert_int_equal(user_count_files(SAVES), 2);
    user_pick("Records");
    assert_sees("2 runs");
}

TEST(a_save_that_fails_is_tried_again) {
    user_open("bounce");
    user_limit_disk(9);
    user_play(100);
    user_pick("New run");
    assert_int_equal(user_count_files("dino-runner/record-*"), 0);
    user_wait(1);
    assert_sees("Cannot save");
    user_limit_disk(DISK_HAS_ROOM);
    user_wait(10000);
    assert_int_equal(user_count_files("dino-runner/record-*"), 1);
    user_pick("Records");
    assert_sees("1 run");
}

TEST(quitting_asks_while_something_is_unsaved_and_closing_then_fails) {
    user_open("bounce");
    user_limit_disk(0);
    user_play(100);
    user_pick("Quit");
    assert_sees("Quit without saving?");
    user_tap(KEY_ENTER);
    assert_false(user.asked.quit);
    user_pick("Quit/Quit, and lose it");
    assert_true(user.asked.quit);
    Message why;
    assert_false(app_close(user.app, &why));
    user.app = NULL;
    assert_non_null(strstr(why.text, "cannot write"));
}

TEST(the_list_of_games_shows_where_a_saved_one_waits) {
    user_open("pong --mode versus");
    save_after(100);
    user_open("runner");
    assert_false(user_sees("saved game"));
    user_pick("Games");
    assert_sees("Versus saved game");
    user_pick("Versus");
    assert_sees("A saved game waits");
}

TEST(a_damaged_saved_game_is_reported_and_goes_only_when_erased) {
    user_open("bounce");
    save_after(100);
    user_write(user_find_file(SAVES), "[replay]\n");
    user_pick("Continue the saved game");
    assert_sees("cannot be used");
    user_tap(KEY_ENTER);
    assert_string_equal(user_read(user_find_file(SAVES)), "[replay]\n");
    user_pick("Unreadable/Erase it");
    assert_int_equal(user_count_files(SAVES), 0);
    assert_false(user_sees("Continue the"));
}

TEST(closing_the_window_asks_once_while_something_is_unsaved) {
    user_open("bounce");
    user_limit_disk(0);
    user_play(100);
    for (int times = 0; times < 2; times++) {
        user_send((DeviceEvent){.kind = DEVICE_CLOSE});
        assert_sees("Quit without saving?");
        assert_int_equal(user.asked.quit, times > 0);
    }
}

TEST(closing_the_window_in_mid_run_ends_that_run_and_begins_no_other) {
    user_open("bounce");
    user_play(100);
    user_send((DeviceEvent){.kind = DEVICE_CLOSE});
    user_wait(1);
    user_close();
    assert_int_equal(user_count_files("dino-runner/record-*"), 1);
    assert_non_null(strstr(user_read("dino-runner/last.replay"), "\nms = 100\n"));
}

TEST(a_game_that_could_not_be_saved_is_saved_when_it_is_left) {
    user_open("bounce");
    user_play(100);
    user_limit_disk(0);
    user_pick("Save and continue later");
    assert_sees("Cannot save");
    user_limit_disk(DISK_HAS_ROOM);
    assert_saved_at(100);
}

TEST(quitting_asks_about_edits_that_cannot_be_saved_too) {
    user_open("bounce");
    user_tap(KEY_F1);
    user_select("ball_size");
    user_tap(KEY_RIGHT);
    user_limit_disk(0);
    user_send((DeviceEvent){.kind = DEVICE_CLOSE});
    assert_sees("Quit without saving?");
}

TEST(an_edit_in_a_continued_game_costs_no_earlier_edit) {
    user_open("bounce");
    save_after(100);
    for (int edits = 0; edits < 2; edits++) {
        if (edits == 1) continue_for(10);
        user_tap(KEY_F1);
        user_select(edits ? "ball_speed" : "ball_size");
        user_tap(KEY_RIGHT);
        user_tap(KEY_F1);
    }
    user_close();
    const char *saved = user_read("dino-runner/bounce-1.ini");
    assert_true(strstr(saved, "ball_size") && strstr(saved, "ball_speed"));
}

TEST(a_copy_that_was_made_while_the_game_ran_replaces_nothing) {
    user_open("bounce");
    for (int runs = 1; runs <= 3; runs++) {
        user_play(100 * runs);
        user_pick("New run");
        if (runs == 1) user_shell("rm -rf copy && cp -r dino-runner copy");
    }
    user_shell("cp copy/* dino-runner && rm -r copy");
    user_pick("Records");
    assert_sees("3 runs");
}

TEST(a_saved_game_of_1_0_0_stays_one_however_often_it_is_copied_in) {
    user_open("bounce");
    save_after(100);
    user_shell("mv " SAVES " old.replay");
    for (int copies = 0; copies < 2; copies++) {
        user_shell("cp old.replay dino-runner/saved-bounce-classic.replay");
        assert_saved_at(100);
    }
}

TEST(a_game_that_another_window_has_taken_up_is_not_called_damaged) {
    user_open("bounce");
    save_after(100);
    user_tap(KEY_ESCAPE);
    user_shell("mv " SAVES " dino-runner/saved-bounce-classic-2.replay");
    user_pick("Continue the saved game");
    assert_sees("another window");
    user_pick("Continue the saved game");
    assert_int_equal(user_run()->ms, 100);
}

TEST(a_game_that_was_saved_before_its_first_tick_can_be_ended) {
    user_open("bounce");
    save_after(0);
    user_pick("Continue the saved game");
    user_pick("End this saved game");
    assert_int_equal(user_count_files(SAVES), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(every_game_can_be_saved_continued_in_another_launch_and_ended),
        USER_TEST(however_a_continued_game_is_left_it_is_saved_again),
        USER_TEST(a_saved_game_goes_when_its_run_is_over_but_not_when_the_bot_ends_it),
        USER_TEST(saves_of_one_seed_in_one_second_are_two_games),
        USER_TEST(two_windows_keep_their_own_saved_games),
        USER_TEST(copying_two_computers_files_either_way_loses_nothing),
        USER_TEST(so_does_copying_the_files_of_1_0_0_once_they_have_been_opened),
        USER_TEST(a_save_that_fails_is_tried_again),
        USER_TEST(quitting_asks_while_something_is_unsaved_and_closing_then_fails),
        USER_TEST(the_list_of_games_shows_where_a_saved_one_waits),
        USER_TEST(a_damaged_saved_game_is_reported_and_goes_only_when_erased),
        USER_TEST(closing_the_window_asks_once_while_something_is_unsaved),
        USER_TEST(closing_the_window_in_mid_run_ends_that_run_and_begins_no_other),
        USER_TEST(a_game_that_could_not_be_saved_is_saved_when_it_is_left),
        USER_TEST(quitting_asks_about_edits_that_cannot_be_saved_too),
        USER_TEST(an_edit_in_a_continued_game_costs_no_earlier_edit),
        USER_TEST(a_copy_that_was_made_while_the_game_ran_replaces_nothing),
        USER_TEST(a_saved_game_of_1_0_0_stays_one_however_often_it_is_copied_in),
        USER_TEST(a_game_that_another_window_has_taken_up_is_not_called_damaged),
        USER_TEST(a_game_that_was_saved_before_its_first_tick_can_be_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
