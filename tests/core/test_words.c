#include "dino/words.h"
#include "support/test.h"

#include <string.h>

static Message why;

TEST(an_integer_is_read_up_to_both_ends_of_its_range) {
    int64_t value = 0;
    assert_true(integer_parse("-9223372036854775808", INT64_MIN, INT64_MAX, &value, &why));
    assert_true(value == INT64_MIN);
    assert_true(integer_parse("009223372036854775807", INT64_MIN, INT64_MAX, &value, &why));
    assert_true(value == INT64_MAX);
    const char *bad[] = {"",
                         "-",
                         "+1",
                         " 1",
                         "1 ",
                         "1.0",
                         "--1",
                         "9223372036854775808",
                         "-9223372036854775809",
                         "18446744073709551617"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(integer_parse(bad[i], INT64_MIN, INT64_MAX, &value, &why));
    assert_false(integer_parse("6", -5, 5, &value, &why));
    assert_string_equal(why.text, "'6' is not a whole number from -5 to 5");
}

TEST(a_seed_has_all_64_bits_and_no_sign) {
    uint64_t seed = 0;
    assert_true(seed_parse("18446744073709551615", &seed, &why) && seed == UINT64_MAX);
    assert_false(seed_parse("18446744073709551616", &seed, &why));
    assert_false(seed_parse("-1", &seed, &why));
}

TEST(a_refusal_stays_plain_text_whatever_it_quotes) {
    uint64_t seed = 0;
    assert_false(seed_parse("肩立貉吵肩立貉吵肩立貉吵肩立", &seed, &why));
    assert_non_null(strstr(why.text, "'肩立貉吵肩立貉吵肩立貉吵肩?' is not"));
    assert_false(seed_parse("\033[32mé🦖", &seed, &why));
    assert_non_null(strstr(why.text, "'?[32mé🦖' is not"));

    /* A terminal's other escape, a surrogate, an overlong form, and a number beyond Unicode. */
    static const char *const bad[] = {"\xc2\x9b", "\xed\xa0\x80", "\xe0\x80\x9b",
                                      "\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        refuse(&why, "%s", bad[i]);
        assert_int_equal(strspn(why.text, "?"), strlen(bad[i]));
    }
}

TEST(lines_are_the_same_wherever_the_text_is_cut_in_two) {
    const char *text = "a\r\nb\r\rc\n\nd\r\n", *end = text + strlen(text);
    for (const char *cut = text; cut <= end; cut++) {
        Message seen = {""};
        for (Lines lines = {.at = text, .end = cut}; lines.at < end;) {
            Line line = line_take(&lines);
            seen = message("%s%.*s%s", seen.text, (int)(line.end - line.start), line.start,
                           line.end < lines.end ? "|" : "");
            if (lines.at == cut) lines.end = end;
        }
        assert_string_equal(seen.text, "a|b||c||d|");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_integer_is_read_up_to_both_ends_of_its_range),
        cmocka_unit_test(a_seed_has_all_64_bits_and_no_sign),
        cmocka_unit_test(a_refusal_stays_plain_text_whatever_it_quotes),
        cmocka_unit_test(lines_are_the_same_wherever_the_text_is_cut_in_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
