#include "dino/tuning_table.h"
#include "support/test.h"

#include <string.h>

// clang-format off
#define SAMPLE_CONSTANTS(GROUP, X) \
    GROUP("Body") \
    X(height,   8.4, UNITS,           1,   20, "Height", ONLY_WITH(wait_ms)) \
    X(speed,    135, UNITS_PER_S,  -500,  500, "Speed") \
    X(pull,   0.001, UNITS_PER_S2,    0, 5000, "Pull") \
    GROUP("Pace") \
    X(gain,    0.01, TIMES_PER_S,     0,    1, "Gain", IF_MISSING(0.5)) \
    X(wait_ms,  100, MS,              0, 1000, "Wait")

#define SAMPLE_BACKWARD(SET) SET(speed, -2.5)
// clang-format on

TUNING_TABLE(constants, SAMPLE_CONSTANTS);
TUNING_OVERRIDES(backward, SAMPLE_BACKWARD);

TEST(a_line_yields_a_row_and_a_field_in_the_same_place) {
    typedef struct Sample {
        TUNING_FIELDS(SAMPLE_CONSTANTS)
    } Sample;
    assert_int_equal(TUNING_COUNT, 5);
    const Constant *gain = &constants[offsetof(Sample, gain) / sizeof(int64_t)];
    assert_string_equal(gain->name, "gain");
    assert_string_equal(gain->meaning, "Gain");
    assert_string_equal(gain->rest_of_line, "TIMES_PER_S, 0, 1, \"Gain\", IF_MISSING(0.5)");
    assert_string_equal(gain->heading, "Pace");
    assert_null(gain[1].heading);
    assert_int_equal(backward[0].index, offsetof(Sample, speed) / sizeof(int64_t));
    assert_int_equal(backward[0].thousandths, -2500);
}

TEST(the_rules_get_exact_values_by_the_tick) {
    const int64_t values[TUNING_COUNT] = {UNIT * 84 / 10, UNIT * 135 / 1000, 1, 10, 100};
    const char *const written[TUNING_COUNT] = {"8.4", "135", "0.001", "0.01", "100"};
    for (int i = 0; i < TUNING_COUNT; i++) {
        Message why;
        int64_t value = 0;
        assert_int_equal(constant_to_value(&constants[i], constants[i].initial), values[i]);
        assert_string_equal(constant_format(&constants[i], values[i]).text, written[i]);
        assert_true(constant_parse(&constants[i], written[i], &value, &why));
        assert_int_equal(value, values[i]);
    }
}

TEST(a_missing_constant_takes_its_stated_value_and_is_neutral_there) {
    Tuning tuning = {{0}};
    Message why;
    assert_false(constant_is_neutral(constants, &tuning, INDEX_OF_gain));
    assert_true(constant_set_missing(constants, &tuning, INDEX_OF_gain, &why));
    assert_int_equal(tuning.values[INDEX_OF_gain], 500);
    assert_true(constant_is_neutral(constants, &tuning, INDEX_OF_gain));
}

TEST(a_constant_with_a_switch_counts_only_while_that_is_on) {
    Tuning tuning = {{0}};
    Message why;
    assert_true(constant_set_missing(constants, &tuning, INDEX_OF_height, &why));
    assert_int_equal(tuning.values[INDEX_OF_height], UNIT * 84 / 10);
    assert_true(constant_is_neutral(constants, &tuning, INDEX_OF_height));
    tuning.values[INDEX_OF_wait_ms] = 1;
    assert_false(constant_is_neutral(constants, &tuning, INDEX_OF_height));
    assert_false(constant_set_missing(constants, &tuning, INDEX_OF_height, &why));
    assert_non_null(strstr(why.text, "the constant height is missing"));
    assert_non_null(strstr(why.text, "ONLY_WITH"));
}

static void assert_refused(int index, const char *text, const char *expected) {
    Message why;
    int64_t untouched = 42;
    assert_false(constant_parse(&constants[index], text, &untouched, &why));
    if (!strstr(why.text, expected)) fail_msg("%s", why.text);
    assert_int_equal(untouched, 42);
}

TEST(a_range_includes_its_ends_and_a_refusal_names_the_constant) {
    Message why;
    int64_t value = 0;
    assert_true(constant_parse(&constants[INDEX_OF_height], "1", &value, &why));
    assert_true(constant_parse(&constants[INDEX_OF_height], "20", &value, &why));
    assert_refused(INDEX_OF_height, "0.999", "height: 0.999 is out of range");
    assert_refused(INDEX_OF_height, "20.001", "from 1 to 20 units");
    assert_refused(INDEX_OF_wait_ms, "1.5", "wait_ms: 1.5 is not a whole number");
    assert_refused(INDEX_OF_speed, "fast", "speed: 'fast'");
}

TEST(a_whole_number_that_reads_both_ways_is_refused_with_both) {
    assert_refused(INDEX_OF_wait_ms, "1.000", "wait_ms: 1.000 could mean 1 or 1000");
    Message why;
    int64_t value = 0;
    static const char *const plain[] = {"2.000", "2.0", "2.0000"}; /* 2000 is out of range */
    for (int i = 0; i < COUNT_OF(plain); i++) {
        assert_true(constant_parse(&constants[INDEX_OF_wait_ms], plain[i], &value, &why));
        assert_int_equal(value, 2);
    }
    assert_true(constant_parse(&constants[INDEX_OF_pull], "1.000", &value, &why));
    const Constant wide = {.name = "gap", .unit = MS, .high = 5000 * THOUSAND};
    assert_false(constant_parse(&wide, "1.500", &value, &why));
    assert_string_equal(why.text, "gap: if 1.500 means 1500, write it without the point");
}

/* constant_to_value multiplies before it divides, so a wide range could overflow it. */
TEST(every_limit_of_every_game_converts_and_converts_back) {
    for (int i = 0; i < GAME_COUNT; i++)
        for (int k = 0; k < 2 * GAMES[i]->constant_count; k++) {
            const Constant *constant = &GAMES[i]->constants[k / 2];
            int64_t limit = k % 2 ? constant->high : constant->low;
            assert_int_equal(constant_to_thousandths(constant, constant_to_value(constant, limit)),
                             limit);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_yields_a_row_and_a_field_in_the_same_place),
        cmocka_unit_test(the_rules_get_exact_values_by_the_tick),
        cmocka_unit_test(a_missing_constant_takes_its_stated_value_and_is_neutral_there),
        cmocka_unit_test(a_constant_with_a_switch_counts_only_while_that_is_on),
        cmocka_unit_test(a_range_includes_its_ends_and_a_refusal_names_the_constant),
        cmocka_unit_test(a_whole_number_that_reads_both_ways_is_refused_with_both),
        cmocka_unit_test(every_limit_of_every_game_converts_and_converts_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
