/* The loop's pacing against modelled displays. All time is simulated. */
#include "support/paced.h"
#include "support/test.h"

enum { SETTLE_MS = 1000, MINUTE_MS = 60000, SEEDS = 4 };

static void assert_within(const Paced *paced, const char *what, int64_t value, int64_t most) {
    const DisplaySpec *spec = &paced->display.spec;
    if (value <= most) return;
    print_error("%s at %g Hz, said to be %d: %s is %lld, above %lld\n", DRIVER_NAMES[spec->driver],
                spec->hz, paced->claim.rate_hz, what, (long long)value, (long long)most);
    fail();
}

#define ASSERT_WITHIN(value, most) assert_within(paced, #value, value, most)

/* A frame that misses its refresh is both doubled and slow. */
static Seen assert_keeps_up(Paced *paced, int64_t ms) {
    int64_t turns_before = paced->turns;
    Seen seen = paced_run(paced, ms);
    int refreshes = (int)(paced->display.spec.hz * (double)ms / THOUSAND);
    int under_one_in_1000 = (refreshes - 1) / THOUSAND;
    ASSERT_WITHIN(seen.dropped + seen.doubled, under_one_in_1000);
    /* A variable refresh loses no late frame, but waits for it. */
    bool waits = paced->display.spec.driver == VARIABLE;
    ASSERT_WITHIN(refreshes - seen.shown, waits ? refreshes / 100 : under_one_in_1000);
    ASSERT_WITHIN(seen.slow, under_one_in_1000);
    ASSERT_WITHIN(paced->turns - turns_before, refreshes + 2); /* so it does not spin */
    return seen;
}

static void on_every_display(void (*check)(Paced *paced)) {
    for (DriverKind driver = 0; driver < DRIVER_KIND_COUNT; driver++)
        for (int rate = 0; rate < COUNT_OF(MODELLED_HZ); rate++)
            for (int seed = 0; seed < SEEDS; seed++) {
                double hz = MODELLED_HZ[rate];
                Paced paced = paced_new(paced_spec(driver, hz), paced_claim(hz, true), seed);
                check(&paced);
            }
}

static void settles_and_keeps_up(Paced *paced) {
    paced_run(paced, SETTLE_MS);
    assert_keeps_up(paced, MINUTE_MS);
}

static void is_prompt(Paced *paced) {
    paced_run(paced, SETTLE_MS);
    Seen seen = assert_keeps_up(paced, MINUTE_MS);
    ASSERT_WITHIN(seen.dropped + seen.doubled + seen.slow, 0);
    ASSERT_WITHIN(seen.longest_delay_ns, 5 * TICK_NS);
}

TEST(a_frame_is_on_screen_within_5_ms_and_none_is_lost) {
    on_every_display(is_prompt);
}

static void loses_nothing_at_the_start(Paced *paced) {
    Seen seen = paced_run(paced, SETTLE_MS);
    ASSERT_WITHIN(seen.dropped + seen.doubled, 1); /* the first frame knows no phase */
    ASSERT_WITHIN(seen.slow, 1);
}

TEST(learning_the_beat_costs_no_frames) {
    on_every_display(loses_nothing_at_the_start);
}

static void with_dear_frames(Paced *paced) {
    paced->display.spec.cost_ns = 2 * TICK_NS;
    settles_and_keeps_up(paced);
}

static void with_noisy_frames(Paced *paced) {
    DisplaySpec *spec = &paced->display.spec;
    spec->noise_ns = (int64_t)(0.25e9 / spec->hz);
    spec->spike_ns = (int64_t)(0.2e9 / spec->hz);
    spec->oversleep_ns = TICK_NS; /* as on Windows */
    settles_and_keeps_up(paced);
}

static void with_frames_that_grow_dearer(Paced *paced) {
    paced_run(paced, SETTLE_MS);
    for (int tenths = 3; tenths <= 7; tenths++) {
        Paced dearer = *paced;
        dearer.display.spec.cost_ns = (int64_t)(tenths * 0.1e9 / paced->display.spec.hz);
        settles_and_keeps_up(&dearer);
    }
}

TEST(dear_and_noisy_frames_are_begun_earlier) {
    on_every_display(with_dear_frames);
    on_every_display(with_noisy_frames);
    on_every_display(with_frames_that_grow_dearer);
}

static void with_every_wrong_claim(Paced *paced) {
    const int claims_hz[] = {0, 30, 59, 60, 144, 360};
    for (int i = 0; i < COUNT_OF(claims_hz); i++) {
        Paced misled = *paced;
        misled.claim.rate_hz = claims_hz[i];
        settles_and_keeps_up(&misled);
    }
}

TEST(a_rate_that_is_misreported_or_0_does_no_harm) {
    on_every_display(with_every_wrong_claim);
}

static Paced switched(const Paced *paced, double hz) {
    Paced changed = *paced;
    paced_run(&changed, 10 * SETTLE_MS);
    changed.display.spec.hz = hz;
    return changed;
}

/* The game is told when its window moves to another display. It is not when X11 changes the mode,
 * but then the display goes dark for a moment. */
