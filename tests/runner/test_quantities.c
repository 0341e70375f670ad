/* Height and time to the top, as they are set, read and flown. */
#include "play.h"
#include "search.h"

#include "dino/quantity.h"
#include "games/runner/runner_quantities.h"

static Setup setup;
static Message why;

static int64_t read_one(int index) {
    return quantity_read(setup.game, &setup.tuning, index);
}

static bool set_one(int index, int64_t value) {
    return quantity_set(setup.game, &setup.tuning, index, value, &why);
}

static void start_plain(void) {
    setup = test_setup("runner", "endless", 1);
    test_set(&setup, "gravity", "450");
    test_set(&setup, "jump_speed", "135");
    test_set(&setup, "hang_speed", "0");
}

TEST(they_follow_the_schoolbook) {
    start_plain();
    assert_int_equal(read_one(RUNNER_HEIGHT), 2025 * UNIT / 100);
    assert_int_equal(read_one(RUNNER_TIME_TO_TOP), 300);
    Setup expected = setup;
    test_set(&expected, "gravity", "375");
    test_set(&expected, "jump_speed", "150");
    assert_true(set_one(RUNNER_HEIGHT, 30 * UNIT) && set_one(RUNNER_TIME_TO_TOP, 400));
    assert_memory_equal(&setup.tuning, &expected.tuning, sizeof(Tuning));
}

TEST(the_jump_that_is_flown_has_them_under_any_hang) {
    Rng rng = rng_new(1, 0);
    int solved = 0;
    for (int i = 0; i < 2000; i++) {
        start_plain();
        randomise_jump(&setup, &rng);
        const int64_t wanted[] = {rng_between(&rng, 500, 8000) * UNIT / 100,
                                  rng_between(&rng, 100, 2000)};
        if (!quantity_set_all(setup.game, &setup.tuning, wanted, &why)) continue;
        solved++;
        Jump jump;
        jump_predict(&jump, &TUNING_AS(RunnerTuning, &setup.tuning), HOLD_THROUGHOUT);
        assert_in_range(jump.apex, wanted[0] - UNIT / 100, wanted[0] + UNIT / 100);
        assert_in_range(jump.apex_ms, wanted[1] - 1, wanted[1] + 1);
    }
    assert_true(solved > 1000);
}

TEST(stepping_one_never_moves_the_other) {
    Rng rng = rng_new(2, 0);
    const int64_t steps[] = {[RUNNER_HEIGHT] = UNIT / 100, [RUNNER_TIME_TO_TOP] = 1};
    for (int i = 0; i < 200; i++) {
        start_plain();
        randomise_jump(&setup, &rng);
        if (read_one(RUNNER_TIME_TO_TOP) > 5000) continue;
        int stepped = i % 2, other = 1 - stepped;
        const Constant *form = &setup.game->quantities[stepped].form;
        int64_t kept = read_one(other), value = read_one(stepped);
        for (int k = 0; k < 2000; k++) {
            int64_t next = value + steps[stepped] * rng_between(&rng, -3, 8);
            if (next <= constant_to_value(form, form->high) && set_one(stepped, next)) value = next;
            assert_int_equal(read_one(stepped), value);
            assert_int_equal(read_one(other), kept);
        }
    }
}

TEST(a_wish_beyond_the_ranges_changes_nothing_and_says_why) {
    start_plain();
    Tuning before = setup.tuning;
    assert_false(set_one(RUNNER_HEIGHT, 90 * UNIT));
    assert_string_equal(why.text, "height = 90 with time_to_top = 300 needs jump_speed = 600, but "
                                  "its highest is 500 units/s");
    assert_false(set_one(RUNNER_TIME_TO_TOP, 3000));
    assert_non_null(strstr(why.text, "gravity = 4.5, but its lowest is 20"));
    assert_false(set_one(RUNNER_TIME_TO_TOP, 0));
    assert_memory_equal(&setup.tuning, &before, sizeof before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_follow_the_schoolbook),
        cmocka_unit_test(the_jump_that_is_flown_has_them_under_any_hang),
        cmocka_unit_test(stepping_one_never_moves_the_other),
        cmocka_unit_test(a_wish_beyond_the_ranges_changes_nothing_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
