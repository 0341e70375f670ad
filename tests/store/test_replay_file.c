/* Replay files that are cut, converted, edited or foreign. */
#include "store_test.h"

#include <unistd.h>

static Replay replay;
static Run run;

static Bytes sample(Setup setup) {
    Bytes text;
    play(&replay, &run, setup, 12500);
    assert_good(replay_format(&replay, &text, &why));
    return text;
}

static bool verifies(const char *text, size_t size) {
    return replay_parse(&replay, "f", text, size, &why) && replay_verify(&replay, &run, &why);
}

TEST(cut_at_any_byte_it_is_refused) {
    for (int g = 0; g < GAME_COUNT; g++) {
        Bytes text = sample(setup_new(GAMES[g], GAMES[g]->modes, 5));
        for (size_t size = 0; size < text.size - 1; size++) {
            char *cut = malloc(size + !size); /* exactly, so that a sanitizer sees any overrun */
            assert_false(replay_parse(&replay, "f", memcpy(cut, text.data, size), size, &why));
            if (size > 20) assert_holds(why.text, "cut short");
            free(cut);
        }
        assert_good(verifies(text.data, text.size - 1)); /* only the last newline is gone */
        free(text.data);
    }
}

TEST(with_any_byte_changed_it_is_refused_or_still_the_same_run) {
    Bytes text = sample(test_setup("bounce", "classic", 5));
    Summary truth = replay_summary(&replay);
    for (size_t i = 0; i < text.size; i++) {
        text.data[i] ^= 1;
        if (verifies(text.data, text.size)) {
            Summary read = replay_summary(&replay);
            assert_int_equal(summary_seal(&read), summary_seal(&truth));
        }
        text.data[i] ^= 1;
    }
    free(text.data);
}

TEST(with_crlf_and_a_bom_it_verifies_and_is_listed) {
    Bytes text = sample(ranked_setup());
    Path path = data_path("windows.replay");
    FILE *file = fopen(path.text, "w");
    fputs("\xef\xbb\xbf", file);
    for (const char *c = text.data; *c; c++)
        fprintf(file, "%s%c", *c == '\n' ? "\r" : "", *c);
    fclose(file);
    Summary summary;
    assert_good(replay_read(&replay, path.text, &why) && replay_verify(&replay, &run, &why) &&
                summary_read(&summary, path.text, &why));
    free(text.data);
}

TEST(a_mail_signature_may_follow_it_but_not_a_second_replay) {
    Bytes text = sample(test_setup("bounce", "classic", 1));
    char *mailed = NULL;
    int size =
        asprintf(&mailed, "%s\n-- \nSent from my phone [beta]\n[1] a = b\n%0300d\n", text.data, 0);
    assert_true(verifies(mailed, (size_t)size));
    put_file(data_path("mailed").text, mailed);
    assert_good(summary_read(&(Summary){0}, data_path("mailed").text, &why));
    free(mailed);
    size = asprintf(&mailed, "%s%s", text.data, text.data);
    assert_refused(verifies(mailed, (size_t)size), "a second replay");
    free(mailed);
    free(text.data);
}

TEST(an_edit_is_refused_with_its_cause) {
    Bytes text = sample(test_setup("dragon", "classic", 5));
    const char *cases[][3] = {
        {"score =", "score = 99999", "at 12500 ms is"},
        {"ms =", "ms = 14000", "between 12000 and 13000 ms"},
        {"ms =", "ms = 360000001", "f:8: '360000001' is not a whole number from"},
        {"over =", "over = 1", "by its end, at 12500 ms"},
        {"seed =", "seed = 6", "diverges"},
        {"seed =", "seed = 18446744073709551616", "not a whole number"},
        {"date =", "date = 5", "was edited"},
        {"date =", "", "expected 'date'"},
        {"division =", "division = hard", "claims 'hard'"},
        {"detail =", "detail = \x1b[2J", "plain characters"},
        {"format =", "format = 3", "f:2: the replay is from a newer version"},
        {"game =", "game = chess", "no game 'chess'"},
        {"mode =", "mode = blitz", "no mode 'blitz'"},
        {"[constants]", "[constants]\nwind = 3", "newer version"},
        {"[constants]", "[constants]\nlives = 1", "given twice"},
        {"[constants]", "[checksums]\n[inputs]\n[other]", "does not belong"},
        {"lives =", "lives = 999999", "out of range"},
        {"fireball_speed =", "", "fireball_speed is missing"},
        {"0 =", "0 = sing", "unknown action 'sing'"},
        {"0 =", "0 = pointer=1", "not a pair"},
        {"0 =", "0 = 1:1,1 up", "not a move"},
        {"0 =", "0 = 1:999999,0 1:2,0", "units away"},
        {"0 =", "12400 =", "in order"},
        {"[checksums]", "[checksums]\n2000 = 00000000", "the checksum for 1000 ms"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *edited = with_line(text.data, cases[i][0], cases[i][1]);
        assert_refused(verifies(edited, strlen(edited)), cases[i][2]);
        free(edited);
    }
    free(text.data);
}

TEST(a_constant_that_is_off_may_be_missing_or_unknown) {
    Setup setup = test_setup("dragon", "classic", 5);
    test_set(&setup, "lives", "0");
    Bytes text = sample(setup);
    char *edited = with_line(text.data, "lives =", "wind = 0");
    assert_good(verifies(edited, strlen(edited)));
    free(edited);
    free(text.data);
}

TEST(a_foreign_or_oversized_file_is_refused) {
    Path path = data_path("a");
    put_file(path.text, "");
    assert_refused(replay_read(&replay, path.text, &why), "empty");
    put_file(path.text, "[runner]\ngravity = 1\n");
    assert_refused(replay_read(&replay, path.text, &why), "not a replay");
    assert_int_equal(truncate(path.text, REPLAY_MAX_SIZE + 1), 0);
    assert_refused(replay_read(&replay, path.text, &why), "larger than");
}

/* The first line of inputs is wrong, so a reader that got as far as that would name it. */
static bool parse_with_moves(int count, const char *comment) {
    replay_free(&replay);
    replay = run_scoring(ranked_setup(), 0);
    Bytes small;
    assert_good(replay_format(&replay, &small, &why));
    char *text = malloc(small.size + 2 * (size_t)count), *at = text;
    at += sprintf(at, "%.*s[inputs]\n%s\nwrong = pointer=1,1",
                  (int)(strstr(small.data, "[inputs]") - small.data), small.data, comment);
    at = (char *)memset(at, ':', (size_t)count - 1) + count - 1;
    at += sprintf(at, "\n%s", strstr(small.data, "[checksums]"));
    bool good = replay_parse(&replay, "many", text, (size_t)(at - text), &why);
    free(text);
    free(small.data);
    return good;
}

TEST(too_many_changes_are_refused_before_any_is_read) {
    assert_refused(parse_with_moves(REPLAY_MAX_CHANGES + 1, ""), "at most 16000000 changes");
    assert_refused(parse_with_moves(REPLAY_MAX_CHANGES, "# a: b ; c = d"), "the line is longer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_many_changes_are_refused_before_any_is_read),
        STORE_TEST(cut_at_any_byte_it_is_refused),
        STORE_TEST(with_any_byte_changed_it_is_refused_or_still_the_same_run),
        STORE_TEST(with_crlf_and_a_bom_it_verifies_and_is_listed),
        STORE_TEST(a_mail_signature_may_follow_it_but_not_a_second_replay),
        STORE_TEST(an_edit_is_refused_with_its_cause),
        STORE_TEST(a_constant_that_is_off_may_be_missing_or_unknown),
        STORE_TEST(a_foreign_or_oversized_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