static void with_every_change_of_rate(Paced *paced) {
    for (int rate = 0; rate < COUNT_OF(MODELLED_HZ); rate++) {
        Paced told = switched(paced, MODELLED_HZ[rate]), untold = told;
        told.claim = paced_claim(MODELLED_HZ[rate], true);
        settles_and_keeps_up(&told);
        untold.display.refreshed_ns += 150 * TICK_NS;
        settles_and_keeps_up(&untold);
    }
}

static void with_a_change_that_nothing_announces(Paced *paced) {
    const double factors[] = {0.5, 0.8, 0.999, 1.001, 1.25};
    for (int i = 0; i < COUNT_OF(factors); i++) {
        Paced changed = switched(paced, paced->display.spec.hz * factors[i]);
        /* A variable refresh that could go faster gives no sign of it. */
        if (factors[i] > 1 && paced->display.spec.driver == VARIABLE) continue;
        settles_and_keeps_up(&changed);
    }
}

TEST(a_rate_that_changes_is_learnt_anew) {
    on_every_display(with_every_change_of_rate);
    on_every_display(with_a_change_that_nothing_announces);
}

static void after_standing_still(Paced *paced) {
    paced_run(paced, SETTLE_MS);
    paced->unchanged = true;
    int64_t turns_before = paced->turns;
    paced_run(paced, 3 * THOUSAND);
    ASSERT_WITHIN(paced->turns - turns_before, (int64_t)(3 * paced->display.spec.hz) + 2);
    paced->unchanged = false;
    paced_run(paced, 20);
    assert_keeps_up(paced, SETTLE_MS);
}

static void after_a_menu(Paced *paced) {
    paced_run(paced, SETTLE_MS);
    paced->requests.activity = ACTIVITY_STILL;
    ASSERT_WITHIN(paced_run(paced, 3 * THOUSAND).drawn, 8);
    paced->requests.activity = ACTIVITY_MOVING;
    paced_turn(paced, FRAME_IF_DUE);
    assert_true(paced->frame.due);
    assert_keeps_up(paced, SETTLE_MS);
}

TEST(it_goes_on_in_step_after_a_still_picture_or_a_menu) {
    on_every_display(after_standing_still);
    on_every_display(after_a_menu);
}

TEST(a_busy_spell_is_forgotten_within_a_few_runs) {
    Paced paced = paced_new(paced_spec(QUEUES, 60), paced_claim(60, true), 1);
    DisplaySpec quiet = paced.display.spec;
    paced.display.spec.cost_ns = 12 * TICK_NS;
    paced_run(&paced, 5 * THOUSAND);
    paced.display.spec = quiet;
    assert_true(paced_run(&paced, THOUSAND).longest_delay_ns > 12 * TICK_NS);
    for (int run = 0; run < 4; run++)
        after_a_menu(&paced);
    assert_true(paced_run(&paced, THOUSAND).longest_delay_ns < 5 * TICK_NS);
}

static void assert_even(Paced *paced) {
    paced_run(paced, 2 * SETTLE_MS);
    for (int second = 0; second < 20; second++) {
        Seen seen = paced_run(paced, THOUSAND);
        assert_true(seen.steps > 0);
        ASSERT_WITHIN(seen.longest_step - seen.shortest_step, 1);
    }
}

static void is_even(Paced *paced) {
    Paced browser = *paced;
    assert_even(paced);
    if (paced->display.spec.driver != NEVER_BLOCKS) return;
    browser.in_browser = true;
    browser.claim = (DisplayClaim){0};
    browser.display.spec.oversleep_ns = (int64_t)(0.5e9 / browser.display.spec.hz); /* a busy one */
    assert_even(&browser);
}

TEST(steps_differ_by_at_most_a_pixel) {
    on_every_display(is_even);
}

/* At 60 Hz a step is just ten pixels, so a ground that begins on the edge of a pixel stays there.
 */
TEST(noisy_waits_do_not_shake_a_ground_that_lies_between_two_pixels) {
    DisplaySpec spec = paced_spec(QUEUES, 60);
    spec.oversleep_ns = TICK_NS;
    for (int seed = 0; seed < 200; seed++) {
        Paced paced = paced_new(spec, paced_claim(60, true), seed);
        paced_run(&paced, SETTLE_MS);
        assert_int_equal(paced_run(&paced, 10 * THOUSAND).jerks, 0);
    }
}

/* The last tick is all that a frame could show without the pacer. */
static void adds_no_lag(Paced *paced) {
    for (int vsync = 0; vsync < 2; vsync++) {
        paced->claim.vsync = vsync;
        paced->display.spec.oversleep_ns = 0;
        if (!vsync && paced->display.spec.driver != NEVER_BLOCKS) continue;
        paced_run(paced, SETTLE_MS);
        for (int frame = 0; frame < THOUSAND; frame++) {
            paced_run(paced, 1);
            assert_true(paced->frame.ahead_ms >= 0 && paced->frame.ahead_ms < 3);
        }
    }
}

TEST(a_frame_never_shows_less_than_its_last_tick) {
    on_every_display(adds_no_lag);
}

