#include "store_test.h"

static Path path_of(const Summary *record) {
    return data_path(record_name(record).text);
}

TEST(a_table_keeps_the_ten_best_and_the_history_keeps_all) {
    fill_table();
    assert_int_equal(finish(run_scoring(ranked_setup(), 55)).rank, 6);
    assert_int_equal(finish(run_scoring(ranked_setup(), 5)).rank, 0);
    Replay tie = run_scoring(ranked_setup(), 100);
    tie.date_s++;
    assert_int_equal(finish(tie).rank, 2);

    RecordTables all = list_all();
    assert_true(all.table_count == 1 && all.damaged_count == 0);
    const int scores[RECORDS_KEPT] = {100, 100, 90, 80, 70, 60, 55, 50, 40, 30};
    for (int i = 0; i < RECORDS_KEPT; i++)
        assert_int_equal(all.tables[0].best[i].result.score, scores[i]);
    assert_int_equal(count_files("record-"), RECORDS_KEPT);
    assert_int_equal(count_history(ranked_key()), 13);
    record_tables_free(&all);
}

TEST(assists_constants_and_divisions_have_tables_of_their_own) {
    fill_table();
    Replay runs[5];
    Setup tweaked = ranked_setup();
    test_set(&tweaked, "lives", "7");
    for (int i = 0; i < COUNT_OF(runs); i++)
        runs[i] = run_scoring(i == 0 ? tweaked : ranked_setup(), 999);
    runs[1].assists.slowdown = 10;
    runs[2].assists.sound_cues = true;
    runs[3].assists.workbench = true;
    snprintf(runs[4].result.division, sizeof runs[4].result.division, "hard");
    for (int i = 0; i < COUNT_OF(runs); i++)
        assert_int_equal(finish(runs[i]).rank, 1);

    RecordTables all = list_all();
    assert_int_equal(all.table_count, 6);
    assert_int_equal(count_files("record-"), RECORDS_KEPT + 5);
    TableKey key = ranked_key();
    assert_good(records_erase(&(Records){0}, &key, &why));
    assert_int_equal(count_files("record-"), 5);
    assert_int_equal(count_files("history-"), 5);
    record_tables_free(&all);
}

TEST(bots_and_unranked_modes_leave_only_the_last_run) {
    Records records = {0};
    Path path;
    assert_refused(records_last_path(&records, &path, &why), "no run");
    Replay by_bot = run_scoring(ranked_setup(), 5);
    by_bot.bot = true;
    assert_int_equal(finish(by_bot).rank, 0);
    assert_int_equal(finish(run_scoring(test_setup("runner", "practice", 1), 7)).rank, 0);
    assert_int_equal(count_files("record-") + count_files("history-"), 0);
    Summary last;
    assert_good(records_last_path(&records, &path, &why) && summary_read(&last, path.text, &why));
    assert_int_equal(last.result.score, 7);
}

static Replay daily_run(int date_day, int seed_day, int64_t score) {
    Replay replay = run_scoring(test_setup("runner", "daily", 20270102 + seed_day), score);
    replay.date_s += date_day * DAY_S;
    return replay;
}

TEST(each_day_keeps_its_best_but_only_from_its_own_seed) {
    for (int day = 0; day < 12; day++)
        assert_true(finish(daily_run(day, day, 100 - day)).best_of_day);
    Placing better = finish(daily_run(11, 11, 90)), stray = finish(daily_run(11, 10, 500));
    assert_true(better.best_of_day && better.rank == 0);
    assert_true(!stray.best_of_day && stray.rank == 1);
    assert_false(finish(daily_run(11, 11, 1)).best_of_day);

    RecordTables all = list_all();
    const Table *table = all.tables;
    assert_int_equal(table->day_count, 12);
    assert_true(table->days[0].seed == 20270113 && table->days[0].result.score == 90);
    assert_int_equal(table->days[1].result.score, 90);
    assert_int_equal(count_files("record-"), 13);
    assert_int_equal(best_score(table->key, 20270113), 90);
    assert_int_equal(best_score(table->key, 20270114), -1);
    record_tables_free(&all);
}

