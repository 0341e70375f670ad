#include "store_test.h"

#include <semaphore.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(an_empty_or_relative_xdg_variable_counts_as_unset) {
    Path path;
    setenv("HOME", "/home/rex", 1);
    const char *values[] = {"", "relative"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        setenv("XDG_DATA_HOME", values[i], 1);
        setenv("XDG_CONFIG_HOME", values[i], 1);
        assert_good(os_path(FOLDER_DATA, "a", &path, &why));
        assert_string_equal(path.text, "/home/rex/.local/share/dino-runner/a");
        assert_good(os_path(FOLDER_CONFIG, "a", &path, &why));
        assert_string_equal(path.text, "/home/rex/.config/dino-runner/a");
    }
    unsetenv("HOME");
    assert_refused(os_path(FOLDER_DATA, "a", &path, &why), "XDG_DATA_HOME nor HOME");
}

TEST(days_are_utc) {
    setenv("TZ", "XXX-13", 1);
    assert_int_equal(os_day_of(NOON_S + DAY_S / 2 - 1), 20270102);
    assert_int_equal(os_day_of(NOON_S + DAY_S / 2), 20270103);
}

TEST(a_read_is_bounded) {
    Bytes bytes;
    Path path = data_path("five");
    assert_refused(os_read(path.text, 5, &bytes, &why), "No such file");
    put_file(path.text, "12345");
    assert_refused(os_read(path.text, 4, &bytes, &why), "larger than the limit of 4");
    assert_refused(os_read(typed_folder, 4, &bytes, &why), "Is a directory");
    assert_refused(os_read("/dev/zero", 100000, &bytes, &why), "larger than");
    assert_good(os_read(path.text, 5, &bytes, &why));
    assert_string_equal(bytes.data, "12345");
    free(bytes.data);
}

TEST(a_pipe_without_a_writer_neither_hangs_nor_is_replaced) {
    Path path = data_path("pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    assert_refused(os_read(path.text, 9, &(Bytes){0}, &why), "nothing came through the pipe");
    assert_refused(os_write(path.text, "x", 1, &why), "not a plain file");
}

TEST(a_write_keeps_links_and_permissions_and_changes_the_stamp) {
    Path file = data_path("file"), link = data_path("link");
    assert_int_equal(os_stamp(file.text), 0);
    put_file(file.text, "old");
    assert_int_equal(chmod(file.text, 0640) | symlink(file.text, link.text), 0);
    uint64_t stamp = os_stamp(link.text);
    put_file(link.text, "new");
    assert_file_holds(file.text, "new");
    assert_int_not_equal(os_stamp(link.text), stamp);
    struct stat status;
    assert_int_equal(stat(file.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(count_files(".dino"), 0);
}

static sem_t gate;
static char order[4];

static bool note_letter(void *letter, Message *cause) {
    sem_wait(&gate);
    order[strlen(order)] = *(char *)letter;
    return *(char *)letter != 'b' || refuse(cause, "b failed");
}

TEST(jobs_run_in_order_behind_the_caller_and_a_failure_is_told_once) {
    Worker worker = {0};
    char letters[] = "abc";
    sem_init(&gate, 0, 0);
    for (int i = 0; i < 3; i++)
        os_work(&worker, note_letter, &letters[i]);
    assert_true(os_work_is_busy(&worker) && os_work_poll(&worker, &why));
    for (int i = 0; i < 3; i++)
        sem_post(&gate);
    os_work_settle(&worker);
    assert_string_equal(order, "abc");
    assert_refused(os_work_poll(&worker, &why), "b failed");
    assert_true(os_work_wait(&worker, &why));
}

TEST(a_write_goes_through_links_to_a_file_that_is_not_there_yet) {
    Path first = data_path("first"), second = data_path("below/second"), file = data_path("file");
    Path third = data_path("third"), loop = data_path("loop"), lost = data_path("lost");
    assert_int_equal(mkdir(data_path("below").text, 0700), 0);
    assert_int_equal(symlink("below/second", first.text) | symlink("../third", second.text) |
                         symlink(file.text, third.text) | symlink("loop", loop.text) |
                         symlink("nowhere/file", lost.text),
                     0);
    put_file(first.text, "new");
    assert_file_holds(file.text, "new");
    assert_refused(os_write(loop.text, "x", 1, &why), "symbolic links");
    assert_refused(os_write(lost.text, "x", 1, &why), "No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(an_empty_or_relative_xdg_variable_counts_as_unset),
        STORE_TEST(days_are_utc),
        STORE_TEST(a_read_is_bounded),
        STORE_TEST(a_pipe_without_a_writer_neither_hangs_nor_is_replaced),
        STORE_TEST(a_write_keeps_links_and_permissions_and_changes_the_stamp),
        STORE_TEST(jobs_run_in_order_behind_the_caller_and_a_failure_is_told_once),
        STORE_TEST(a_write_goes_through_links_to_a_file_that_is_not_there_yet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
