#include "store_test.h"

TEST(a_line_torn_at_any_byte_costs_only_itself) {
    const char *torn = "1 1798891200 5000 1234 .";
    Summary run = {.table = ranked_key(), .date_s = NOON_S, .result = {.ms = 9, .score = -3}};
    for (int size = 1; size < (int)strlen(torn); size++) {
        char text[64];
        snprintf(text, sizeof text, "1 5 6 7 .\n%.*s", size, torn);
        put_file(data_path(history_name(&run.table).text).text, text);
        History history;
        assert_good(history_append(&run, &why));
        assert_good(history_read(&history, &run.table, &why));
        assert_true(history.count == 2 && history.skipped == 1);
        const PastRun expected[] = {{5, 6, 7}, {NOON_S, 9, -3}};
        assert_memory_equal(history.runs, expected, sizeof expected);
        history_free(&history);
    }
}

TEST(foreign_lines_are_counted_and_converted_ones_are_read) {
    const char *text = "\xef\xbb\xbf"
                       "1 5 6 7 .\r\n\r\n2 5 6 7 8 .\n1 5 6 99999999999999999999 .\n"
                       "1 -5 6 7 .\n1 5 6 8 .";
    History history;
    assert_good(history_parse(&history, text, strlen(text), &why));
    assert_true(history.count == 2 && history.skipped == 3);
    history_free(&history);
}

TEST(a_table_without_a_history_has_an_empty_one) {
    assert_int_equal(count_history(ranked_key()), 0);
}

TEST(a_history_is_read_up_to_its_limit) {
    TableKey key = ranked_key();
    Path path = data_path(history_name(&key).text);
    put_file(path.text, "1 5 6 7 .\n");
    assert_int_equal(truncate(path.text, HISTORY_MAX_SIZE), 0);
    assert_int_equal(count_history(key), 1);
    assert_int_equal(truncate(path.text, HISTORY_MAX_SIZE + 1), 0);
    assert_refused(history_read(&(History){0}, &key, &why), "larger than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_line_torn_at_any_byte_costs_only_itself),
        STORE_TEST(foreign_lines_are_counted_and_converted_ones_are_read),
        STORE_TEST(a_table_without_a_history_has_an_empty_one),
        STORE_TEST(a_history_is_read_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
