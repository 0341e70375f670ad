#include "dino/rng.h"
#include "support/test.h"

/* Stored replays depend on these numbers. If this fails, mend the code and leave the test. */
TEST(the_sequence_and_the_hash_never_change) {
    assert_int_equal(hash_add(HASH_START, 1), 0xcd587e46cd4fc49e);
    assert_int_equal(hash_add(HASH_START, -1), 0x7073157b95557db5);
    Rng rng = rng_new(1, 0);
    assert_int_equal(rng_next(&rng), 0x947f772cbb373422);
    assert_int_equal(rng_next(&rng), 0x6dce7fe1e3edc1fc);
    assert_int_equal(rng_next(&rng), 0x3f033b845b807d76);
    rng = rng_new(1, 0);
    assert_int_equal(rng_between(&rng, -10, 10), 3);
    assert_int_equal(rng_between(&rng, -10, 10), -3);
    assert_int_equal(rng_between(&rng, -10, 10), 1);
}

TEST(a_range_is_even_and_includes_both_ends) {
    Rng rng = rng_new(2, 0);
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++) {
        int64_t index = rng_between(&rng, -3, 3) + 3;
        assert_in_range(index, 0, 6);
        counts[index]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 9600, 10400);
    assert_int_equal(rng_between(&rng, 5, 5), 5);
}

static int agreements_in_10000(Rng a, Rng b) {
    int count = 0;
    for (int i = 0; i < 10000; i++)
        count += rng_between(&a, 0, 1) == rng_between(&b, 0, 1);
    return count;
}

TEST(neighbouring_seeds_and_streams_are_unrelated) {
    assert_int_equal(agreements_in_10000(rng_new(0, 0), rng_new(0, 0)), 10000);
    assert_in_range(agreements_in_10000(rng_new(0, 0), rng_new(1, 0)), 4800, 5200);
    assert_in_range(agreements_in_10000(rng_new(0, 0), rng_new(0, 1)), 4800, 5200);
    assert_in_range(agreements_in_10000(rng_new(1, 0), rng_new(0, 1)), 4800, 5200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_and_the_hash_never_change),
        cmocka_unit_test(a_range_is_even_and_includes_both_ends),
        cmocka_unit_test(neighbouring_seeds_and_streams_are_unrelated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
