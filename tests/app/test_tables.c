/* A table holds what its title says. */
#include "support/released.h"
#include "support/user.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LAST_RUN "dino-runner/last.replay"

/* Ends the run, and says which help its replay states. */
static bool ends_with(const char *line) {
    user_tap(KEY_ESCAPE);
    user_pick(user_sees("End this") ? "End this" : "New run");
    return strstr(user_read(user_find_file(LAST_RUN)), line) != NULL;
}

static bool is_marked_after(int64_t ms) {
    user_play(ms);
    return ends_with("rehearsed = 1");
}

TEST(a_chosen_seed_has_a_table_of_its_own) {
    user_open("bounce");
    assert_false(is_marked_after(100));
    user_open("bounce --seed 1");
    assert_true(is_marked_after(100));
    user_pick("Records");
    assert_sees("of 2");
    assert_sees("a known course");
}

TEST(the_result_names_a_table_that_is_not_the_standard_one) {
    released_setup("runner", "classic", 1);
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    assert_sees("a known course");
}

TEST(a_race_is_on_a_known_course_and_the_next_mode_is_not) {
    user_open("runner");
    assert_false(is_marked_after(100));
    user_open("race " LAST_RUN);
    assert_true(is_marked_after(100));
    user_pick("Games/Endless");
    assert_false(is_marked_after(100));
}

TEST(so_is_a_course_that_the_workbench_starts_again) {
    user_open("bounce");
    user_play(100);
    user_tap(KEY_F1);
    user_select("ball_size");
    user_tap(KEY_RIGHT);
    user_pick("Back to config.h");
    user_tap(KEY_F1);
    user_wait(100);
    assert_true(ends_with("rehearsed = 1"));
    assert_false(is_marked_after(100));
}

TEST(only_the_days_own_course_is_a_standard_daily) {
    user_open("runner --mode daily --seed 20270101");
    assert_true(is_marked_after(100));
    user_open("runner --mode daily --seed 20270102");
    assert_false(is_marked_after(100));
    user_open("race " LAST_RUN);
    assert_false(is_marked_after(100));
    test_date_s += DAY_S;
    assert_true(is_marked_after(100));
}

TEST(a_saved_game_is_fresh_once_and_a_copy_of_it_never_again) {
    user_open("bounce");
    user_play(100);
    user_pick("Save and continue later/Continue the saved game");
    user_open("bounce"); /* a look at it is no rehearsal */
    user_shell("cp dino-runner/saved-* copy");
    for (int times = 0; times < 2; times++) {
        user_pick("Continue the saved game");
        user_wait_out_countdown();
        user_wait(100);
        assert_int_equal(ends_with("rehearsed = 1"), times > 0);
        user_shell("cp copy dino-runner/saved-bounce-classic.replay");
    }
}

TEST(a_look_at_the_workbench_is_no_assist_but_its_timing_marks_are) {
    user_open(CLEAR_RUNNER);
    for (int marks = 0; marks <= 1; marks++) {
        user_play(100);
        user_tap(KEY_F1);
        if (marks) user_pick("When to press");
        user_wait(100);
        user_tap(KEY_F1);
        assert_int_equal(ends_with("workbench = 1"), marks);
    }
}

TEST(a_daily_that_waits_over_midnight_gets_the_new_course) {
    for (int waits = 0; waits <= 1; waits++) {
        test_date_s = NOON_S + DAY_S / 2 - 1;
        user_open("runner --mode daily");
        test_date_s++;
        user_wait(2000 * waits);
        assert_false(is_marked_after(100));
        assert_non_null(strstr(user_read(LAST_RUN), "seed = 20270103"));
    }
}

TEST(a_run_is_dated_when_it_begins) {
    user_open("bounce");
    test_date_s = 2000000000;
    user_play(100);
    assert_true(ends_with("date = 2000000000"));
}

TEST(a_daily_row_has_the_date_of_its_course_in_any_time_zone) {
    setenv("TZ", "XXX-14", true);
    tzset();
    user_open("runner --mode daily");
    is_marked_after(100);
    user_pick("Records");
    assert_sees("2027-01-02");
    assert_false(user_sees("2027-01-03"));
}

