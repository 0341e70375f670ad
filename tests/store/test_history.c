#include "store_test.h"

TEST(a_line_torn_at_any_byte_costs_only_itself) {
    const char *torn = "1 1798891200 5000 1234 .";
    Summary run = {.table = ranked_key(), .date_s = NOON_S, .result = {.ms = 9, .score = -3}};
    for (int size = 1; size < (int)strlen(torn); size++) {
        char text[64];
        store_reset(NULL);
        snprintf(text, sizeof text, "1 5 6 7 .\n%.*s", size, torn);
        put_file(data_path(history_name(&run.table, 1, 0).text).text, text);
        History history;
        assert_good(history_append(&run, 1, false, &why));
        assert_good(read_history(&history, &run.table));
        assert_true(history.count == 2 && history.skipped == 1);
        assert_true(history.runs[0].date_s == 5 && history.runs[0].score == 7);
        assert_true(history.runs[1].date_s == NOON_S && history.runs[1].score == -3);
        history_free(&history);
    }
}

TEST(foreign_lines_are_counted_and_converted_ones_are_read) {
    const char *text = "\xef\xbb\xbf"
                       "1 5 6 7 .\r\n\r\n2 5 6 7 8 .\n1 5 6 99999999999999999999 .\n"
                       "1 -5 6 7 .\n1 5 6 8 .";
    History history = {0};
    assert_good(history_parse(&history, text, strlen(text), &why));
    assert_true(history.count == 2 && history.skipped == 3);
    history_free(&history);
}

TEST(indents_tabs_and_trailing_spaces_lose_no_line) {
    const char *text = "  1 5 6 7 .\n1 5 6 8 .  \r\n \t\n1\t5\t6  9\t.\t";
    History history = {0};
    assert_good(history_parse(&history, text, strlen(text), &why));
    assert_true(history.count == 3 && history.skipped == 0);
    for (int i = 0; i < history.count; i++)
        assert_int_equal(history.runs[i].score, 7 + i);
    history_free(&history);
}

TEST(a_line_that_got_through_a_failed_write_is_not_added_again) {
    Summary run = {.table = ranked_key(), .date_s = NOON_S, .result = {.ms = 9, .score = 3}};
    put_file(data_path(history_name(&run.table, 1, 0).text).text, "1 1798891200 9 3 .");
    assert_good(history_append(&run, 1, true, &why));
    assert_int_equal(count_history(run.table), 1);
}

TEST(files_merge_by_date_and_a_copy_counts_once) {
    static const char *const files[][2] = {{"-0000000000000001.txt", "1 20 1 2 .\n1 40 1 4 .\n"},
                                           {"-0000000000000001 (copy).txt", "1 20 1 2 .\n"},
                                           {"-0000000000000002.txt", "1 20 1 2 .\n1 30 1 3 .\n"},
                                           {"-old-1.txt", "1 10 1 1 .\n1 10 1 1 .\n"},
                                           {".txt", "1 10 1 1 .\n1 10 1 1 .\n1 50 1 5 .\n"}};
    TableKey key = ranked_key();
    for (int i = 0; i < COUNT_OF(files); i++) {
        char name[2 * sizeof(FileName)];
        const FileName pattern = history_pattern(&key);
        snprintf(name, sizeof name, "%.*s%s", (int)strcspn(pattern.text, "*"), pattern.text,
                 files[i][0]);
        put_file(data_path(name).text, files[i][1]);
    }
    const int scores[] = {1, 1, 2, 2, 3, 4, 5};
    History history;
    assert_good(read_history(&history, &key));
    assert_int_equal(history.count, COUNT_OF(scores));
    for (int i = 0; i < history.count; i++)
        assert_int_equal(history.runs[i].score, scores[i]);
    history_free(&history);
}

TEST(a_table_without_a_history_has_an_empty_one) {
    assert_int_equal(count_history(ranked_key()), 0);
}

TEST(a_history_is_read_up_to_its_limit) {
    TableKey key = ranked_key();
    Path path = data_path(history_name(&key, 1, 0).text);
    put_file(path.text, "1 5 6 7 .\n");
    assert_int_equal(truncate(path.text, HISTORY_MAX_SIZE), 0);
    assert_int_equal(count_history(key), 1);
    assert_int_equal(truncate(path.text, HISTORY_MAX_SIZE + 1), 0);
    assert_refused(read_history(&(History){0}, &key), "larger than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_line_torn_at_any_byte_costs_only_itself),
        STORE_TEST(foreign_lines_are_counted_and_converted_ones_are_read),
        STORE_TEST(indents_tabs_and_trailing_spaces_lose_no_line),
        STORE_TEST(a_line_that_got_through_a_failed_write_is_not_added_again),
        STORE_TEST(files_merge_by_date_and_a_copy_counts_once),
        STORE_TEST(a_table_without_a_history_has_an_empty_one),
        STORE_TEST(a_history_is_read_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
