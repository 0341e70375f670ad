/* The promise that stored runs keep playing: every release's reference replays still verify. */
#include "store_test.h"

#include "dino/run_code.h"

#include <glob.h>

static void check_each(const char *pattern, void (*check)(const Replay *replay)) {
    char *full = NULL;
    glob_t found;
    assert_true(asprintf(&full, SOURCE_DIR "/tests/replays/*/%s.replay", pattern) > 0);
    if (glob(full, 0, NULL, &found) != 0) fail_msg("nothing matches %s", full);
    Replay replay = {0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_message("%s\n", strrchr(found.gl_pathv[i], '/') + 1);
        assert_good(replay_read(&replay, found.gl_pathv[i], &why));
        check(&replay);
    }
    replay_free(&replay);
    globfree(&found);
    free(full);
}

static void check_verifies(const Replay *replay) {
    Run run;
    assert_good(replay_verify(replay, &run, &why));
}

static void check_standard(const Replay *replay) {
    TableKey key = replay_summary(replay).table;
    assert_string_equal(table_label(&key).text, "standard");
}

static void check_not_standard(const Replay *replay) {
    TableKey key = replay_summary(replay).table;
    assert_false(table_is_standard(&key));
}

TEST(every_reference_replay_verifies) {
    check_each("*", check_verifies);
}

TEST(every_reference_code_plays_as_the_replay_beside_it) {
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/tests/replays/*/*.code", 0, NULL, &found), 0);
    Replay code = {0}, replay = {0};
    for (char **path = found.gl_pathv; *path; path++) {
        Message beside = message("%.*sreplay", (int)(strlen(*path) - strlen("code")), *path);
        assert_good(replay_load(&code, *path, &why) && replay_read(&replay, beside.text, &why));
        assert_int_equal(code.result.checksum, replay.result.checksum);
        assert_int_equal(rules_hash(&code.setup), rules_hash(&replay.setup));
        assert_string_equal(code.player.text, strstr(*path, "-bot.") ? "" : "Zoë \"Rex\" #1");
    }
    replay_free(&code);
    replay_free(&replay);
    globfree(&found);
}

TEST(the_released_constants_are_standard_whatever_config_h_says) {
    check_each("*-bot", check_standard);
    check_each("*-tuned", check_not_standard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_replay_verifies),
        cmocka_unit_test(every_reference_code_plays_as_the_replay_beside_it),
        cmocka_unit_test(the_released_constants_are_standard_whatever_config_h_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
