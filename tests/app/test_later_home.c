/* A player who goes back to this version from a later one loses nothing that the later one wrote.
 */
#include "support/released.h"
#include "support/user.h"

#define KINDS "settings.ini last-played.txt record-* saved-* history-* progress-*"

static void lose_a_run(void) {
    test_date_s++;
    user_play(1);
    user_lose();
}

static void leave_a_file_of_each_kind(void) {
    user_open("runner --mode endless");
    lose_a_run();
    user_play(100);
    user_tap(KEY_M);
    user_pick("Save and continue later");
    user_close();
}

TEST(no_file_of_a_later_format_is_changed_or_removed) {
    released_setup("runner", "endless", 1);
    leave_a_file_of_each_kind();
    user_shell("cd dino-runner && sed -i -E 's/^format = .*/format = 99/; s/^1 /99 /' " KINDS
               " && md5sum " KINDS " >../sums");

    user_open("runner --mode journey");
    lose_a_run();
    user_open("runner --mode endless");
    for (int run = 0; run <= RECORDS_KEPT; run++)
        lose_a_run();
    user_tap(KEY_M);
    user_pick("Records/Erase this table/Erase them");
    assert_int_equal(user_count_files("dino-runner/record-runner-endless-*"), 1);
    user_leave(NULL);
    user_shell("cd dino-runner && md5sum --quiet --check ../sums");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(no_file_of_a_later_format_is_changed_or_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
