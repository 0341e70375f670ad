/* The clock alone, and then with a latch and a run, as the main loop uses it. */
#include "dino/rng.h"
#include "dino/step_clock.h"
#include "support/test.h"

#define SECOND_NS (1000 * TICK_NS)

static const int64_t PERIODS_NS[] = {SECOND_NS / 30, SECOND_NS * 100 / 5994, SECOND_NS / 60,
                                     SECOND_NS / 144, SECOND_NS / 240};

TEST(the_remainder_of_a_tick_carries_over) {
    StepClock clock = step_clock_new(77);
    int64_t ticks = 0;
    for (int64_t passed_ns = 0; passed_ns < 60 * SECOND_NS; passed_ns += 6944444) {
        ticks += step_clock_ticks(&clock, 77 + passed_ns);
        assert_int_equal(ticks, passed_ns / TICK_NS);
    }
}

TEST(a_stall_drops_its_time_but_a_planned_sleep_does_not) {
    StepClock clock = step_clock_new(0);
    assert_false(step_clock_stalled(&clock, SECOND_NS, SECOND_NS + STALL_NS - 1));
    assert_true(step_clock_ticks(&clock, SECOND_NS) == 1000);
    assert_true(step_clock_stalled(&clock, SECOND_NS, 3600 * SECOND_NS));
    assert_int_equal(step_clock_ticks(&clock, 3600 * SECOND_NS + TICK_NS), 1);
}

typedef struct Loop {
    StepClock clock;
    Latch latch;
    Run run;
    int64_t period_ns, frame_ns, now_ns;
    int presses;
} Loop;

static Loop loop_new(const Game *game, int64_t period_ns) {
    Loop loop = {.clock = step_clock_new(0), .period_ns = period_ns};
    Setup setup = setup_new(game, &game->modes[0], 1);
    run_start(&loop.run, &setup);
    return loop;
}

static void wake(Loop *loop, int64_t now_ns) {
    loop->now_ns = now_ns;
    for (int ticks = step_clock_ticks(&loop->clock, now_ns); ticks > 0; ticks--) {
        Actions before = loop->latch.taken;
        Input input = {.held = latch_take(&loop->latch)};
        loop->presses += (input.held & ~before) != 0;
        run_step(&loop->run, input);
    }
}

static void run_frames_until(Loop *loop, int64_t until_ns) {
    for (; loop->frame_ns <= until_ns; loop->frame_ns += loop->period_ns)
        wake(loop, loop->frame_ns);
}

static uint64_t checksum_at_rate(const Game *game, int64_t period_ns) {
    Loop loop = loop_new(game, period_ns);
    Rng rng = rng_new(1, 0);
    for (int change = 0; change < 200; change++) {
        int64_t at_ns = loop.now_ns + rng_between(&rng, 1, change % 3 ? 150 * TICK_NS : TICK_NS);
        run_frames_until(&loop, at_ns);
        wake(&loop, at_ns);
        latch_set(&loop.latch, (Actions)rng_next(&rng) & game_actions(game, game->modes));
    }
    return run_checksum(&loop.run);
}

TEST(the_same_timed_inputs_give_the_same_run_at_every_refresh_rate) {
    for (int i = 0; i < GAME_COUNT; i++)
        for (int rate = 1; rate < COUNT_OF(PERIODS_NS); rate++)
            assert_int_equal(checksum_at_rate(GAMES[i], PERIODS_NS[rate]),
                             checksum_at_rate(GAMES[i], PERIODS_NS[0]));
}

/* This is the worst case: no tick comes between a press and its release, unless a frame does. */
TEST(a_tap_of_one_millisecond_is_never_lost) {
    for (int rate = 0; rate < COUNT_OF(PERIODS_NS); rate++) {
        Loop loop = loop_new(game_find("bounce"), PERIODS_NS[rate]);
        for (int tap = 1; tap <= 500; tap++) {
            int64_t at_ns = tap * INT64_C(80137000);
            latch_set(&loop.latch, 0);
            run_frames_until(&loop, at_ns);
            assert_int_equal(loop.presses, tap - 1);
            latch_set(&loop.latch, test_action(game_find("bounce"), "up"));
            run_frames_until(&loop, at_ns + TICK_NS);
        }
    }
}

TEST(a_wait_of_our_own_is_no_stall_and_costs_no_ticks) {
    StepClock clock = step_clock_new(0);
    step_clock_skip_wait(&clock, 0, 5 * TICK_NS); /* ordinary work */
    assert_int_equal(step_clock_ticks(&clock, 5 * TICK_NS), 5);
    step_clock_skip_wait(&clock, 5 * TICK_NS, 905 * TICK_NS);
    assert_false(step_clock_stalled(&clock, 16 * TICK_NS, 906 * TICK_NS));
    assert_int_equal(step_clock_ticks(&clock, 906 * TICK_NS), 1);
    step_clock_skip_wait(&clock, SECOND_NS, 60 * SECOND_NS); /* a suspend */
    assert_true(step_clock_stalled(&clock, SECOND_NS, 60 * SECOND_NS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_remainder_of_a_tick_carries_over),
        cmocka_unit_test(a_stall_drops_its_time_but_a_planned_sleep_does_not),
        cmocka_unit_test(the_same_timed_inputs_give_the_same_run_at_every_refresh_rate),
        cmocka_unit_test(a_tap_of_one_millisecond_is_never_lost),
        cmocka_unit_test(a_wait_of_our_own_is_no_stall_and_costs_no_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
