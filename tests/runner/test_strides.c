/* However a run is cut up into holds, it is the run that single ticks give. */
#include "search.h"
#include "support/test.h"

enum { RUNS = 400, RUN_MS = 40000 };

static const char *const MODES[] = {"endless", "classic", "endless", "practice", "endless"};

/* The checksum has what decides play. The rest is what only drawing reads. */
static void assert_same(const Run *by_holds, const Run *by_ticks) {
    const Runner *a = (const Runner *)by_holds->state, *b = (const Runner *)by_ticks->state;
    assert_int_equal(by_holds->ms, by_ticks->ms);
    assert_int_equal(run_checksum(by_holds), run_checksum(by_ticks));
    assert_memory_equal(&a->jumped_ms, &b->jumped_ms,
                        offsetof(Runner, pause_ms) - offsetof(Runner, jumped_ms));
    assert_int_equal(a->ms, b->ms);
    assert_int_equal(a->hit_by, b->hit_by);
    assert_int_equal(a->dino.holding, b->dino.holding);
    assert_int_equal(a->dino.take_off_y, b->dino.take_off_y);
    assert_int_equal(a->world.ground.offset, b->world.ground.offset);
    assert_int_equal(a->world.course.release_ms, b->world.course.release_ms);
}

/* Plays one stretch by ticks, with the bot's keys until they change or else with random ones, and
 * the same stretch in pieces of any length. */
static void play_stretch(Run *by_holds, Run *by_ticks, Rng *rng, bool by_bot) {
    Input input = by_bot ? run_bot(by_ticks) : (Input){.held = (Actions)rng_between(rng, 0, 3)};
    int64_t end_ms = by_ticks->ms + rng_between(rng, 1, by_bot ? 3000 : 300);
    Events ticked = run_step(by_ticks, input), held = 0;
    while (!by_ticks->over && by_ticks->ms < end_ms) {
        int64_t memory[COUNT_OF(by_ticks->bot_memory)];
        memcpy(memory, by_ticks->bot_memory, sizeof memory);
        if (by_bot && !input_equal(run_bot(by_ticks), input)) {
            memcpy(by_ticks->bot_memory, memory, sizeof memory);
            break;
        }
        ticked |= run_step(by_ticks, input);
    }
    /* A hold that outlasts the run ends with it. */
    end_ms = by_ticks->over ? end_ms : by_ticks->ms;
    while (!by_holds->over && by_holds->ms < end_ms) {
        int64_t piece_ms = rng_between(rng, 1, INT64_C(1) << rng_between(rng, 0, 12));
        held |= run_hold(by_holds, input, min_of(piece_ms, end_ms - by_holds->ms));
    }
    assert_int_equal(held, ticked);
    assert_same(by_holds, by_ticks);
}

static void play_both_ways(const Setup *setup, Rng *rng) {
    static Run by_holds, by_ticks;
    run_start(&by_holds, setup);
    run_start(&by_ticks, setup);
    int64_t one_slip_in = INT64_C(1) << rng_between(rng, 0, 6);
    while (!by_ticks.over && by_ticks.ms < RUN_MS)
        play_stretch(&by_holds, &by_ticks, rng, rng_between(rng, 1, one_slip_in) > 1);
}

TEST(any_way_of_cutting_up_a_run_ends_in_the_same_state) {
    Rng rng = rng_new(1, 0);
    for (int seed = 0; seed < RUNS; seed++) {
        Setup setup =
            test_setup("runner", seed % 40 ? MODES[seed % COUNT_OF(MODES)] : "journey", seed);
        play_both_ways(&setup, &rng);
    }
}

TEST(that_holds_under_any_constants) {
    Rng rng = rng_new(2, 0);
    for (int seed = 0; seed < 2 * RUNS; seed++) {
        Setup setup = test_setup("runner", "endless", seed);
        if (seed % 2)
            randomise_jump(&setup, &rng);
        else
            randomise_tuning(&setup, &rng, 1 + seed / 2 % 8);
        if (game_check(setup.game, &setup.tuning, &(Message){{0}})) play_both_ways(&setup, &rng);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_way_of_cutting_up_a_run_ends_in_the_same_state),
        cmocka_unit_test(that_holds_under_any_constants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
