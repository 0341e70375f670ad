#include "support/test.h"

#include "dino/launch.h"
#include "dino/records.h"
#include "support/typed_file.h"

#include <fcntl.h>

/* What `dino-runner scores [GAME]` prints, on both of its outputs. */
static const char *scores(char *game) {
    char *arguments[] = {"dino-runner", "scores", game, NULL};
    fflush(stdout);
    int file = creat(typed_path("out"), 0600), out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    Outcome outcome = cli_run(game ? 3 : 2, arguments, &(Launch){0}, &(Message){""});
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(file), close(out), close(err);
    assert_int_equal(outcome, OUTCOME_DONE);
    return typed_text("out");
}

/* Files a match of one point that was left to the computer, and gives the path of its record. */
static Path set_record(void) {
    Setup setup = test_setup("pong", "solo", 4242);
    test_set(&setup, "win_points", "1");
    test_set(&setup, "win_margin", "1");
    test_set(&setup, "first_level", "2");
    Run run;
    Replay replay = {0};
    run_start(&run, &setup);
    replay_start(&replay, &setup);
    while (!run.over) {
        run_step(&run, (Input){.held = test_action(run.game, "up")});
        replay_record(&replay, &run);
    }
    replay_stop(&replay, &run);
    replay.date_s = 1000000000;
    Records records = {0};
    assert_int_equal(records_finish(&records, &replay, NULL).rank, 1);
    const Summary summary = replay_summary(&replay);
    Path path;
    Message why;
    assert_true(records_path(&records, &summary, &path, &why));
    assert_true(records_close(&records, &why));
    replay_free(&replay);
    return path;
}

TEST(it_lists_each_record_and_names_a_damaged_one) {
    assert_string_equal(scores(NULL), "No records yet.\n");

    const Path path = set_record();
    const char *text = scores(NULL);
    assert_holds(text, "pong, solo, hard (changed constants");
    assert_holds(text, "\n   1     0 - 1   0:00:0");
    assert_holds(text, "  2001-09-09      4242  ");
    assert_holds(text, path.text);
    assert_holds(scores("pong"), path.text);
    assert_string_equal(scores("bounce"), "No records yet.\n");

    assert_int_equal(truncate(path.text, 100), 0);
    text = scores(NULL);
    assert_holds(text, "left out ");
    assert_holds(text, path.text);
}

int main(void) {
    typed_folder_make();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lists_each_record_and_names_a_damaged_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
