/* Every course can be cleared, and stays a game. */
#include "play.h"
#include "search.h"
#include "support/plain_jump.h"
#include "support/released.h"

#include "games/runner/clearance.h"

static Run run;

TEST(the_search_clears_both_modes_up_to_top_speed) {
    Rng rng = rng_new(1, 0);
    for (int seed = 0; seed < 16; seed++) {
        Setup setup = test_setup("runner", seed % 2 ? "classic" : "endless", seed);
        if (seed % 4 == 0) test_set(&setup, "gravity", "225");
        int phase_ms = (int)rng_between(&rng, 0, SEARCH_GRID_MS - 1);
        assert_true(search_clears(&setup, search_length_ms(&setup), phase_ms, true));
    }
}

TEST(the_search_fails_without_the_rule) {
    Setup setup = test_setup("runner", "classic", 1);
    pin_plain_jump(&setup);
    test_set(&setup, "shortest_gap", "500");
    test_set(&setup, "longest_gap", "2000");
    assert_false(search_clears(&setup, search_length_ms(&setup), 0, false));
}

TEST(a_course_counts_only_once_enough_obstacles_have_passed) {
    Setup setup = test_setup("runner", "classic", 1);
    run_start(&run, &setup);
    int jumps = 0;
    for (int64_t ms = search_shortest_ms(&setup); ms > 0; ms--)
        jumps += has_event(test_autoplay(&run, 1), RUNNER_JUMPED);
    assert_in_range(jumps, SEARCH_MIN_GROUPS, SEARCH_MIN_GROUPS + 1);
    test_set(&setup, "jump_speed", "10");
    assert_int_equal(search_shortest_ms(&setup), 0);
}

/* The sanitizers watch this one for overflow. */
TEST(any_tuning_in_range_can_be_explained_searched_and_played_by_the_bot) {
    Rng rng = rng_new(2, 0);
    int full_courses = 0;
    for (int seed = 0; seed < 200; seed++) {
        Setup setup = test_setup("runner", seed % 2 ? "classic" : "endless", seed);
        randomise_tuning(&setup, &rng, 1 + seed % 7);
        Findings findings = {""};
        Message why = {""};
        assert_true(setup.game->explain(&setup.tuning, &findings, &why) || why.text[0]);
        int64_t shortest_ms = search_shortest_ms(&setup);
        if (!search_clears(&setup, max_of(shortest_ms, 30000),
                           (int)rng_between(&rng, 0, SEARCH_GRID_MS - 1), true))
            fail_msg("tuning %d cannot be cleared", seed);
        run_start(&run, &setup);
        if (has_event(test_autoplay(&run, 30000), EVENT_HURT))
            fail_msg("the bot crashes under tuning %d", seed);
        full_courses += shortest_ms > 0;
    }
    assert_true(full_courses > 60);
}

TEST(a_jump_of_any_shape_can_be_cleared) {
    Rng rng = rng_new(4, 0);
    int full_courses = 0;
    for (int seed = 0; seed < 60; seed++) {
        Setup setup = released_setup("runner", seed % 2 ? "classic" : "endless", seed);
        randomise_jump(&setup, &rng);
        int64_t shortest_ms = search_shortest_ms(&setup);
        int64_t length_ms = max_of(shortest_ms, 60000);
        if (!search_clears(&setup, length_ms, (int)rng_between(&rng, 0, SEARCH_GRID_MS - 1), true))
            fail_msg("jump %d cannot be cleared", seed);
        full_courses += shortest_ms > 0;
    }
    assert_true(full_courses > 50);
}

/* Holds `keys` for `hold_ms` of each `beat_ms`. */
static void assert_short_lived(const char *mode, Actions keys, int beat_ms, int hold_ms) {
    int survivors = 0;
    for (int seed = 0; seed < 200; seed++) {
        start_mode(&run, mode, seed);
        while (!run.over && run.ms < 15000) {
            test_hold(&run, keys, hold_ms);
            test_hold(&run, 0, beat_ms - hold_ms);
        }
        survivors += run.ms >= 15000;
    }
    if (survivors >= 100) fail_msg("%s: %d outlive a beat of %d ms", mode, survivors, beat_ms);
}

