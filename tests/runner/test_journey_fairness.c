/* The promises about a journey, on a few seeds. The fairness program tries many. */
#include "curve.h"
#include "play.h"
#include "powers.h"
#include "support/released.h"

static Search search;

static int phase_ms(int seed) {
    return seed * 37 % SEARCH_GRID_MS;
}

static void assert_two_rounds_clear(const Setup *setup) {
    int seed = (int)setup->seed;
    if (!search_course(&search, setup, search_length_ms(setup), phase_ms(seed), true))
        fail_msg("seed %d cannot be cleared beyond %d ms", seed, (int)search.furthest_ms);
}

TEST(the_search_clears_two_rounds) {
    for (int seed = 1; seed <= 2; seed++) {
        Setup setup = test_setup("runner", "journey", seed);
        assert_two_rounds_clear(&setup);
    }
}

TEST(a_jump_of_any_shape_clears_a_full_journey) {
    Rng rng = rng_new(1, 0);
    for (int seed = 1; seed <= 2; seed++) {
        Setup setup = released_setup("runner", "journey", seed);
        randomise_jump(&setup, &rng);
        assert_two_rounds_clear(&setup);
        assert_true(track_passed(&search.track, search_arrival_ms(&setup)) >=
                    SEARCH_MIN_JOURNEY_OBSTACLES);
    }
}

TEST(the_search_ends_at_a_tunnel_that_is_walled_up) {
    Setup setup = released_setup("runner", "journey", 1);
    assert_true(search_course(&search, &setup, search_arrival_ms(&setup) / 2, 0, true));
    for (int i = 0; i < search.track.near.count; i++)
        if (search.track.near.at[i].kind == OBSTACLE_TUNNEL) search.track.near.at[i].box.y = 0;
    search_restart(&search);
    assert_false(search_on(&search, INT32_MAX));
    assert_int_equal(journey_place(&search.track.tuning, search.furthest_ms).land, LAND_JUNGLE);
}

TEST(each_egg_can_be_taken_and_survived) {
    for (int seed = 1; seed <= 2; seed++) {
        Setup setup = test_setup("runner", "journey", seed);
        Harvest harvest = eggs_harvest(&search, &setup, search_arrival_ms(&setup), phase_ms(seed));
        assert_int_equal(harvest.taken, harvest.eggs);
    }
}

TEST(each_egg_and_power_up_can_be_left) {
    for (int seed = 1; seed <= 3; seed++) {
        Setup setup = released_setup("runner", "journey", seed);
        assert_true(
            search_course(&search, &setup, search_arrival_ms(&setup), phase_ms(seed), true));
        assert_true(search.track.pickups.count > search.track.eggs.count);
        if (!eggs_can_be_left(&search, &setup))
            fail_msg("seed %d forces a pickup at %d ms", seed, (int)search.furthest_ms);
    }
}

TEST(a_bold_run_scores_twice_a_timid_one) {
    Setup setup = released_setup("runner", "journey", 1);
    Harvest harvest = eggs_harvest(&search, &setup, search_arrival_ms(&setup), 0);
    int64_t timid = timid_score(&search.track, &setup);
    assert_true(harvest.eggs > 100);
    assert_in_range(timid, 1, harvest.bold_score / 2);
}

TEST(a_power_up_that_runs_out_leaves_a_way_on) {
    Endings endings = {0};
    for (int seed = 1; seed <= 2; seed++) {
        Setup setup = released_setup("runner", "journey", seed);
        powers_run_out(&search, &setup, &endings);
    }
    assert_int_equal(endings.fatal, 0);
    for (Help help = 0; help < HELP_COUNT; help++)
        assert_true(endings.count[help] > 10);
}

TEST(a_modelled_error_has_the_stated_spread) {
    enum { DRAWS = 20000 };
    Rng rng = rng_new(1, 0);
    int64_t sum = 0;
    int beyond = 0;
    for (int i = 0; i < DRAWS; i++) {
        int64_t error_ms = person_error_ms(PEOPLE[NOVICE], &rng);
        sum += error_ms;
        beyond += llabs(error_ms) > 2 * (int64_t)PEOPLE[NOVICE].error_ms;
    }
    assert_true(llabs(sum) < 2 * (int64_t)DRAWS);
    assert_in_range(beyond, DRAWS * 40 / 1000, DRAWS * 50 / 1000);
}

TEST(modelled_players_bear_out_the_curve) {
    Curve curve = curve_measure(released_setup("runner", "journey", 0), 1, 20);
    const char *fault = curve_fault(&curve, 3);
    if (fault) fail_msg("it is not so that %s", fault);
}

TEST(one_kind_must_not_end_too_many_runs_of_any_one_player) {
    const Fate even = {.median_land = LAND_ICE,
                       .median_ms = 50000,
                       .arrived = 100,
                       .deaths = 100,
                       .deaths_by = {30, 30, 30, 10}};
    for (int i = 0; i < PEOPLE_COUNT; i++) {
        Curve curve = {.fates = {even, even, even}};
        assert_null(curve_fault(&curve, 0));
        curve.fates[i].deaths_by[OBSTACLE_LARGE_CACTUS]++;
        curve.fates[i].deaths_by[OBSTACLE_PIT]--;
        assert_non_null(curve_fault(&curve, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_clears_two_rounds),
        cmocka_unit_test(a_jump_of_any_shape_clears_a_full_journey),
        cmocka_unit_test(the_search_ends_at_a_tunnel_that_is_walled_up),
        cmocka_unit_test(each_egg_can_be_taken_and_survived),
        cmocka_unit_test(each_egg_and_power_up_can_be_left),
        cmocka_unit_test(a_bold_run_scores_twice_a_timid_one),
        cmocka_unit_test(a_power_up_that_runs_out_leaves_a_way_on),
        cmocka_unit_test(a_modelled_error_has_the_stated_spread),
        cmocka_unit_test(modelled_players_bear_out_the_curve),
        cmocka_unit_test(one_kind_must_not_end_too_many_runs_of_any_one_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
