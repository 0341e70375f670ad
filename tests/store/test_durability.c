/* Nothing already saved is lost, whatever happens to a save. Each save runs in a child process,
 * where this file's stand-ins for the C library can kill it or fail it at any step. */
#undef _FORTIFY_SOURCE
#include "store_test.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum Trouble { KILLED, DISK_FULL, SIZE_LIMIT, READ_ONLY, NO_TROUBLE } Trouble;
enum { SAVED, REPORTED, NOT_REACHED, NOBODY = 65534 };

static Trouble trouble = NO_TROUBLE;
static int steps_left;

static bool step_fails(void) {
    if (trouble > DISK_FULL || steps_left-- > 0) return false;
    if (trouble == KILLED) kill(getpid(), SIGKILL);
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* Writes in halves, so that there are steps in the middle of a file. */
ssize_t write(int fd, const void *data, size_t size) {
    bool halve = trouble <= DISK_FULL && size > 16;
    return step_fails() ? -1 : syscall(SYS_write, fd, data, halve ? size / 2 : size);
}

int fsync(__attribute__((unused)) int fd) {
    return step_fails() ? -1 : 0;
}

int rename(const char *from, const char *to) {
    return step_fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path) {
    return trouble == KILLED && step_fails() ? -1 : unlinkat(AT_FDCWD, path, 0);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* Suspends a game and finishes it with the score 55. */
static int save_in_trouble(Trouble kind, int step) {
    Replay replay = run_scoring(ranked_setup(), 55);
    if (kind == SIZE_LIMIT) setrlimit(RLIMIT_FSIZE, &(struct rlimit){600, 600});
    /* Permissions do not bind root. */
    if (kind == READ_ONLY && geteuid() == 0 && setuid(NOBODY) != 0) return NOT_REACHED;
    trouble = kind;
    steps_left = step;
    Records records = {0};
    saved_game_queue(&records, &replay, NULL);
    int rank = records_finish(&records, &replay, NULL).rank;
    bool saved = os_work_wait(&records.worker, &why);
    if (rank != 6 || (kind <= DISK_FULL && steps_left >= 0)) return NOT_REACHED;
    return saved ? SAVED : REPORTED;
}

static int wait_for(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (WIFSIGNALED(status)) assert_int_equal(WTERMSIG(status), SIGKILL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static int try_save(Trouble kind, int step) {
    pid_t child = fork();
    if (child == 0) _exit(save_in_trouble(kind, step));
    return wait_for(child);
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

static void try_every_step(Trouble kind) {
    int step = 0;
    for (int outcome = SAVED; outcome != NOT_REACHED; step++) {
        store_reset(NULL);
        fill_table();
        outcome = try_save(kind, step);
        bool is_in = new_record_is_in();
        assert_true(is_in || outcome == (kind == KILLED ? -1 : REPORTED));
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

TEST(a_limit_on_file_size_loses_nothing_and_is_reported) {
    fill_table();
    assert_int_equal(try_save(SIZE_LIMIT, 0), REPORTED);
    assert_false(new_record_is_in());
}

TEST(a_read_only_folder_loses_nothing_and_is_reported) {
    umask(022);
    fill_table();
    Path folder = data_path("");
    assert_int_equal(chmod(typed_folder, 0755) | chmod(folder.text, 0555), 0);
    assert_int_equal(try_save(READ_ONLY, 0), REPORTED);
    assert_int_equal(chmod(folder.text, 0700), 0);
    assert_false(new_record_is_in());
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

TEST(windows_that_finish_at_once_lose_nothing) {
    pid_t children[WINDOWS];
    for (int i = 0; i < WINDOWS; i++)
        if ((children[i] = fork()) == 0) _exit(finish_many(i));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_kill_at_any_step_loses_nothing),
        STORE_TEST(a_disk_that_fills_at_any_step_loses_nothing_and_is_reported),
        STORE_TEST(a_limit_on_file_size_loses_nothing_and_is_reported),
        STORE_TEST(a_read_only_folder_loses_nothing_and_is_reported),
        STORE_TEST(windows_that_finish_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
