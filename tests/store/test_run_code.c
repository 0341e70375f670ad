/* Runs as codes: there and back, how long they are, and their limits. */
#include "store_test.h"
#include "support/released.h"

#include "dino/run_code.h"
#include "store/run_code/constants.h"
#include "store/run_code/envelope.h"

static Run run;
static Replay made, read_back;

static Bytes code_of(const Replay *replay, const char *name) {
    Bytes code;
    PlayerName player = player_name_from(name);
    assert_good(run_code_write(replay, &player, &code, &why));
    return code;
}

/* Returns the length of the code. */
static size_t assert_comes_back(const Replay *replay, const char *name) {
    Bytes code = code_of(replay, name);
    assert_good(run_code_read(&read_back, code.data, code.size, &why));
    assert_int_equal(read_back.result.checksum, replay->result.checksum);
    assert_string_equal(read_back.player.text, name);
    /* The seals cover the inputs, every second's checksum, the constants, the help and the score.
     */
    read_back.date_s = replay->date_s;
    Summary before = replay_summary(replay), after = replay_summary(&read_back);
    assert_int_equal(summary_seal(&after), summary_seal(&before));
    assert_int_equal(read_back.change_count, replay->change_count);
    assert_memory_equal(read_back.changes, replay->changes, replay->change_count * sizeof(Change));
    assert_int_equal(read_back.check_count, replay->check_count);
    assert_memory_equal(read_back.checks, replay->checks, replay->check_count * sizeof(uint32_t));
    free(code.data);
    return code.size;
}

static void nudge_constants(Setup *setup, Rng *rng, int count) {
    const Game *game = setup->game;
    while (count-- > 0) {
        int i = (int)rng_between(rng, 0, game->constant_count - 1);
        const Constant *constant = &game->constants[i];
        int64_t value = constant_to_thousandths(constant, setup->tuning.values[i]);
        value = clamp(rng_between(rng, value / 2, 2 * value + 2000), constant->low, constant->high);
        Tuning nudged = setup->tuning;
        nudged.values[i] = constant_to_value(constant, value);
        if (game_check(game, &nudged, &why)) setup->tuning = nudged;
    }
}

TEST(thousands_of_random_runs_come_back_to_the_same_checksum) {
    static const char *const names[] = {
        "", "Ann", "Zoë \"Rex\" #1", "李明",
        "🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖🦖"};
    const Game *game = game_find("runner");
    Rng rng = rng_new(16, 0);
    for (int i = 0; i < 3000; i++) {
        Setup setup = setup_new(game, &game->modes[i % game->mode_count],
                                rng_next(&rng) >> rng_between(&rng, 0, 63));
        nudge_constants(&setup, &rng, i % 4 ? 0 : (int)rng_between(&rng, 1, 20));
        play(&made, &run, setup, i % 50 ? rng_between(&rng, 0, 6000) : i / 50 * THOUSAND);
        made.bot = i % 7 == 0;
        made.assists = (Assists){i % 11 ? 0 : i % 100, i % 5 == 0, i % 9 == 0, i % 3 == 0};
        assert_comes_back(&made, names[i % COUNT_OF(names)]);
    }
}

/* The bot's moves with a person's hands: each press is late by its own amount and is held for its
 * own time, and between obstacles the hands fidget with hops and ducks. */
static void play_by_hand(Replay *replay, Rng *rng, int64_t until_ms) {
    Actions held = run.input.held, wanted = held;
    int64_t change_ms = run.ms, fidget_ms = run.ms + rng_between(rng, 40, 900);
    while (!run.over && (run.ms < until_ms || held)) {
        Actions advice = run_bot(&run).held;
        if (advice != wanted) change_ms = run.ms + rng_between(rng, 0, advice ? 50 : 120);
        wanted = advice;
        if (run.ms >= change_ms && held != wanted) {
            held = wanted;
            fidget_ms = run.ms + rng_between(rng, 40, 900);
        } else if (!held && !wanted && run.ms >= fidget_ms) {
            held = test_action(run.game, rng_between(rng, 0, 2) ? "jump" : "duck");
            change_ms = run.ms + rng_between(rng, 50, 250);
        }
        run_step(&run, (Input){.held = held});
        replay_record(replay, &run);
    }
}

