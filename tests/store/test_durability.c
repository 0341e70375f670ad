/* The tests of durability.h on Linux, with stand-ins for the C library. */
#undef _FORTIFY_SOURCE
#include "durability.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static bool step_fails(void) {
    if (!trouble_strikes()) return false;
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

static Child start_child(Errand errand, int number) {
    enum { NOBODY = 65534 };
    pid_t child = fork();
    if (child != 0) return child;
    os_start(&(int){0}, &(char **){NULL});
    if (errand == SIZE_LIMIT) setrlimit(RLIMIT_FSIZE, &(struct rlimit){600, 600});
    /* Permissions do not bind root. */
    if (errand == READ_ONLY && geteuid() == 0 && setuid(NOBODY) != 0) _exit(NOT_REACHED);
    _exit(run_errand(errand, number));
}

static int wait_for(Child child) {
    int status = 0;
    assert_int_equal(waitpid((pid_t)child, &status, 0), child);
    if (WIFSIGNALED(status)) assert_int_equal(WTERMSIG(status), SIGKILL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : DIED;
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

TEST(a_limit_on_file_size_leaves_the_old_settings) {
    Path path = data_path("settings.ini");
    put_file(path.text, "[sound]\nmuted = on\n");
    Settings before = settings_defaults(), after = before;
    after.music_volume = 42;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    os_start(&(int){0}, &(char **){NULL});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    bool saved = settings_save(&before, &after, &why);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_refused(saved, "settings.ini");
    assert_file_holds(path.text, "[sound]\nmuted = on\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DURABILITY_TESTS,
        STORE_TEST(a_limit_on_file_size_loses_nothing_and_is_reported),
        STORE_TEST(a_read_only_folder_loses_nothing_and_is_reported),
        STORE_TEST(a_limit_on_file_size_leaves_the_old_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
