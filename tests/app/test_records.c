/* Records, replays and ghosts, as their screens offer them. */
#include "support/user.h"

#include <string.h>

#define LAST_RUN "dino-runner/last.replay"

/* Leaves a run of that length, and returns its score. */
static int64_t play_and_leave(int64_t ms) {
    user_play(ms);
    int64_t score = run_standing(user_run()).score;
    user_pick("New run");
    os_work_settle(&user.app->session.records.worker);
    return score;
}

static void drop(const char *path) {
    user_send((DeviceEvent){.kind = DEVICE_DROP, .text = path});
}

static const Run *watched(void) {
    assert_true(user.app->viewer.open);
    return &user.app->viewer.playback.run;
}

static void assert_sees_place(int place, int64_t score) {
    assert_sees(label("%d. %lld ", place, (long long)score).text);
}

TEST(runs_are_ranked_and_closing_the_app_ends_one) {
    user_open(CLEAR_RUNNER);
    user_pick("Records");
    assert_sees("Nothing here yet");
    user_tap(KEY_P);
    int64_t third = play_and_leave(2000);
    int64_t first = play_and_leave(9000);
    user_play(5000);
    int64_t second = run_standing(user_run()).score;
    user_open(CLEAR_RUNNER);
    assert_sees(label("BEST %05lld", (long long)first).text);
    user_pick("Records");
    assert_sees_place(1, first);
    assert_sees_place(2, second);
    assert_sees_place(3, third);
}

TEST(the_last_run_verifies_to_the_score_that_was_shown) {
    user_open(SHORT_RUNNER);
    user_play(1);
    user_lose();
    os_work_settle(&user.app->session.records.worker);
    Replay replay = {0};
    Run run;
    Message why;
    assert_true(replay_read(&replay, LAST_RUN, &why) && replay_verify(&replay, &run, &why));
    assert_sees(label(" %lld A first record", (long long)run_standing(&run).score).text);
    replay_free(&replay);
}

TEST(only_a_better_run_is_cheered) {
    user_open(SHORT_RUNNER);
    for (int runs = 1; runs <= 2; runs++) {
        user_play(1);
        user_lose();
        assert_sees(runs == 1 ? "New best" : "Game over");
        assert_int_equal(user.heard[SOUND_NEW_BEST], 1);
    }
}

TEST(a_result_counts_what_another_window_recorded_during_the_run) {
    const char *const launches[] = {SHORT_RUNNER, "runner --mode daily"};
    for (int i = 0; i < COUNT_OF(launches); i++) {
        user_open("%s", launches[i]);
        user_play(1);
        User first = user;
        user.app = NULL;
        user_open("%s", launches[i]);
        user_play(1);
        user_play_by_hand(30000);
        int64_t better = run_standing(user_run()).score;
        user_close();
        user = first;
        user_lose();
        assert_int_equal(user.app->session.placing.rank, 2);
        assert_false(user.app->session.placing.best_of_day);
        assert_sees(label("Best %lld", (long long)better).text);
        assert_int_equal(user.heard[SOUND_NEW_BEST], 0);
    }
}

TEST(a_moment_of_help_keeps_a_run_apart) {
    user_open(CLEAR_RUNNER);
    int64_t unaided = play_and_leave(2000);
    user_play(9000);
    for (int i = 0; i < 2; i++) {
        user_pick("Settings/Sound cues");
        user_tap(KEY_P);
        user_wait_out_countdown();
        user_wait(1);
    }
    user_pick("New run");
    user_pick("Records");
    assert_sees_place(1, unaided);
    assert_false(user_sees("2. "));
    user_pick("Table");
    assert_sees("sound cues");
}

TEST(the_score_to_beat_follows_the_assists) {
    user_open(CLEAR_RUNNER);
    play_and_leave(2000);
    for (int cues = 1; cues >= 0; cues--) {
        user_pick("Settings/Sound cues");
        user_tap(KEY_P);
        assert_int_equal(user_sees("BEST"), !cues);
    }
}

TEST(a_key_that_is_held_as_a_replay_opens_does_not_stick_in_the_menu) {
    user_open(CLEAR_RUNNER);
    play_and_leave(2000);
    user_tap(KEY_ESCAPE);
    user_key(KEY_DOWN, true);
    Rect row = screen_find(user_look(), "Watch the last run")->place;
    user_click(CLICK_LEFT, row.x, row.y);
    user_key(KEY_DOWN, false);
    int moves = user.heard[SOUND_MENU_MOVE];
    user_wait(1000);
    assert_true(watched()->ms > 0);
    assert_int_equal(user.heard[SOUND_MENU_MOVE], moves);
}

TEST(the_bot_and_practice_set_no_records) {
    user_open("--autoplay");
    user_wait(3000);
    assert_true(user_run()->ms > 0);
    user_open("runner --mode practice");
    play_and_leave(3000);
    user_pick("Records");
    assert_sees("Nothing here yet");
}

