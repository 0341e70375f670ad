/* A data folder of the test's own, and runs to put in it. */
#pragma once

#include "games/random_player.h"
#include "support/test.h"
#include "support/typed_file.h"

#include "dino/history.h"
#include "dino/saved_game.h"
#include "store/data_files.h"

#define STORE_TEST(name) cmocka_unit_test_setup(name, store_reset)
#define assert_good(call) require((call), __FILE__, __LINE__)
#define assert_refused(call, words) (assert_false(call), assert_holds(why.text, words))

static Message why;

static inline void require(bool good, const char *file, int line) {
    if (good) return;
    fail_msg("%s:%d: %s", file, line, why.text);
    abort(); /* tells the analyser that fail_msg() does not return */
}

static inline int store_reset(__attribute__((unused)) void **state) {
    typed_folder_make();
    typed_folder_remove(typed_path("dino-runner"));
    return 0;
}

static inline Path data_path(const char *name) {
    Path path;
    assert_good(os_make_folder(FOLDER_DATA, &why));
    assert_good(os_path(FOLDER_DATA, name, &path, &why));
    return path;
}

static inline Bytes contents(const char *path) {
    Bytes bytes;
    assert_good(os_read(path, REPLAY_MAX_SIZE, &bytes, &why));
    return bytes;
}

static inline void put_file(const char *path, const char *text) {
    assert_good(os_write(path, text, strlen(text), &why));
}

static inline void assert_file_holds(const char *path, const char *text) {
    Bytes bytes = contents(path);
    assert_string_equal(bytes.data, text);
    free(bytes.data);
}

/* A copy of the text in which the first line that begins with `start` is `line`. */
static inline char *with_line(const char *text, const char *start, const char *line) {
    char *wanted = NULL, *edited = NULL;
    assert_true(asprintf(&wanted, "\n%s", start) > 0);
    const char *at = strstr(text, wanted);
    if (!at) abort();
    assert_true(
        asprintf(&edited, "%.*s\n%s%s", (int)(at - text), text, line, strchr(at + 1, '\n')) > 0);
    free(wanted);
    return edited;
}

static inline void edit_file(const char *path, const char *start, const char *line) {
    Bytes bytes = contents(path);
    char *edited = with_line(bytes.data, start, line);
    put_file(path, edited);
    free(edited);
    free(bytes.data);
}

/* Lets a random player go on until `end_ms`, and stops the recording there. */
static inline void play_on(Replay *replay, Run *run, int64_t end_ms) {
    RandomPlayer player = random_player((uint64_t)end_ms);
    while (run->ms < end_ms && !run->over) {
        run_step(run, random_input(&player, run->game));
        replay_record(replay, run);
    }
    replay_stop(replay, run);
}

static inline void play(Replay *replay, Run *run, Setup setup, int64_t ms) {
    run_start(run, &setup);
    replay_start(replay, &setup);
    play_on(replay, run, ms);
}

/* Tables take a result on trust, so a short run can stand for any score. */
static inline Replay run_scoring(Setup setup, int64_t score) {
    Replay replay = {0};
    Run run;
    play(&replay, &run, setup, 1200);
    replay.result.score = score;
    return replay;
}

static inline Setup ranked_setup(void) {
    return test_setup("dragon", "waves", 1);
}

static inline TableKey ranked_key(void) {
    Setup setup = ranked_setup();
    return table_key(&setup, (Assists){0}, NULL);
}

/* Finishes a run, frees it, and waits until it is saved. */
static inline Placing finish(Replay replay) {
    Records records = {0};
    Placing placing = records_finish(&records, &replay, NULL);
    replay_free(&replay);
    assert_good(records_close(&records, &why));
    return placing;
}

/* Scores 10, 20 ... 100. */
static inline void fill_table(void) {
    for (int i = 1; i <= RECORDS_KEPT; i++)
        assert_int_equal(finish(run_scoring(ranked_setup(), 10 * i)).rank, 1);
}

static inline RecordTables list_all(void) {
    RecordTables all;
    Records records = {0};
    assert_good(records_list(&records, NULL, ALL_DAYS, &all, &why) &&
                records_close(&records, &why));
    return all;
}

/* The score of a table's best run, or of a day's; -1 if there is none. */
static inline int64_t best_score(TableKey key, int day) {
    Records records = {0};
    Summary best;
    bool found = records_best(&records, &key, day, &best);
    assert_good(records_close(&records, &why));
    return found ? best.result.score : -1;
}

static inline bool count_name(void *count, const char *name, const char *path, Message *cause) {
    (void)name, (void)path, (void)cause;
    ++*(int *)count;
    return true;
}

static inline int count_files(const char *prefix) {
    int count = 0;
    assert_good(os_list(FOLDER_DATA, message("%s*", prefix).text, count_name, &count, &why));
    return count;
}

static inline bool read_history(History *history, const TableKey *key) {
    HistoryReading reading = {0};
    Work work = history_reading_start(&reading, key, &why) ? WORK_LEFT : WORK_FAILED;
    while (work == WORK_LEFT)
        work = history_reading_step(&reading, &why);
    *history = reading.history;
    file_list_free(&reading.files);
    return work == WORK_DONE;
}

static inline int count_history(TableKey key) {
    History history;
    assert_good(read_history(&history, &key));
    int count = history.count;
    history_free(&history);
    return count;
}
