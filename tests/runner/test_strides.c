/* However a run is cut up into holds, it is the run that single ticks give. */
#include "games/runner/set_pieces/trial.h"
#include "search.h"
#include "support/test.h"

enum { RUNS = 400, RUN_MS = 40000 };

static const char *const MODES[] = {"endless", "classic", "journey", "practice", "training"};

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
    assert_int_equal(a->rewards.plain_points, b->rewards.plain_points);
    assert_memory_equal(&a->rewards.shaved_ms, &b->rewards.shaved_ms,
                        sizeof(Rewards) - offsetof(Rewards, shaved_ms));
    assert_int_equal(a->checkpoints.count, b->checkpoints.count);
    for (int i = 0; i < a->checkpoints.count; i++)
        assert_int_equal(a->checkpoints.worlds[i].pace.ms, b->checkpoints.worlds[i].pace.ms);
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

/* A short run meets any land, a border, and power-ups. */
static void hasten_journey(Setup *setup, Rng *rng) {
    RunnerTuning *tuning = (RunnerTuning *)setup->tuning.values;
    if (!is_journey(tuning)) return;
    tuning->first_land = rng_between(rng, 0, LAND_COUNT - 1);
    tuning->land_time = rng_between(rng, RUN_MS / 4, RUN_MS);
    tuning->power_up_every = 2000;
    tuning->shield_time = tuning->feather_time = tuning->magnet_time = rng_between(rng, 1, 8000);
    tuning->multiplier_time = rng_between(rng, 1000, 6000);
}

TEST(any_way_of_cutting_up_a_run_ends_in_the_same_state) {
    Rng rng = rng_new(1, 0);
    for (int seed = 0; seed < RUNS; seed++) {
        Setup setup = test_setup("runner", MODES[seed % COUNT_OF(MODES)], seed);
        hasten_journey(&setup, &rng);
        play_both_ways(&setup, &rng);
    }
}

TEST(that_holds_under_any_constants) {
    Rng rng = rng_new(2, 0);
    for (int seed = 0; seed < 2 * RUNS; seed++) {
        Setup setup = test_setup("runner", seed % 3 ? "endless" : "training", seed);
        hasten_journey(&setup, &rng);
        if (seed % 2)
            randomise_jump(&setup, &rng);
        else
            randomise_tuning(&setup, &rng, 1 + seed / 2 % 8);
        if (game_check(setup.game, &setup.tuning, &(Message){{0}})) play_both_ways(&setup, &rng);
    }
}

/* The bot plays for a while, and then someone else, from whom it takes over again. */
static int64_t check_bot(const Setup *setup, Rng *rng) {
    static Run by_holds, by_ticks;
    run_start(&by_holds, setup);
    run_start(&by_ticks, setup);
    int64_t holds = 0;
    while (!by_ticks.over && by_ticks.ms < RUN_MS) {
        int64_t end_ms = by_ticks.ms + rng_between(rng, 1, 12000);
        for (; !by_ticks.over && by_ticks.ms < end_ms; holds++) {
            int64_t ms = end_ms - by_holds.ms;
            Input input = run_bot_for(&by_holds, &ms);
            run_hold(&by_holds, input, ms);
            for (; ms > 0 && !by_ticks.over; ms--) {
                assert_int_equal(run_bot(&by_ticks).held, input.held);
                run_step(&by_ticks, input);
            }
        }
        Input slip = {.held = (Actions)rng_between(rng, 0, 3)};
        int64_t slip_ms = rng_between(rng, 1, 200);
        run_hold(&by_holds, slip, slip_ms);
        run_hold(&by_ticks, slip, slip_ms);
    }
    assert_same(&by_holds, &by_ticks);
    return holds;
}

TEST(the_bot_holds_its_keys_as_it_would_tick_by_tick) {
    Rng rng = rng_new(4, 0);
    for (int seed = 0; seed < RUNS / 4; seed++) {
        Setup setup = test_setup("runner", MODES[seed % COUNT_OF(MODES)], seed);
        hasten_journey(&setup, &rng);
        if (seed % 2) randomise_jump(&setup, &rng);
        int64_t holds = check_bot(&setup, &rng);
        if (seed == 0) assert_in_range(holds, 1, RUN_MS / 20);
    }
}

static uint64_t hash_of(const Trial *trial) {
    const Dino *dino = &trial->dino;
    return HASH_ALL(box_hash(0, dino->box), dino->vy, dino->pose, dino->coyote_ms, dino->buffer_ms,
                    trial->pace.ms, trial->hit, trial->pressed_in_air, trial->landings,
                    (int64_t)trial->eggs_taken, trial->landed_ms, trial->sprung_ms);
}

/* Plays the course at hand with keys that may be far too early or late. Returns whether it is hit.
 */
static bool check_trial(const Runner *runner, Rng *rng) {
    const World *world = &runner->world;
    const Course *course = &world->course;
    Box eggs[PICKUP_MAX];
    for (int i = 0; i < course->pickup_count; i++)
        eggs[i] = course->pickups[i].box;
    Trial at_once;
    trial_start(&at_once, &runner->tuning, &world->pace, course->obstacles, course->count,
                world->pace.ms, 0);
    at_once.dino = runner->dino;
    at_once.way = (Way)rng_between(rng, WAY_CAREFUL, WAY_BOLD);
    at_once.late_ms = rng_between(rng, -150, 150);
    at_once.eggs = eggs;
    at_once.egg_count = course->pickup_count;
    Trial by_ticks = at_once;
    int64_t end_ms = world->pace.ms + 1500;
    trial_run(&at_once, end_ms);
    while (by_ticks.pace.ms < end_ms && trial_run(&by_ticks, by_ticks.pace.ms + 1)) {
    }
    assert_int_equal(hash_of(&at_once), hash_of(&by_ticks));
    return at_once.hit;
}

/* Both runs above lay their set pieces by the same trials, so they cannot show this. */
TEST(a_trial_in_strides_is_what_single_ticks_give) {
    static Run run;
    Rng rng = rng_new(3, 0);
    int tried = 0, hit = 0;
    for (int seed = 0; seed < RUNS / 50; seed++) {
        Setup setup = test_setup("runner", "journey", seed);
        if (seed % 2) randomise_jump(&setup, &rng);
        for (run_start(&run, &setup); !run.over && run.ms < 320000; tried++) {
            hit += check_trial((Runner *)run.state, &rng);
            test_autoplay(&run, 523);
        }
    }
    assert_in_range(hit, tried / 20, tried - tried / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_way_of_cutting_up_a_run_ends_in_the_same_state),
        cmocka_unit_test(that_holds_under_any_constants),
        cmocka_unit_test(the_bot_holds_its_keys_as_it_would_tick_by_tick),
        cmocka_unit_test(a_trial_in_strides_is_what_single_ticks_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