/* Such hands crash, so each stretch is played again until the bot could go on from it. */
static void survive_by_hand(Replay *replay, Setup setup, int64_t ms) {
    static Run saved, ahead;
    Replay so_far = {0};
    Rng rng = rng_new(setup.seed, 0);
    play(replay, &run, setup, 0);
    for (int tries = 0; run.ms < ms;) {
        saved = run;
        assert_good(replay_copy(&so_far, replay, &why));
        play_by_hand(replay, &rng, run.ms + 1500);
        ahead = run;
        test_autoplay(&ahead, 2500);
        tries = ahead.over ? tries + 1 : 0;
        assert_true(tries < 5000);
        if (!ahead.over) continue;
        run = saved;
        assert_good(replay_copy(replay, &so_far, &why));
    }
    replay_stop(replay, &run);
    replay_free(&so_far);
}

TEST(five_busy_minutes_fit_in_a_chat_message) {
    for (int seed = 1; seed <= 6; seed++) {
        const char *mode = seed % 2 ? "journey" : "endless";
        survive_by_hand(&made, released_setup("runner", mode, 123450 + seed), 300000);
        size_t length = assert_comes_back(&made, "Sixteen letters!");
        print_message("%s: %d presses, %zu characters\n", mode, made.change_count / 2, length);
        assert_in_range(made.change_count / 2, 400, 1000);
        assert_in_range(length, 1, RUN_CODE_CHAT_LENGTH);
    }
}

TEST(no_two_modes_or_constants_have_one_tag) {
    const Game *game = game_find("runner");
    for (int i = 0; i < game->constant_count; i++)
        for (int k = 0; k < i; k++)
            if (tag_of(game->constants[i].name) == tag_of(game->constants[k].name))
                fail_msg("rename the newer of %s and %s", game->constants[i].name,
                         game->constants[k].name);
    for (int i = 0; i < game->mode_count; i++)
        for (int k = 0; k < i; k++)
            assert_int_not_equal(tag_of(game->modes[i].name), tag_of(game->modes[k].name));
}

TEST(a_code_carries_every_action_of_the_runner) {
    const Game *game = game_find("runner");
    assert_int_equal(game_actions(game, &(Mode){0}),
                     test_action(game, "jump") | test_action(game, "duck"));
}

static bool read_again(Bytes code) {
    bool good = run_code_read(&read_back, code.data, code.size, &why);
    free(code.data);
    return good;
}

TEST(the_score_is_worked_out_and_a_run_that_is_not_as_claimed_is_refused) {
    play(&made, &run, test_setup("runner", "practice", 1), 9000);
    int64_t score = made.result.score;
    made.result.score = 99999;
    assert_good(read_again(code_of(&made, "")));
    assert_int_equal(read_back.result.score, score);

    made.setup.seed++;
    assert_refused(read_again(code_of(&made, "")), "does not play as it did");
    assert_int_equal(read_back.setup.seed, 1);

    play(&made, &run, test_setup("runner", "endless", 1), RUN_CODE_MAX_MS);
    assert_true(run.over);
    made.result.ms += 5000;
    assert_refused(read_again(code_of(&made, "")), "does not play as it did");
}

TEST(a_constant_out_of_range_or_in_conflict_is_refused) {
    play(&made, &run, test_setup("runner", "endless", 1), 100);
    Setup good = made.setup;
    made.setup.tuning.values[game_find_constant(good.game, "gravity")] = 0;
    assert_refused(read_again(code_of(&made, "")), "gravity: 0 is out of range");
    made.setup = good;
    test_set(&made.setup, "shortest_gap", "900");
    test_set(&made.setup, "longest_gap", "800");
    assert_refused(read_again(code_of(&made, "")), "is longer than longest_gap");
}

TEST(a_run_past_the_limits_or_of_another_game_has_no_code) {
    Bytes code;
    const PlayerName nobody = {""};
    play(&made, &run, test_setup("pong", "solo", 1), 100);
    assert_refused(run_code_write(&made, &nobody, &code, &why), "Pong has no code");

    play(&made, &run, test_setup("runner", "practice", 1), 0);
    while (made.change_count < RUN_CODE_MAX_CHANGES) {
        run_step(&run, (Input){.held = run.input.held ^ test_action(run.game, "duck")});
        replay_record(&made, &run);
    }
    replay_stop(&made, &run);
    assert_comes_back(&made, "");
    play_on(&made, &run, run.ms + 5000);
    assert_refused(run_code_write(&made, &nobody, &code, &why), "at most 30000 changes of input");

    play(&made, &run, test_setup("runner", "practice", 1), 100);
    made.result.ms = RUN_CODE_MAX_MS + 1;
    assert_refused(run_code_write(&made, &nobody, &code, &why), "at most 60 minutes of play; send");
}

