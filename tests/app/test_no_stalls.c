/* Nothing long happens in a tick or in answer to a key. The tests count what the loop's thread asks
 * of the disk, and how much is played at once. */
#undef _FORTIFY_SOURCE
#include "support/released.h"
#include "support/user.h"

#include "dino/run_code.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define RECORDS "dino-runner/record-*"
#define SAVES "dino-runner/saved-*"

enum { MINUTE_MS = 60000, LONG_MS = 20 * MINUTE_MS };

static bool has_threads;
static _Thread_local struct {
    int opened, listed, synced;
    int64_t bytes_read;
} disk;

Abilities os_abilities(void) {
    return (Abilities){.quit = true, .threads = has_threads};
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    disk.opened++;
    return openat(AT_FDCWD, path, flags, mode);
}

DIR *opendir(const char *path) {
    int fd = openat(AT_FDCWD, path, O_RDONLY | O_DIRECTORY);
    disk.listed++;
    return fd < 0 ? NULL : fdopendir(fd);
}

ssize_t read(int fd, void *data, size_t size) {
    ssize_t count = syscall(SYS_read, fd, data, size);
    disk.bytes_read += count;
    return count;
}

int fsync(__attribute__((unused)) int fd) {
    disk.synced++;
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void start_counting(void) {
    user.leaves_no_idle_time = true;
    memset(&disk, 0, sizeof disk);
}

/* Gives the number of steps. */
static int give_idle_time(void) {
    int steps = 0;
    while (app_work(user.app, 0))
        steps++;
    user_wait(1);
    return steps;
}

/* The bot's play, put down as a person's. */
static Replay long_run(const char *mode, int64_t ms) {
    Setup setup = test_setup("runner", mode, 1);
    Replay replay = {0};
    Run run;
    run_start(&run, &setup);
    for (replay_start(&replay, &setup); run.ms < ms; replay_record(&replay, &run))
        run_step(&run, run_bot(&run));
    replay_stop(&replay, &run);
    return replay;
}

static void write_long_run(const char *path, const char *mode, int64_t ms) {
    Replay replay = long_run(mode, ms);
    Message why;
    assert_true(os_make_folder(FOLDER_DATA, &why) && replay_write(&replay, path, &why));
    replay_free(&replay);
}

/* A pointer that moves every 8 ms for ten minutes. Tables take a result on trust. */
static Replay long_flight(int64_t score) {
    Setup setup = test_setup("dragon", "waves", 1);
    Replay replay = {0};
    Run run;
    run_start(&run, &setup);
    replay_start(&replay, &setup);
    for (run.ms = 1; run.ms < 10 * MINUTE_MS; run.ms += 8) {
        run.input.pointer_x = run.ms % 999 * UNIT;
        replay_record(&replay, &run);
    }
    replay_stop(&replay, &run);
    replay.result.score = score;
    return replay;
}

static void set_long_records(int count) {
    Records records = {0};
    Message why;
    for (int i = 1; i <= count; i++) {
        Replay replay = long_flight(100000 * i);
        records_finish(&records, &replay, NULL);
        replay_free(&replay);
    }
    assert_true(records_close(&records, &why));
}

/* The end of a run */

TEST(a_crash_asks_nothing_of_the_disk) {
    for (int threads = 0; threads <= 1; threads++) {
        has_threads = threads;
        user_open(SHORT_RUNNER);
        for (int run = 1; run <= 2; run++) {
            test_date_s++;
            user_play(1);
            start_counting();
            user_lose();
            assert_int_equal(disk.opened + disk.listed, 0);
            assert_int_equal(user.app->session.placing.rank, 2 * threads + run);
            give_idle_time();
            assert_int_equal(user_count_files(RECORDS), 2 * threads + run);
        }
        user_close();
    }
}

TEST(neither_pausing_nor_the_next_run_waits_for_a_save) {
    const char *launches[] = {SHORT_RUNNER, "runner --mode daily"};
    for (int i = 0; i < COUNT_OF(launches); i++) {
        user_open("%s", launches[i]);
        start_counting();
        user_play(1);
        user_lose();
        user_tap(KEY_ESCAPE);
        user_pick("Back to the game");
        user_play(100);
        user_tap(KEY_ESCAPE);
        assert_sees("Paused");
        assert_int_equal(disk.synced, 0);
        assert_true((user.app->session.ghost.replay != NULL) == (i == 1));
        give_idle_time();
        assert_true(disk.synced > 0);
    }
}

TEST(a_saved_game_that_has_ended_is_not_offered_while_its_file_waits_to_go) {
    user_open(SHORT_RUNNER);
    user_play(100);
    user_pick("Save and continue later");
    user_pick("Continue the saved game");
    user_wait_out_countdown();
    start_counting();
    user_lose();
    user_tap(KEY_ESCAPE);
    assert_int_equal(disk.synced, 0);
    assert_false(user_sees("saved game"));
    assert_int_equal(user_count_files(SAVES), 0);
}

TEST(a_run_is_kept_if_its_table_was_erased_elsewhere_while_it_was_played) {
    set_long_records(RECORDS_KEPT);
    user_open("dragon --mode waves");
    user_play(100);
    user_shell("rm " RECORDS);
    user_pick("New run");
    assert_int_equal(user_count_files(RECORDS), 1);
}

/* Tables take a result on trust, so the recording is filled without being played. */
TEST(a_run_ends_and_is_kept_before_its_recording_outgrows_a_file) {
    user_open("dragon --mode classic");
    user_play(1);
    Session *session = &user.app->session;
    for (Run *run = &session->run; session->replay.change_count < SESSION_MAX_CHANGES - 1;) {
        run->ms++;
        run->input.pointer_x = run->ms % 2 * UNIT;
        replay_record(&session->replay, run);
    }
    session_step(session, session->run.input);
    assert_true(session->under_way);
    session_step(session, (Input){.pointer_x = 2 * UNIT});
    assert_true(session->run.over && session->placing.rank == 1);
    assert_int_equal(user_count_files(RECORDS), 1);
}

TEST(long_records_are_read_to_their_ends_only_in_idle_time) {
    set_long_records(2);
    user_shell("sed -i '/^.inputs/a 0 = nonsense' $(grep -l '^score = 200000' " RECORDS ")");
    start_counting();
    user_open("dragon --mode waves");
    user_play(100);
    user_pick("New run");
    assert_in_range(disk.bytes_read, 0, 20000);
    assert_true(give_idle_time() > 20);
    user_pick("Records");
    assert_sees("Unusable file 1");
    session_restart(&user.app->session);
    assert_int_equal(user.app->session.best, 100000);
}

TEST(records_and_progress_that_have_not_changed_are_read_once) {
    user_open("runner --mode daily");
    user_play(1);
    user_lose();
    for (int visit = 0; visit < 2; visit++) {
        start_counting();
        session_choose(&user.app->session, user_run()->game, user.app->session.setup.mode);
        user_pick("Goals");
        user_tap(KEY_ESCAPE);
        user_tap(KEY_ESCAPE);
        assert_true((disk.opened > 0) == (visit == 0));
    }
}

TEST(a_long_run_is_not_copied_to_be_saved_and_is_written_in_steps) {
    Records records = {0};
    Message why;
    Replay replay = long_flight(5), shared = {0}, stored = {0};
    assert_true(replay_share(&shared, &replay, &why) && shared.changes == replay.changes);
    records_finish(&records, &replay, NULL);
    assert_int_equal(*replay.owners, 3);

    Run next;
    run_start(&next, &shared.setup);
    replay_start(&replay, &shared.setup);
    replay_record_hold(&replay, &next, (Input){.held = 1}, 1500);
    int steps = 0;
    while (records_work(&records))
        steps++;
    assert_true(steps > 10 && records_close(&records, &why));
    assert_true(replay_read(&stored, user_find_file(RECORDS), &why) && !stored.edited);
    assert_int_equal(stored.change_count, shared.change_count);
    assert_memory_equal(stored.changes, shared.changes, shared.change_count * sizeof(Change));
    assert_int_equal(stored.changes[0].held, 0);
    replay_free(&replay);
    replay_free(&shared);
    replay_free(&stored);
}

/* Years of play */

enum { PAST_DAYS = 300, FEW_FILES = 20 };

/* A launch and a daily run on each of the days before today. */
static void play_past_days(void) {
    released_setup("runner", "daily", 1);
    for (test_date_s -= PAST_DAYS * SECONDS_A_DAY; test_date_s < NOON_S;) {
        Setup setup = test_setup("runner", "daily", (uint64_t)os_day_of(test_date_s));
        Records records = {0};
        Replay replay = {0};
        Message why;
        Run run;
        run_start(&run, &setup);
        replay_start(&replay, &setup);
        replay_record_hold(&replay, &run, (Input){0}, 100);
        replay_stop(&replay, &run);
        replay.result.score = 100000;
        records_finish(&records, &replay, NULL);
        replay_free(&replay);
        assert_true(records_close(&records, &why));
        test_date_s += SECONDS_A_DAY;
    }
}

TEST(years_of_records_and_history_are_read_in_idle_time) {
    play_past_days();
    start_counting();
    user_open("runner --mode daily");
    user_wait(100);
    assert_in_range(disk.opened, 0, FEW_FILES);
    give_idle_time();

    start_counting();
    user_pick("Records");
    assert_in_range(disk.opened, 0, MENU_MAX_ROWS);
    assert_false(user_sees("300 runs"));
    assert_true(give_idle_time() > 2);
    assert_sees("300 runs");

    /* The days are taken from the records once, and after that are in the progress. */
    for (int launch = 0; launch < 2; launch++) {
        user_open("runner --mode journey");
        give_idle_time();
        start_counting();
        user_pick("Goals");
        assert_sees("Daily streak 300 days");
    }
    assert_in_range(disk.opened, 0, FEW_FILES);
}

TEST(a_daily_run_that_ends_before_the_other_days_are_read_is_ranked_among_them) {
    play_past_days();
    start_counting();
    user_open("runner --mode daily");
    user_play(1);
    user_lose();
    Placing placing = user.app->session.placing;
    assert_true(placing.best_of_day && placing.rank == 0);
}

/* Opening a long run */

static void drop(const char *path) {
    user_send((DeviceEvent){.kind = DEVICE_DROP, .text = path});
}

static int percent_shown(void) {
    return user_menu()->rows.list[0].percent;
}

/* The page is up with little played, and its figure rises to the end. */
static void watch_progress(const char *title) {
    assert_sees(title);
    assert_in_range(percent_shown(), 0, 30);
    int steps = 0, highest = 0;
    for (; menu_page(&user.app->menu) == &OPENING_PAGE; steps++) {
        highest = (int)max_of(highest, percent_shown());
        assert_true(app_work(user.app, 0));
    }
    assert_true(steps > LONG_MS / 2 / THOUSAND && highest >= 99);
}

TEST(a_long_replay_race_or_herd_shows_its_progress_at_once) {
    write_long_run("long.replay", "endless", LONG_MS);
    start_counting();
    user_open("replay long.replay");
    watch_progress("Opening the replay");
    assert_true(user.app->viewer.open && user.app->viewer.playback.run.ms == 0);
    user_tap(KEY_END);
    assert_int_equal(user.app->viewer.playback.run.ms, LONG_MS);

    drop("long.replay");
    watch_progress("Opening the replay");
    assert_true(user.app->viewer.open && user.app->menu.depth == 0);

    user_open("replay long.replay long.replay");
    watch_progress("Opening the replay");
    assert_int_equal(herd_followers(user.app->viewer.herd).count, 1);

    user_open("race long.replay");
    watch_progress("Opening the replay");
    assert_true(user.app->session.racing && !user.app->play.covered);
}

TEST(so_does_a_long_code) {
    Replay replay = long_run("endless", LONG_MS);
    Bytes code;
    Message why;
    assert_true(run_code_write(&replay, &(PlayerName){""}, &code, &why));
    user_open(CLEAR_RUNNER);
    start_counting();
    user_send((DeviceEvent){.kind = DEVICE_PASTE, .text = code.data});
    free(code.data);
    watch_progress("Opening the challenge");
    assert_true(session_is_challenged(&user.app->session));
    assert_int_equal(user.app->session.rival.result.score, replay.result.score);
    replay_free(&replay);
}

TEST(so_does_a_long_saved_game_whose_past_is_not_counted_again) {
    released_setup("runner", "endless", 1);
    write_long_run("dino-runner/saved-runner-endless-1.replay", "endless", LONG_MS);
    user_open("runner --mode endless");
    start_counting();
    user_pick("Continue the saved game");
    watch_progress("Opening the saved game");
    assert_int_equal(user_run()->ms, LONG_MS);
    user_wait_out_countdown();
    user_wait(10);
    const Pursuit *pursuit = &user.app->session.pursuit;
    int64_t most = 0;
    for (int deed = 0; deed < DEED_MAX; deed++) {
        assert_in_range(pursuit->deeds.counts[deed] - pursuit->counted.counts[deed], 0, 1);
        most = max_of(most, pursuit->deeds.counts[deed]);
    }
    assert_true(most >= LONG_MS / THOUSAND);
}

TEST(giving_up_stops_the_work_and_loses_nothing) {
    write_long_run("dino-runner/saved-runner-endless-1.replay", "endless", LONG_MS);
    user_open("runner --mode endless");
    start_counting();
    user_pick("Continue the saved game");
    user_pick("Cancel");
    assert_int_equal(give_idle_time(), 0);
    assert_false(user.app->session.continued);

    user_open(CLEAR_RUNNER);
    give_idle_time();
    user_play(500);
    drop(user_find_file(SAVES));
    user_wait(THOUSAND);
    user_tap(KEY_ESCAPE);
    assert_int_equal(give_idle_time(), 0);
    assert_sees("Paused");
    assert_true(user.app->session.under_way && !user.app->viewer.open);
}

static void play_a_run_that_cannot_be_saved(void) {
    write_long_run("long.replay", "endless", LONG_MS);
    write_long_run("short.replay", "endless", THOUSAND);
    user_open(CLEAR_RUNNER);
    user_limit_disk(0);
    user_play(500);
    start_counting();
}

TEST(the_question_about_quitting_ends_an_opening) {
    play_a_run_that_cannot_be_saved();
    user_tap(KEY_P);
    drop("long.replay");
    user_send((DeviceEvent){.kind = DEVICE_CLOSE});
    drop("short.replay");
    user_tap(KEY_ESCAPE);
    user_pick("Stay");
    give_idle_time();
    assert_sees("Games and modes");
}

TEST(both_come_up_over_the_deepest_page) {
    play_a_run_that_cannot_be_saved();
    user_tap(KEY_F1);
    user_tap(KEY_P);
    user_pick("Controls/Jump/Key 1");
    drop("long.replay");
    user_send((DeviceEvent){.kind = DEVICE_CLOSE});
    assert_sees("Quit without saving?");
    drop("long.replay");
    assert_sees("Opening the replay");
}

TEST(a_long_replay_that_is_false_still_fails_the_launch) {
    write_long_run("long.replay", "endless", LONG_MS);
    user_shell("sed -i 's/^score = /score = 1/' long.replay");
    start_counting();
    user_open("replay long.replay");
    give_idle_time();
    Message why;
    assert_true(user.asked.quit);
    assert_int_equal(app_failure(user.app, &why), OUTCOME_FAILED);
    assert_non_null(strstr(why.text, "but the replay claims"));
}

/* As in a browser. */
static int arrive(void **state) {
    has_threads = false;
    return user_arrive(state);
}

#define STALL_TEST(test) cmocka_unit_test_setup_teardown(test, arrive, user_leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        STALL_TEST(a_crash_asks_nothing_of_the_disk),
        STALL_TEST(neither_pausing_nor_the_next_run_waits_for_a_save),
        STALL_TEST(a_saved_game_that_has_ended_is_not_offered_while_its_file_waits_to_go),
        STALL_TEST(a_run_is_kept_if_its_table_was_erased_elsewhere_while_it_was_played),
        STALL_TEST(a_run_ends_and_is_kept_before_its_recording_outgrows_a_file),
        STALL_TEST(long_records_are_read_to_their_ends_only_in_idle_time),
        STALL_TEST(records_and_progress_that_have_not_changed_are_read_once),
        STALL_TEST(a_long_run_is_not_copied_to_be_saved_and_is_written_in_steps),
        STALL_TEST(years_of_records_and_history_are_read_in_idle_time),
        STALL_TEST(a_daily_run_that_ends_before_the_other_days_are_read_is_ranked_among_them),
        STALL_TEST(a_long_replay_race_or_herd_shows_its_progress_at_once),
        STALL_TEST(so_does_a_long_code),
        STALL_TEST(so_does_a_long_saved_game_whose_past_is_not_counted_again),
        STALL_TEST(giving_up_stops_the_work_and_loses_nothing),
        STALL_TEST(the_question_about_quitting_ends_an_opening),
        STALL_TEST(both_come_up_over_the_deepest_page),
        STALL_TEST(a_long_replay_that_is_false_still_fails_the_launch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
