/* A home folder that release 1.0.0 wrote while it was played: all of it is still in its place. */
#include "support/released.h"
#include "support/user.h"

#define OLD_HOME SOURCE_DIR "/tests/homes/1.0.0"

static void move_in(void) {
    user_shell("mkdir -p dino-runner && cp '%s'/* dino-runner", OLD_HOME);
}

TEST(the_settings_hold) {
    move_in();
    user_open("runner");
    user_tap(KEY_A + 'J' - 'A');
    user_wait(10);
    assert_true(user_run()->ms > 0);
}

TEST(the_start_screen_has_the_bests_and_a_saved_game) {
    released_setup("runner", "endless", 1);
    released_setup("runner", "classic", 1);
    move_in();
    user_open("%s", "");
    user_wait(1000);
    assert_sees("★ 47");
    assert_sees("★ 23");
    assert_sees("Saved");
}

TEST(the_records_and_the_history_are_there_and_a_new_run_joins_them) {
    released_setup("runner", "endless", 1);
    move_in();
    user_open("runner");
    user_pick("Records");
    assert_sees("4 runs");
    user_open("runner");
    user_play(100);
    user_lose();
    user_pick("Records");
    assert_sees("5 runs");
    user_close();
    /* A saved game may have another name by now. */
    user_shell("for file in '%s'/record-* '%s'/saved-* '%s'/settings.ini; do "
               "cksum dino-runner/* | grep -q \"^$(cksum <\"$file\") \" || exit 1; done",
               OLD_HOME, OLD_HOME, OLD_HOME);
}

TEST(each_saved_game_goes_on_from_where_it_was_left) {
    const struct {
        const char *game;
        int64_t ms;
    } saved[] = {{"runner", 2385}, {"dragon", 2283}};
    move_in();
    for (int i = 0; i < COUNT_OF(saved); i++) {
        user_open("%s", saved[i].game);
        user_pick("Continue the saved game");
        assert_int_equal(user_run()->ms, saved[i].ms);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        USER_TEST(the_settings_hold),
        USER_TEST(the_start_screen_has_the_bests_and_a_saved_game),
        USER_TEST(the_records_and_the_history_are_there_and_a_new_run_joins_them),
        USER_TEST(each_saved_game_goes_on_from_where_it_was_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