TEST(picking_the_daily_gives_the_days_course_and_keeps_the_seed_for_the_rest) {
    user_open("runner --seed 77");
    user_pick("Games/Daily");
    user_play(100);
    assert_true(ends_with("seed = 20270102"));
    user_pick("Games/Endless");
    user_play(100);
    assert_true(ends_with("seed = 77\n"));
}

TEST(a_damaged_record_is_not_the_best_and_can_be_erased) {
    user_open(CLEAR_RUNNER);
    is_marked_after(5000);
    assert_sees("BEST");
    user_shell("sed -i 's/^1000 = .\\{8\\}/1000 = 00000000/' dino-runner/record-*");
    user_open(CLEAR_RUNNER);
    assert_false(user_sees("BEST"));
    user_pick("Records");
    assert_sees("Nothing here yet");
    user_pick("Unusable file 1/Keep it");
    assert_int_equal(user_count_files("dino-runner/record-*"), 1);
    user_pick("Unusable file 1/Erase it");
    assert_int_equal(user_count_files("dino-runner/record-*"), 0);
    assert_false(user_sees("Unusable"));
}

TEST(a_saved_game_is_known_once_its_course_has_been_played_in_any_other_way) {
    for (int way = 0; way < 4; way++) {
        user_shell("rm -rf dino-runner");
        user_open("runner --set runner.clear_time=60000");
        user_play(100);
        unsigned long long seed = user.app->session.setup.seed;
        user_pick("Save and continue later/Back to the game");
        user_shell("cp dino-runner/saved-* copy");
        if (way == 0) user_open("runner --mode practice --seed %llu", seed);
        if (way == 1) user_open("race copy");
        if (way >= 2) user_pick("Continue the saved game");
        if (way == 2) user_tap(KEY_F1), user_select("jump_speed"), user_tap(KEY_RIGHT);
        if (way == 3)
            user_pick("End this"), user_shell("cp copy dino-runner/saved-runner-endless.replay");
        user_play(200);
        user_open("runner");
        user_pick("Continue the saved game");
        user_wait_out_countdown();
        user_wait(100);
        assert_true(ends_with("rehearsed = 1"));
    }
}

TEST(a_nudge_that_was_undone_leaves_other_modes_as_they_are) {
    user_open("runner");
    user_tap(KEY_F1);
    user_select("release_gravity");
    user_tap(KEY_RIGHT);
    user_tap(KEY_LEFT);
    user_tap(KEY_F1);
    user_pick("Games/Classic");
    Setup classic = test_setup("runner", "classic", 0);
    assert_memory_equal(&user.app->session.setup.tuning, &classic.tuning, sizeof(Tuning));
}

TEST(a_try_that_stops_short_of_a_saved_game_leaves_it_fresh) {
    user_open("bounce");
    user_play(1000);
    user_pick("Save and continue later/Continue the saved game");
    user_tap(KEY_F1);
    user_select("ball_size");
    user_tap(KEY_RIGHT);
    user_wait(500);
    user_open("bounce");
    user_pick("Continue the saved game");
    user_wait_out_countdown();
    user_wait(100);
    assert_false(ends_with("rehearsed = 1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(a_chosen_seed_has_a_table_of_its_own),
        USER_TEST(the_result_names_a_table_that_is_not_the_standard_one),
        USER_TEST(a_race_is_on_a_known_course_and_the_next_mode_is_not),
        USER_TEST(so_is_a_course_that_the_workbench_starts_again),
        USER_TEST(only_the_days_own_course_is_a_standard_daily),
        USER_TEST(a_saved_game_is_fresh_once_and_a_copy_of_it_never_again),
        USER_TEST(a_look_at_the_workbench_is_no_assist_but_its_timing_marks_are),
        USER_TEST(a_daily_that_waits_over_midnight_gets_the_new_course),
        USER_TEST(a_run_is_dated_when_it_begins),
        USER_TEST(a_daily_row_has_the_date_of_its_course_in_any_time_zone),
        USER_TEST(picking_the_daily_gives_the_days_course_and_keeps_the_seed_for_the_rest),
        USER_TEST(a_damaged_record_is_not_the_best_and_can_be_erased),
        USER_TEST(a_saved_game_is_known_once_its_course_has_been_played_in_any_other_way),
        USER_TEST(a_nudge_that_was_undone_leaves_other_modes_as_they_are),
        USER_TEST(a_try_that_stops_short_of_a_saved_game_leaves_it_fresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
