/* However a run is cut up into holds, it is the run that single ticks give. */
#include "games/runner/stride.h"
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

/* Returns whether the stride was quiet. */
static bool check_stride(const Runner *runner, Actions held, int64_t ticks) {
    const RunnerTuning *tuning = &runner->tuning;
    const Command command = {.held = held};
    Course course = runner->world.course;
    Pace pace = runner->world.pace;
    Stride stride = {&runner->dino, tuning,           &command,
                     &pace,         course.obstacles, .count = course.count};
    if (!stride_is_quiet(&stride, ticks)) return false;
    Dino dino = runner->dino;
    course.due_ms = INT64_MAX;
    for (int64_t i = 0; i < stride.ticks; i++) {
        pace = pace_after(pace, 1);
        course_step(&course, tuning, &pace);
        assert_int_equal(terrain_step(&dino, tuning, &command, course.obstacles, course.count), 0);
        assert_null(terrain_hit(&dino, tuning, course.obstacles, course.count));
    }
    const Dino *after = &stride.dino;
    assert_int_equal(HASH_ALL(box_hash(0, dino.box), dino.vy, dino.pose, dino.coyote_ms),
                     HASH_ALL(box_hash(0, after->box), after->vy, after->pose, after->coyote_ms));
    return true;
}

TEST(a_quiet_stride_over_terrain_is_what_single_ticks_give) {
    static Run run;
    Rng rng = rng_new(3, 0);
    int tried = 0, quiet = 0;
    for (int seed = 0; seed < 4; seed++) {
        Setup setup = test_setup("runner", "journey", seed);
        if (seed % 2) randomise_jump(&setup, &rng);
        for (run_start(&run, &setup); !run.over && run.ms < 320000; tried++) {
            test_autoplay(&run, 23);
            quiet +=
                !run.over && check_stride((Runner *)run.state, (Actions)rng_between(&rng, 0, 3),
                                          rng_between(&rng, 1, 200));
        }
    }
    assert_in_range(quiet, tried / 4, tried - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_way_of_cutting_up_a_run_ends_in_the_same_state),
        cmocka_unit_test(that_holds_under_any_constants),
        cmocka_unit_test(a_quiet_stride_over_terrain_is_what_single_ticks_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