TEST(erasing_asks_first_and_the_safe_answer_comes_first) {
    user_open(CLEAR_RUNNER);
    int64_t score = play_and_leave(2000);
    user_pick("Records/Erase");
    user_tap(KEY_ENTER);
    assert_sees_place(1, score);
    user_pick("Erase/Erase them");
    assert_sees("Nothing here yet");
    assert_false(user_sees("BEST"));
}

TEST(a_replay_can_be_paused_sped_up_and_sought) {
    user_open(CLEAR_RUNNER);
    user_play(20000);
    uint64_t at_end = run_checksum(user_run());
    user_pick("New run");
    user_pick("Records/1./Watch it");
    user_wait(1000);
    assert_true(user.asked.window.keep_awake);
    user_tap(KEY_SPACE);
    user_wait(1000);
    assert_int_equal(watched()->ms, 1000);
    user_tap(KEY_SPACE);
    user_tap(KEY_UP);
    user_wait(1000);
    assert_sees("2×");
    assert_sees("0:03");
    user_tap(KEY_RIGHT);
    assert_sees("0:08");
    user_tap(KEY_END);
    assert_int_equal(run_checksum(watched()), at_end);
    user_tap(KEY_HOME);
    assert_int_equal(watched()->ms, 0);
    user_tap(KEY_ESCAPE);
    assert_sees("Watch it");
}

TEST(dragging_the_time_line_seeks_until_focus_is_lost) {
    user_open(CLEAR_RUNNER);
    play_and_leave(20000);
    user_open("replay " LAST_RUN);
    Area line = viewer_bar(user.window).line;
    int zoom = world_scale_ui_zoom(user.window);
    user_send((DeviceEvent){
        .kind = DEVICE_CLICK, .down = true, .x = (int)line.x * zoom, .y = (int)line.y * zoom});
    user_send((DeviceEvent){.kind = DEVICE_POINTER, .x = (int)(line.x + line.w / 2) * zoom});
    assert_in_range(watched()->ms, 9500, 10500);
    user_send((DeviceEvent){.kind = DEVICE_FOCUS});
    assert_int_equal(user.asked.activity, ACTIVITY_AWAY);
}

TEST(a_dropped_file_plays_over_the_paused_run_and_a_bad_one_costs_nothing) {
    user_write("notes.txt", "not a replay\n");
    user_open("bounce");
    play_and_leave(3000);
    user_open(CLEAR_RUNNER);
    user_play(100);
    drop(LAST_RUN);
    user_wait(500);
    assert_string_equal(watched()->game->name, "bounce");
    drop("notes.txt");
    assert_sees("notes.txt");
    assert_int_equal(watched()->ms, 500);
    user_tap(KEY_R);
    assert_sees("no ghost");
    user_tap(KEY_ESCAPE);
    assert_sees("Paused");
    assert_int_equal(user_run()->ms, 100);
}

TEST(a_race_is_on_the_ghosts_course_each_time) {
    user_open("runner --mode classic");
    user_play(1);
    user_lose();
    uint64_t seed = user.app->session.setup.seed;
    user_open("race " LAST_RUN);
    assert_sees("The ghost scored");
    for (int races = 0; races < 2; races++) {
        user_play(1);
        user_lose();
        assert_sees("Level with the ghost");
        assert_int_equal(user.app->session.setup.seed, seed);
        assert_int_equal(run_checksum(&user.app->session.ghost.run), run_checksum(user_run()));
    }
    user_pick("Games/Endless");
    assert_null(user.app->session.ghost.replay);
    user_pick("Records/1./Race");
    assert_sees("Race · Press any key");
}

TEST(daily_shows_the_days_best_as_a_ghost) {
    user_open("runner --mode daily --seed 20270102");
    assert_null(user.app->session.ghost.replay);
    play_and_leave(1000);
    user_play(500);
    assert_int_equal(user.app->session.ghost.run.ms, 500);
    user_open("runner --mode daily --seed 20270103");
    assert_null(user.app->session.ghost.replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(runs_are_ranked_and_closing_the_app_ends_one),
        USER_TEST(the_last_run_verifies_to_the_score_that_was_shown),
        USER_TEST(only_a_better_run_is_cheered),
        USER_TEST(a_result_counts_what_another_window_recorded_during_the_run),
        USER_TEST(a_moment_of_help_keeps_a_run_apart),
        USER_TEST(the_score_to_beat_follows_the_assists),
        USER_TEST(a_key_that_is_held_as_a_replay_opens_does_not_stick_in_the_menu),
        USER_TEST(the_bot_and_practice_set_no_records),
        USER_TEST(erasing_asks_first_and_the_safe_answer_comes_first),
        USER_TEST(a_replay_can_be_paused_sped_up_and_sought),
        USER_TEST(dragging_the_time_line_seeks_until_focus_is_lost),
        USER_TEST(a_dropped_file_plays_over_the_paused_run_and_a_bad_one_costs_nothing),
        USER_TEST(a_race_is_on_the_ghosts_course_each_time),
        USER_TEST(daily_shows_the_days_best_as_a_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