TEST(no_blind_strategy_has_a_median_life_of_15_s) {
    const char *const modes[] = {"endless", "classic"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        assert_short_lived(modes[i], 0, 1000, 1000);
        assert_short_lived(modes[i], JUMP, 1000, 1000);
        assert_short_lived(modes[i], DUCK, 1000, 1000);
        for (int beat_ms = 100; beat_ms <= 1500; beat_ms += 100) {
            assert_short_lived(modes[i], JUMP, beat_ms, 1);
            assert_short_lived(modes[i], JUMP, beat_ms, beat_ms - 1);
        }
    }
}

TEST(late_gaps_are_often_tight_and_never_a_steady_beat) {
    start_mode(&run, "endless", 3);
    const World *world = &runner_of(&run)->world;
    test_autoplay(&run, pace_ticks_to_top(&world->pace) + 1);
    static int gaps[20001];
    int groups = 0;
    int tight = 0;
    for (Course last = world->course; groups < 1000 && !run.over; last = world->course, groups++) {
        while (world->course.spawned_ms == last.spawned_ms && !run.over)
            test_autoplay(&run, 1);
        const Obstacle *first = &world->course.obstacles[world->course.count - 1];
        while (first->box.x > RUNNER_FIELD_W)
            first--;
        Clearance ways = clearance_find_fair(&runner_of(&run)->tuning, &world->pace, first);
        int64_t window_ms = clearance_latest_ms(&ways) + 1 - last.free_ms;
        tight += window_ms < runner_of(&run)->tuning.fair_window + 40;
        assert_true(++gaps[min_of(world->course.spawned_ms - last.spawned_ms, 20000)] < 30);
    }
    print_message("%d of %d late gaps are within 40 ms of the limit\n", tight, groups);
    assert_true(tight > 50);
}

TEST(a_pace_that_would_outrun_every_jump_stops_short_and_stays_a_game) {
    Setup setup = test_setup("runner", "endless", 1);
    test_set(&setup, "pace_gain", "1");
    test_set(&setup, "top_pace", "10");
    test_set(&setup, "start_speed", "60");
    run_start(&run, &setup);
    test_autoplay(&run, 30000);
    assert_false(run.over);
    test_hold(&run, 0, 30000);
    assert_true(run.over);
}

TEST(a_jump_that_clears_nothing_spawns_nothing_and_says_why) {
    Setup setup = test_setup("runner", "classic", 1);
    test_set(&setup, "jump_speed", "10");
    Findings findings = {""};
    Message why;
    assert_false(setup.game->explain(&setup.tuning, &findings, &why));
    assert_non_null(strstr(why.text, "jump_speed"));
    run_start(&run, &setup);
    test_hold(&run, 0, 30000);
    assert_int_equal(runner_of(&run)->world.course.spawned_ms, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_clears_both_modes_up_to_top_speed),
        cmocka_unit_test(the_search_fails_without_the_rule),
        cmocka_unit_test(a_course_counts_only_once_enough_obstacles_have_passed),
        cmocka_unit_test(any_tuning_in_range_can_be_explained_searched_and_played_by_the_bot),
        cmocka_unit_test(a_jump_of_any_shape_can_be_cleared),
        cmocka_unit_test(no_blind_strategy_has_a_median_life_of_15_s),
        cmocka_unit_test(late_gaps_are_often_tight_and_never_a_steady_beat),
        cmocka_unit_test(a_pace_that_would_outrun_every_jump_stops_short_and_stays_a_game),
        cmocka_unit_test(a_jump_that_clears_nothing_spawns_nothing_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