/* A code with a good check, whose head is that of a plain run and whose inputs are `count` steps
 * of one length. It is written here from docs/challenges.md, without the game's writer. */
static Bytes forge(const char *mode, int count, uint64_t wait_ms) {
    static NumberTallies seed, waits[2];
    Tally keys[2][4] = {0};
    seed = waits[0] = waits[1] = (NumberTallies){0};
    char *text = malloc(RUN_CODE_MAX_LENGTH);
    Coder coder = coder_for_writing(text + ENVELOPE_HEAD, RUN_CODE_MAX_LENGTH / 2);
    code_bits(&coder, TAG_BITS, tag_of(mode));
    code_number(&coder, &seed, 1);
    code_bits(&coder, 1 + 7 + 4 + 7, 0);
    for (int i = 0; i <= count; i++) {
        code_symbol(&coder, keys[i % 2], 2, i < count ? !(i % 2) : i % 2);
        code_number(&coder, &waits[i % 2], wait_ms);
    }
    code_bits(&coder, 24, 0);
    assert_true(coder_finish(&coder));
    envelope_close(text, coder.at);
    return (Bytes){text, strlen(text)};
}

TEST(a_short_code_cannot_ask_for_a_long_run_or_much_memory) {
    assert_refused(read_again(forge("practice", 4, 100)), "does not play as it did");
    assert_refused(read_again(forge("practice", 0, RUN_CODE_MAX_MS + 1)), "at most 60 minutes");
    assert_refused(read_again(forge("practice", 3, UINT64_MAX)), "at most 60 minutes");
    assert_refused(read_again(forge("practice", 500000, 0)), "at most 30000 changes");
    assert_refused(read_again(forge("marathon", 4, 100)), "newer version: this one lacks its mode");
}

/* So slow a dino rehearses each jump for minutes, and none is ever fair. */
TEST(a_code_that_would_cost_too_much_is_refused_after_a_fixed_amount_of_work) {
    Setup setup = released_setup("runner", "training", 1);
    const char *odd[][2] = {{"start_speed", "5"},   {"pace_gain", "0"},    {"gravity", "20"},
                            {"dino_width", "20"},   {"dino_height", "20"}, {"fair_window", "400"},
                            {"land_time", "10000"}, {"cacti_from", "0"},   {"jump_speed", "10"}};
    for (int i = 0; i < COUNT_OF(odd); i++)
        test_set(&setup, odd[i][0], odd[i][1]);
    play(&made, &run, setup, 2000);
    assert_good(read_again(code_of(&made, "")));

    made.result.ms = RUN_CODE_MAX_MS;
    Bytes code = code_of(&made, "");
    Loading *loading = loading_begin_code(code.data, code.size, &why);
    assert_refused(loading_finish(loading, &read_back, &why), "too long to work out");
    const Run *end = loading_end_of_code(loading);
    assert_in_range(end->game->effort(end->state), RUN_CODE_MAX_EFFORT,
                    RUN_CODE_MAX_EFFORT / 10 * 11);
    loading_free(loading);
    free(code.data);
}

TEST(a_long_journey_with_ordinary_changes_costs_far_less_than_that) {
    Setup setup = released_setup("runner", "training", 1);
    test_set(&setup, "gravity", "400");
    play(&made, &run, setup, RUN_CODE_MAX_MS / 10);
    assert_in_range(run.game->effort(run.state), 1, RUN_CODE_MAX_EFFORT / 20);
}

static int free_replays(__attribute__((unused)) void **state) {
    replay_free(&made);
    replay_free(&read_back);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_random_runs_come_back_to_the_same_checksum),
        cmocka_unit_test(five_busy_minutes_fit_in_a_chat_message),
        cmocka_unit_test(no_two_modes_or_constants_have_one_tag),
        cmocka_unit_test(a_code_carries_every_action_of_the_runner),
        cmocka_unit_test(the_score_is_worked_out_and_a_run_that_is_not_as_claimed_is_refused),
        cmocka_unit_test(a_constant_out_of_range_or_in_conflict_is_refused),
        cmocka_unit_test(a_run_past_the_limits_or_of_another_game_has_no_code),
        cmocka_unit_test(a_short_code_cannot_ask_for_a_long_run_or_much_memory),
        cmocka_unit_test(a_code_that_would_cost_too_much_is_refused_after_a_fixed_amount_of_work),
        cmocka_unit_test(a_long_journey_with_ordinary_changes_costs_far_less_than_that),
    };
    return cmocka_run_group_tests(tests, NULL, free_replays);
}