TEST(a_record_counts_at_once_and_its_path_is_there_when_asked_for) {
    Records records = {0};
    Replay replay = run_scoring(ranked_setup(), 70);
    TableKey key = ranked_key();
    Summary best;
    Path path;
    assert_false(records_best(&records, &key, 0, &best));
    records_finish(&records, &replay, NULL);
    replay.result.score = 60;
    assert_int_equal(records_finish(&records, &replay, NULL).rank, 2);
    assert_true(records_best(&records, &key, 0, &best));
    assert_good(records_path(&records, &best, &path, &why) &&
                replay_read(&replay, path.text, &why));
    assert_int_equal(replay.result.score, 70);
    assert_good(records_erase(&records, &key, &why) && records_flush(&records, &why));
    assert_false(records_best(&records, &key, 0, &best));
    assert_good(records_close(&records, &why));
    replay_free(&replay);
}

TEST(damaged_files_are_reported_count_for_nothing_and_go_only_when_erased) {
    fill_table();
    RecordTables before = list_all();
    const Summary *best = before.tables[0].best;
    edit_file(path_of(&best[9]).text, "score =", "score = 99999");
    edit_file(path_of(&best[0]).text, "format =", "format = 3");
    edit_file(path_of(&best[1]).text, "[end]", "");
    edit_file(path_of(&best[2]).text, "1000 =", "1000 = 00000000");
    uint64_t stamp = os_stamp(path_of(&best[0]).text);
    for (int score = 1; score <= 4; score++)
        finish(run_scoring(ranked_setup(), score));
    assert_int_equal(count_files("record-"), RECORDS_KEPT + 4);

    RecordTables after = list_all();
    assert_int_equal(after.damaged_count, 4);
    assert_int_equal(after.tables[0].best[0].result.score, 70);
    assert_int_equal(best_score(ranked_key(), 0), 70);
    assert_good(records_erase(&(Records){0}, &best->table, &why));
    assert_int_equal(count_files("record-"), 1); /* the newer version's */
    assert_int_equal(os_stamp(path_of(&best[0]).text), stamp);
    record_tables_free(&before);
    record_tables_free(&after);
}

static SavedGames *saved_games_of(Setup setup) {
    static SavedGames list;
    saved_games_list(&(Records){0}, setup.game, setup.mode, &list);
    return &list;
}

TEST(a_saved_game_continues_and_goes_only_when_its_own_run_ends) {
    for (int g = 0; g < GAME_COUNT; g++) {
        const Setup setup = setup_new(GAMES[g], GAMES[g]->modes, 3);
        Records records = {0};
        Replay replay = {0}, resumed = {0};
        Run run, run_again;
        assert_int_equal(saved_games_of(setup)->count, 0);
        play(&replay, &run, setup, 300);
        assert_good(saved_game_write(&records, &replay, NULL, &(FileName){{0}}, &why));
        finish(run_scoring(setup, 1));
        assert_int_equal(saved_games_of(setup)->count, 1);

        FileName name = saved_games_of(setup)->games->name;
        assert_good(replay_read(&resumed, data_path(name.text).text, &why) &&
                    replay_verify(&resumed, &run_again, &why) &&
                    saved_game_can_go_on(&resumed, setup.mode, &why));
        replay_resume(&resumed, &run_again);
        play_on(&replay, &run, 6000);
        play_on(&resumed, &run_again, 6000);
        assert_int_equal(resumed.result.checksum, replay.result.checksum);
        assert_good(replay_verify(&resumed, &run, &why));
        records_finish(&records, &resumed, &name);
        assert_good(records_close(&records, &why));
        assert_int_equal(saved_games_of(setup)->count, 0);
        replay_free(&replay);
        replay_free(&resumed);
    }
}

