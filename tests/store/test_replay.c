/* Recording and playing. */
#include "store_test.h"

static Replay replay, other;
static Run run, played;

static void assert_verifies_from_its_file(void) {
    Path path = data_path("a.replay");
    assert_good(replay_write(&replay, path.text, &why) && replay_read(&other, path.text, &why) &&
                replay_verify(&other, &played, &why));
    assert_int_equal(run_checksum(&played), run_checksum(&run));
}

TEST(every_game_and_mode_plays_back_as_it_was_played) {
    for (int g = 0; g < GAME_COUNT; g++)
        for (int m = 0; m < GAMES[g]->mode_count; m++)
            for (int64_t ms = 0; ms < 100000; ms = ms * 30 + 1) {
                play(&replay, &run, setup_new(GAMES[g], &GAMES[g]->modes[m], UINT64_MAX), ms);
                assert_verifies_from_its_file();
            }
}

TEST(the_file_keeps_constants_assists_and_date) {
    Setup setup = ranked_setup();
    test_set(&setup, "lives", "7");
    play(&replay, &run, setup, 3000);
    replay.assists = (Assists){.slowdown = 30, .sound_cues = true, .workbench = true};
    replay.bot = true;
    assert_verifies_from_its_file();
    assert_memory_equal(&other.setup.tuning, &setup.tuning, sizeof(Tuning));
    assert_true(other.bot && other.date_s == NOON_S);
    TableKey key = replay_summary(&other).table;
    assert_holds(table_label(&key).text, "changed constants");
    assert_holds(table_label(&key).text, "70 % speed, sound cues, workbench");
}

TEST(recording_an_hour_of_a_moving_pointer_allocates_nothing) {
    play(&replay, &run, test_setup("dragon", "classic", 1), 0);
    Replay before = replay;
    for (; run.ms < 3600000; replay_record(&replay, &run))
        if (++run.ms % 8 == 0) run.input.pointer_x += UNIT / 10;
    assert_int_equal(replay.change_count, 450000);
    assert_int_equal(replay.change_capacity, before.change_capacity);
    assert_int_equal(replay.check_capacity, before.check_capacity);
}

TEST(a_recording_that_passed_a_limit_is_not_written) {
    play(&replay, &run, test_setup("dragon", "classic", 1), 50);
    run_step(&run, (Input){.pointer_x = (REPLAY_MAX_POINTER + 1) * UNIT});
    replay_record(&replay, &run);
    play_on(&replay, &run, 100);
    assert_refused(replay_write(&replay, data_path("a").text, &why), "stopped at 51 ms");
    assert_int_equal(count_files("a"), 0);
}

TEST(a_recording_too_large_for_a_file_is_shortened_to_a_true_one_that_fits) {
    enum { MAX_SIZE = 200000 };
    play(&replay, &run, test_setup("bounce", "classic", 1), 0);
    while (run.ms < 30000)
        replay_record_hold(&replay, &run, (Input){.held = run.ms % 2}, 1);
    replay_stop(&replay, &run);
    assert_false(replay_shorten(&replay, REPLAY_MAX_SIZE));
    assert_true(replay_shorten(&replay, MAX_SIZE));
    Bytes text;
    assert_good(replay_format(&replay, &text, &why));
    assert_in_range(text.size, MAX_SIZE * 3 / 4, MAX_SIZE);
    assert_good(replay_parse(&other, "short", text.data, text.size, &why) &&
                replay_verify(&other, &played, &why));
    free(text.data);
}

TEST(seeking_anywhere_gives_the_state_that_playing_gives) {
    play(&replay, &run, test_setup("dragon", "classic", 1), 300000);
    Playback quick = {0}, plain = {0};
    playback_begin_opening(&quick, &replay);
    while (!playback_is_done(&quick))
        assert_good(playback_verify_step(&quick, &why) != WORK_FAILED);
    playback_start(&plain, &replay);
    const int64_t stops[] = {150000, 150001, 999, -5, 1172, 1171, 2344, 299999, 400000};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        playback_seek(&quick, stops[i]);
        playback_seek(&plain, stops[i]);
        assert_int_equal(quick.run.ms, clamp(stops[i], 0, 300000));
        assert_int_equal(run_checksum(&quick.run), run_checksum(&plain.run));
    }
    assert_true(playback_is_done(&quick) && playback_step(&quick) == 0);
    assert_int_equal(run_checksum(&quick.run), run_checksum(&run));
    playback_free(&quick);
}

TEST(a_divergence_is_reported_with_its_time) {
    play(&replay, &run, test_setup("bounce", "classic", 1), 9000);
    int index = 0;
    while (replay.changes[index].ms < 4000)
        index++;
    for (; index < replay.change_count; index++)
        replay.changes[index].held ^= test_action(replay.setup.game, "left");
    assert_refused(replay_verify(&replay, &played, &why), "between 4000 and 5000 ms");
}

TEST(every_claim_of_the_result_is_checked) {
    play(&replay, &run, test_setup("pong", "solo", 1), 1500);
    const Result truth = replay.result;
    Result claims[] = {truth, truth, truth, truth, truth};
    claims[0].checksum++;
    claims[1].over = !truth.over;
    claims[2].score++;
    claims[3].division[0] = claims[4].detail[0] = '9';
    const char *causes[] = {"by its end", "by its end", "the score", "counts as", "the result is"};
    for (int i = 0; i < COUNT_OF(claims); i++) {
        replay.result = claims[i];
        assert_refused(replay_verify(&replay, &played, &why), causes[i]);
    }
}

TEST(a_new_constant_that_is_off_keeps_the_table) {
    Setup setup = test_setup("bounce", "classic", 1), later = setup;
    Game game = *setup.game;
    Constant constants[TUNING_MAX] = {{.name = "wind", .unit = COUNT}};
    later.game = &game;
    later.tuning.values[0] = 0;
    for (int i = 0; i < game.constant_count; i++) {
        constants[i + 1] = game.constants[i];
        later.tuning.values[i + 1] = setup.tuning.values[i];
    }
    game.constants = constants;
    game.constant_count++;
    assert_int_equal(rules_hash(&later), rules_hash(&setup));
    later.tuning.values[0] = 1;
    assert_int_not_equal(rules_hash(&later), rules_hash(&setup));
}

TEST(a_run_cannot_claim_to_outlast_its_end) {
    Setup setup = test_setup("pong", "solo", 1);
    test_set(&setup, "win_points", "1");
    test_set(&setup, "win_margin", "1");
    play(&replay, &run, setup, RUN_MAX_MS);
    replay.result.ms++;
    assert_refused(replay_verify(&replay, &played, &why), "the run ends at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_game_and_mode_plays_back_as_it_was_played),
        STORE_TEST(the_file_keeps_constants_assists_and_date),
        STORE_TEST(recording_an_hour_of_a_moving_pointer_allocates_nothing),
        STORE_TEST(a_recording_that_passed_a_limit_is_not_written),
        STORE_TEST(a_recording_too_large_for_a_file_is_shortened_to_a_true_one_that_fits),
        STORE_TEST(seeking_anywhere_gives_the_state_that_playing_gives),
        STORE_TEST(a_divergence_is_reported_with_its_time),
        STORE_TEST(every_claim_of_the_result_is_checked),
        STORE_TEST(a_new_constant_that_is_off_keeps_the_table),
        STORE_TEST(a_run_cannot_claim_to_outlast_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
