/* Nothing already saved is lost, whatever happens to a save. Each save runs in a child process,
 * where stand-ins for the system's calls can kill it or fail it at any step. The file that includes
 * this has those, and starts the children. */
#pragma once

#include "store_test.h"

#include "dino/settings.h"

/* Those before MANY_RUNS are one save, and the trouble that it meets. */
typedef enum Errand { KILLED, DISK_FULL, SIZE_LIMIT, READ_ONLY, MANY_RUNS, MANY_SETTINGS } Errand;
enum { SAVED, REPORTED, NOT_REACHED, DIED };

/* A child exits with what run_errand() gives. */
typedef intptr_t Child;
static Child start_child(Errand errand, int number);
static int wait_for(Child child);

static Errand trouble = MANY_RUNS;
static int steps_left;

/* A stand-in asks this before its step. */
static bool trouble_strikes(void) {
    return trouble <= DISK_FULL && steps_left-- <= 0;
}

/* Suspends a game and finishes it with the score 55. */
static int save_in_trouble(Errand kind, int step) {
    Replay replay = run_scoring(ranked_setup(), 55);
    trouble = kind;
    steps_left = step;
    Records records = {0};
    saved_game_queue(&records, &replay, NULL);
    int rank = records_finish(&records, &replay, NULL).rank;
    bool saved = os_work_wait(&records.worker, &why);
    if (rank != 6 || (kind <= DISK_FULL && steps_left >= 0)) return NOT_REACHED;
    return saved ? SAVED : REPORTED;
}

enum { WINDOWS = 4, RUNS_EACH = 40 };

static int finish_many(int window) {
    Records records = {0};
    Replay replay = run_scoring(ranked_setup(), 0);
    records.launch_id = (uint64_t)window + 1;
    for (int i = 0; i < RUNS_EACH; i++) {
        replay.result.score = i * WINDOWS + window + 1;
        records_finish(&records, &replay, NULL);
    }
    return os_work_wait(&records.worker, &why) ? SAVED : REPORTED;
}

/* Counts one volume up, and fails if the file ever lacks the last value that it saved. */
static int count_up(bool music) {
    Settings mine = settings_defaults(), found;
    for (int volume = 0; volume <= 100; volume++) {
        Settings before = mine;
        *(music ? &mine.music_volume : &mine.effects_volume) = volume;
        if (!settings_save(&before, &mine, &why) || !settings_load(&found, &why) ||
            (music ? found.music_volume : found.effects_volume) != volume)
            return REPORTED;
    }
    return SAVED;
}

static int run_errand(Errand errand, int number) {
    if (errand == MANY_SETTINGS) return count_up(number);
    return errand == MANY_RUNS ? finish_many(number) : save_in_trouble(errand, number);
}

static int try_save(Errand kind, int step) {
    return wait_for(start_child(kind, step));
}

static void assert_whole(const char *path) {
    Replay replay = {0};
    assert_good(replay_read(&replay, path, &why));
    assert_false(replay.edited);
    replay_free(&replay);
}

static bool check_file(void *context, const char *name, const char *path, Message *cause) {
    (void)context, (void)name, (void)cause;
    assert_whole(path);
    return true;
}

/* The table is the old one or the new one, and every file is whole. Says which. */
static bool new_record_is_in(void) {
    RecordTables all = list_all();
    assert_true(all.damaged_count == 0 && all.tables[0].best_count == RECORDS_KEPT);
    const Summary *best = all.tables[0].best;
    bool is_in = best[5].result.score == 55;
    for (int i = 0; i < RECORDS_KEPT - is_in; i++)
        assert_int_equal(best[i + (is_in && i >= 5)].result.score, 100 - 10 * i);
    record_tables_free(&all);
    assert_good(os_list(FOLDER_DATA, "record-*", check_file, NULL, &why) &&
                os_list(FOLDER_DATA, "saved-*", check_file, NULL, &why));
    assert_whole(data_path(LAST_RUN_NAME).text);
    assert_in_range(count_history(ranked_key()), RECORDS_KEPT, RECORDS_KEPT + 1);
    return is_in;
}

static void try_every_step(Errand kind) {
    int step = 0;
    for (int outcome = SAVED; outcome != NOT_REACHED; step++) {
        store_reset(NULL);
        fill_table();
        outcome = try_save(kind, step);
        bool is_in = new_record_is_in();
        assert_true(is_in || outcome == (kind == KILLED ? DIED : REPORTED));
        if (kind == DISK_FULL) assert_int_equal(count_files(".dino"), 0);
        assert_int_equal(finish(run_scoring(ranked_setup(), 500)).rank, 1);
        assert_int_equal(count_files("record-"), RECORDS_KEPT);
    }
    print_message("%d steps\n", step - 1);
    assert_true(step > 20);
}

TEST(a_kill_at_any_step_loses_nothing) {
    try_every_step(KILLED);
}

TEST(a_disk_that_fills_at_any_step_loses_nothing_and_is_reported) {
    try_every_step(DISK_FULL);
}

TEST(windows_that_finish_at_once_lose_nothing) {
    Child children[WINDOWS];
    for (int i = 0; i < WINDOWS; i++)
        children[i] = start_child(MANY_RUNS, i);
    for (int i = 0; i < WINDOWS; i++)
        assert_int_equal(wait_for(children[i]), SAVED);
    RecordTables all = list_all();
    assert_true(all.damaged_count == 0 && all.tables[0].best_count == RECORDS_KEPT);
    for (int i = 0; i < RECORDS_KEPT; i++)
        assert_int_equal(all.tables[0].best[i].result.score, WINDOWS * RUNS_EACH - i);
    assert_int_equal(count_history(ranked_key()), WINDOWS * RUNS_EACH);
    assert_whole(data_path(LAST_RUN_NAME).text);
    record_tables_free(&all);
}

TEST(two_windows_that_save_at_once_keep_each_others_settings) {
    Child one = start_child(MANY_SETTINGS, false), other = start_child(MANY_SETTINGS, true);
    assert_int_equal(wait_for(one), SAVED);
    assert_int_equal(wait_for(other), SAVED);
    Settings settings;
    assert_good(settings_load(&settings, &why));
    assert_int_equal(settings.music_volume + settings.effects_volume, 200);
}

#define DURABILITY_TESTS                                                         \
    STORE_TEST(a_kill_at_any_step_loses_nothing),                                \
        STORE_TEST(a_disk_that_fills_at_any_step_loses_nothing_and_is_reported), \
        STORE_TEST(windows_that_finish_at_once_lose_nothing),                    \
        STORE_TEST(two_windows_that_save_at_once_keep_each_others_settings)
