#include "dino/input.h"
#include "support/test.h"

#include <string.h>

#define JUMP ACTION_BIT(0)
#define DUCK ACTION_BIT(1)

/* Follows a story of presses (v), releases (^) and ticks (.), and tells what each tick held. */
static void assert_ticks(const char *story, const char *expected) {
    Latch latch = {0};
    char seen[16] = "";
    for (; *story; story++) {
        if (*story == '.')
            seen[strlen(seen)] = latch_take(&latch) == JUMP ? '1' : '0';
        else
            latch_set(&latch, *story == 'v' ? JUMP : 0);
    }
    assert_string_equal(seen, expected);
}

TEST(a_held_key_is_held_from_the_next_tick_to_its_release) {
    assert_ticks(".v...^..", "011100");
}

TEST(a_tap_between_two_ticks_lasts_one_tick) {
    assert_ticks("v^...", "100");
}

TEST(a_release_between_two_ticks_is_seen_too) {
    assert_ticks("v.^v...", "1011");
    assert_ticks("v.^v^...", "1010");
}

TEST(taps_in_neighbouring_ticks_stay_two_presses) {
    assert_ticks("v^.v^...", "1010");
    assert_ticks("v^.v...", "1011");
}

TEST(a_tap_waits_for_a_tick_and_leaves_other_keys_alone) {
    Latch latch = {0};
    assert_false(latch_is_waiting(&latch));
    latch_set(&latch, JUMP | DUCK);
    latch_set(&latch, DUCK);
    assert_true(latch_is_waiting(&latch));
    assert_int_equal(latch_take(&latch), JUMP | DUCK);
    assert_false(latch_is_waiting(&latch));
    assert_int_equal(latch_take(&latch), DUCK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_is_held_from_the_next_tick_to_its_release),
        cmocka_unit_test(a_tap_between_two_ticks_lasts_one_tick),
        cmocka_unit_test(a_release_between_two_ticks_is_seen_too),
        cmocka_unit_test(taps_in_neighbouring_ticks_stay_two_presses),
        cmocka_unit_test(a_tap_waits_for_a_tick_and_leaves_other_keys_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
