#include "dino/decimal.h"
#include "support/test.h"

#include <string.h>

static int64_t parsed(const char *text) {
    Message why;
    int64_t thousandths = 0;
    if (!decimal_parse(text, &thousandths, &why)) fail_msg("%s", why.text);
    return thousandths;
}

TEST(numbers_take_their_shortest_form) {
    assert_string_equal(decimal_format(0).text, "0");
    assert_string_equal(decimal_format(20250).text, "20.25");
    assert_string_equal(decimal_format(600000).text, "600");
    assert_string_equal(decimal_format(-1).text, "-0.001");
    assert_string_equal(decimal_format(INT64_MIN).text, "-9223372036854775.808");
}

TEST(what_is_written_reads_back) {
    for (int64_t thousandths = -11000; thousandths <= 11000; thousandths++)
        assert_int_equal(parsed(decimal_format(thousandths).text), thousandths);
}

TEST(every_plain_spelling_is_read) {
    assert_int_equal(parsed("+2"), 2000);
    assert_int_equal(parsed(".5"), 500);
    assert_int_equal(parsed("5."), 5000);
    assert_int_equal(parsed("1.250000"), 1250);
    assert_int_equal(parsed("0000000000000000000000007"), 7000);
    assert_int_equal(parsed("999999999999.999"), 999999999999999);
}

TEST(anything_else_is_refused_with_its_cause) {
    static const char *const cases[][2] = {{"", "missing"},
                                           {"2,5", "comma"},
                                           {"1.0001", "three decimals"},
                                           {"1000000000000", "large"},
                                           {"-", "plain"},
                                           {".", "plain"},
                                           {"1e3", "plain"},
                                           {"nan", "plain"},
                                           {"0x10", "plain"},
                                           {"1 ", "plain"},
                                           {"--1", "plain"},
                                           {"1.2.3", "plain"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Message why;
        int64_t untouched = 42;
        assert_false(decimal_parse(cases[i][0], &untouched, &why));
        assert_non_null(strstr(why.text, cases[i][1]));
        assert_int_equal(untouched, 42);
    }
}

TEST(lengths_round_alike_on_both_sides_of_zero) {
    for (int sign = -1; sign <= 1; sign += 2) {
        assert_int_equal(fixed_to_thousandths(sign * 1499999), sign * 1);
        assert_int_equal(fixed_to_thousandths(sign * 1500000), sign * 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_take_their_shortest_form),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(every_plain_spelling_is_read),
        cmocka_unit_test(anything_else_is_refused_with_its_cause),
        cmocka_unit_test(lengths_round_alike_on_both_sides_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
