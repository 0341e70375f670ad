/* Times the stored data at the sizes that docs/files.md states, in a folder of its own.
 * Usage: store_bench [HOURS] */
#include "store/store_test.h"

#include <math.h>
#include <time.h>

static int64_t lap_ns, lap_cpu_ns;

static int64_t cpu_ns(void) {
    return (int64_t)clock() * (1000000000 / CLOCKS_PER_SEC);
}

/* Prints the time since the last call; with NULL, only starts the clock. */
static void lap(const char *what) {
    if (what)
        printf("%-46s %9.2f ms, %9.2f ms of CPU\n", what, (double)(os_now_ns() - lap_ns) / 1e6,
               (double)(cpu_ns() - lap_cpu_ns) / 1e6);
    lap_ns = os_now_ns();
    lap_cpu_ns = cpu_ns();
}

/* The heaviest input that a player can give: a pointer that never rests. */
static Input restless_pointer(int64_t ms) {
    double s = (double)(ms - ms % 8) / THOUSAND;
    return (Input){.held = ACTION_BIT(ACTION_GRAB) | (ms % 400 < 200 ? ACTION_BIT(ACTION_FIRE) : 0),
                   .pointer_x = lround(5000 + 4900 * sin(s * 3)) * (UNIT / 10),
                   .pointer_y = lround(3000 + 2900 * sin(s * 5)) * (UNIT / 10)};
}

static void time_long_run(Setup setup, int64_t ms, bool by_pointer) {
    Replay replay = {0};
    Run run;
    play(&replay, &run, setup, 0);
    for (; run.ms < ms && !run.over; replay_record(&replay, &run))
        run_step(&run, by_pointer ? restless_pointer(run.ms) : run_bot(&run));
    replay_stop(&replay, &run);

    Records records = {0};
    lap(NULL);
    records_finish(&records, &replay);
    lap("finish, on the main thread");
    assert_good(os_work_wait(&records.worker, &why));
    lap("finish, on the worker");
    Path path = data_path(LAST_RUN_NAME);
    assert_good(replay_read(&replay, path.text, &why) && replay_verify(&replay, &run, &why));
    lap("read and verify");

    Playback playback = {0};
    assert_good(playback_open(&playback, &replay, &why));
    Rng rng = rng_new(1, 0);
    lap(NULL);
    for (int i = 0; i < 100; i++)
        playback_seek(&playback, rng_between(&rng, 0, run.ms));
    lap("100 seeks");
    Bytes text = contents(path.text);
    printf("= %s, %.2f hours, %d changes of input, %zu bytes\n\n", setup.game->name,
           (double)run.ms / 3.6e6, replay.change_count, text.size);
    free(text.data);
    playback_free(&playback);
    replay_free(&replay);
}

static void time_long_history(void) {
    fill_table();
    for (int day = 0; day < 1000; day++) {
        int64_t date_s = NOON_S + day * DAY_S;
        Replay replay = run_scoring(test_setup("runner", "daily", os_day_of(date_s)), day);
        replay.date_s = date_s;
        Summary record = replay_summary(&replay);
        assert_good(replay_write(&replay, data_path(record_name(&record).text).text, &why));
        replay_free(&replay);
    }
    TableKey key = ranked_key();
    FILE *file = fopen(data_path(history_name(&key).text).text, "w");
    for (int i = 0; i < 100000; i++)
        fprintf(file, "1 %lld 65432 %d .\n", (long long)NOON_S + i, i % 3000);
    fclose(file);

    Summary best;
    lap(NULL);
    assert_true(records_best(&(Records){0}, &key, 0, &best));
    lap("a table's best, before the first frame");
    Setup daily = test_setup("runner", "daily", 0);
    TableKey daily_key = table_key(&daily, (Assists){0}, NULL);
    lap(NULL);
    assert_true(records_best(&(Records){0}, &daily_key, 20270102, &best));
    lap("a day's best, among 1000 days");
    Shelf shelf = list_all();
    lap("every table, with those 1000 days");
    assert_int_equal(count_history(key), 100000);
    lap("a history of 100,000 runs");
    shelf_free(&shelf);
}

int main(int argc, char **argv) {
    int64_t ms = (argc > 1 ? strtol(argv[1], NULL, 10) : 1) * 3600000;
    if (home_create(NULL) != 0) return 1;
    time_long_run(test_setup("runner", "endless", 1), ms, false);
    time_long_run(test_setup("dragon", "classic", 1), ms, true);
    time_long_history();
    return home_remove(NULL);
}