TEST(a_driver_that_only_claims_vsync_gets_the_reported_rate_and_no_spin) {
    for (int64_t cost_ns = TICK_NS / 10; cost_ns < 14 * TICK_NS; cost_ns += TICK_NS / 3) {
        DisplaySpec spec = paced_spec(NEVER_BLOCKS, 59.94);
        spec.tells = false;
        spec.cost_ns = cost_ns;
        Paced paced = paced_new(spec, paced_claim(60, true), 1);
        paced_run(&paced, SETTLE_MS);
        assert_in_range(paced_run(&paced, MINUTE_MS).drawn, 3590, 3660);
    }
}

TEST(a_queue_that_tells_nothing_loses_no_frame) {
    for (int rate = 0; rate < COUNT_OF(MODELLED_HZ); rate++) {
        DisplaySpec spec = paced_spec(QUEUES, MODELLED_HZ[rate]);
        spec.tells = false;
        spec.cost_ns = 2 * TICK_NS;
        Paced paced = paced_new(spec, paced_claim(spec.hz, true), 1);
        paced_run(&paced, SETTLE_MS);
        Seen seen = paced_run(&paced, MINUTE_MS);
        assert_int_equal(seen.dropped + seen.doubled, 0);
    }
}

TEST(a_display_that_begins_to_tell_is_followed) {
    DisplaySpec spec = paced_spec(NEVER_BLOCKS, 144);
    spec.tells = false;
    Paced paced = paced_new(spec, paced_claim(60, true), 1);
    paced_run(&paced, 5 * THOUSAND);
    paced.display.spec.tells = true;
    settles_and_keeps_up(&paced);
}

static Paced without_vsync(void) {
    Paced paced = paced_new(paced_spec(NEVER_BLOCKS, 50), paced_claim(50, false), 1);
    paced_run(&paced, SETTLE_MS);
    return paced;
}

TEST(without_vsync_late_wakes_do_not_slow_the_frames_and_missed_ones_are_not_made_up) {
    Paced paced = without_vsync();
    paced.display.spec.oversleep_ns = 5 * TICK_NS;
    assert_in_range(paced_run(&paced, 10 * THOUSAND).drawn, 500, 501);
    display_pass(&paced.display, 200 * TICK_NS);
    assert_in_range(paced_run(&paced, THOUSAND).drawn, 51, 52);
}

TEST(a_key_gets_a_frame_at_once_in_which_the_scenery_stays_put) {
    Paced paced = without_vsync();
    double moment_ms = (double)paced.ticks + paced.frame.ahead_ms;
    int64_t wake_ns = pacer_wake_ns(&paced.pacer);
    display_pass(&paced.display, 7 * TICK_NS);
    paced_turn(&paced, FRAME_IF_DUE);
    assert_false(paced.frame.due);
    paced.requests.answer = true;
    paced_turn(&paced, FRAME_IF_DUE);
    assert_true(paced.frame.due && !paced.frame.awaited);
    assert_float_equal(paced.ticks + paced.frame.ahead_ms, moment_ms, 0.001);
    assert_int_equal(pacer_wake_ns(&paced.pacer), wake_ns);
}

TEST(with_vsync_a_key_waits_for_the_next_frame_but_not_for_its_tick) {
    Paced paced = paced_new(paced_spec(QUEUES, 60), paced_claim(60, true), 1);
    paced_run(&paced, SETTLE_MS);
    paced.requests.answer = paced.requests.press_waiting = true;
    paced_turn(&paced, FRAME_IF_DUE);
    assert_false(paced.frame.due);
    assert_true(pacer_wake_ns(&paced.pacer) <= paced.display.now_ns + TICK_NS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_is_on_screen_within_5_ms_and_none_is_lost),
        cmocka_unit_test(learning_the_beat_costs_no_frames),
        cmocka_unit_test(dear_and_noisy_frames_are_begun_earlier),
        cmocka_unit_test(a_rate_that_is_misreported_or_0_does_no_harm),
        cmocka_unit_test(a_rate_that_changes_is_learnt_anew),
        cmocka_unit_test(it_goes_on_in_step_after_a_still_picture_or_a_menu),
        cmocka_unit_test(a_busy_spell_is_forgotten_within_a_few_runs),
        cmocka_unit_test(steps_differ_by_at_most_a_pixel),
        cmocka_unit_test(noisy_waits_do_not_shake_a_ground_that_lies_between_two_pixels),
        cmocka_unit_test(a_frame_never_shows_less_than_its_last_tick),
        cmocka_unit_test(a_driver_that_only_claims_vsync_gets_the_reported_rate_and_no_spin),
        cmocka_unit_test(a_queue_that_tells_nothing_loses_no_frame),
        cmocka_unit_test(a_display_that_begins_to_tell_is_followed),
        cmocka_unit_test(
            without_vsync_late_wakes_do_not_slow_the_frames_and_missed_ones_are_not_made_up),
        cmocka_unit_test(a_key_gets_a_frame_at_once_in_which_the_scenery_stays_put),
        cmocka_unit_test(with_vsync_a_key_waits_for_the_next_frame_but_not_for_its_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