TEST(the_latest_saved_games_are_listed_and_the_rest_wait) {
    Replay replay = run_scoring(ranked_setup(), 0);
    for (int i = 0; i < SAVED_GAMES_LISTED + 2; i++, replay.date_s++)
        assert_good(saved_game_write(&(Records){0}, &replay, NULL, &(FileName){{0}}, &why));
    const SavedGames *list = saved_games_of(ranked_setup());
    assert_int_equal(list->count, SAVED_GAMES_LISTED);
    for (int i = 0; i < list->count; i++)
        assert_int_equal(list->games[i].summary.date_s, replay.date_s - 1 - i);
    assert_int_equal(count_files("saved-"), SAVED_GAMES_LISTED + 2);
    replay_free(&replay);
}

TEST(a_copied_record_is_named_a_padded_one_counts_and_other_files_are_passed_over) {
    Replay replay = run_scoring(ranked_setup(), 5);
    Summary run = replay_summary(&replay);
    finish(replay);
    Path path = data_path(record_name(&run).text);
    Bytes text = contents(path.text);
    put_file(data_path("record-copy.replay").text, text.data);
    put_file(data_path("record-notes.txt").text, "mine");
    free(text.data);
    RecordTables all = list_all();
    assert_true(all.table_count == 1 && all.tables->best_count == 1 && all.damaged_count == 1);
    assert_holds(all.damaged->cause.text, "renamed or copied");
    record_tables_free(&all);

    char padded[sizeof(FileEnds)];
    snprintf(padded, sizeof padded, "over = 0 # %01024d", 0);
    edit_file(path.text, "over =", padded);
    assert_int_equal(best_score(ranked_key(), 0), 5);
}

TEST(erasing_a_table_spares_the_others) {
    Records records = {0};
    Replay erased = run_scoring(ranked_setup(), 5), spared = run_scoring(ranked_setup(), 6);
    spared.assists.sound_cues = true;
    records_finish(&records, &erased, NULL);
    records_finish(&records, &spared, NULL);
    TableKey erased_key = ranked_key(), spared_key = replay_summary(&spared).table;
    assert_good(records_erase(&records, &erased_key, &why) && records_flush(&records, &why));
    Summary best;
    assert_false(records_best(&records, &erased_key, 0, &best));
    assert_true(records_best(&records, &spared_key, 0, &best) && best.result.score == 6);
    assert_int_equal(count_history(spared_key), 1);
    assert_good(records_close(&records, &why));
    replay_free(&erased);
    replay_free(&spared);
}

TEST(a_saved_game_of_another_mode_is_not_continued) {
    const Setup setup = ranked_setup();
    Replay replay = run_scoring(test_setup("dragon", "classic", 1), 0);
    assert_refused(saved_game_can_go_on(&replay, setup.mode, &why), "another game or mode");
    replay_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_table_keeps_the_ten_best_and_the_history_keeps_all),
        STORE_TEST(assists_constants_and_divisions_have_tables_of_their_own),
        STORE_TEST(bots_and_unranked_modes_leave_only_the_last_run),
        STORE_TEST(each_day_keeps_its_best_but_only_from_its_own_seed),
        STORE_TEST(a_record_counts_at_once_and_its_path_is_there_when_asked_for),
        STORE_TEST(damaged_files_are_reported_count_for_nothing_and_go_only_when_erased),
        STORE_TEST(a_saved_game_continues_and_goes_only_when_its_own_run_ends),
        STORE_TEST(the_latest_saved_games_are_listed_and_the_rest_wait),
        STORE_TEST(a_copied_record_is_named_a_padded_one_counts_and_other_files_are_passed_over),
        STORE_TEST(erasing_a_table_spares_the_others),
        STORE_TEST(a_saved_game_of_another_mode_is_not_continued),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
