/* A party's rules, and its bots. */
#include "support/released.h"

#include "dino/party.h"
#include "games/runner/runner.h"

#include <stdlib.h>
#include <string.h>

static Party party;
static Input inputs[PARTY_MAX];

static void begin(Setup setup, const Driver drivers[PARTY_MAX]) {
    memset(&party, 0, sizeof party);
    memset(inputs, 0, sizeof inputs);
    for (int seat = 0; seat < PARTY_MAX; seat++)
        party.racers[seat].driver = drivers[seat];
    party_begin_match(&party, &setup);
}

#define DRIVERS(...) ((Driver[PARTY_MAX]){__VA_ARGS__})
#define TWO_PEOPLE DRIVERS(DRIVER_PERSON, DRIVER_PERSON)

static Runner *runner_at(int seat) {
    return (Runner *)party.racers[seat].run.state;
}

static void play_out(void) {
    while (!party.round_over)
        party_step(&party, inputs);
}

/* Puts a dino where a cactus then meets it so much later. */
static void set_back(int seat, int64_t ms) {
    runner_at(seat)->dino.box.x -= ms * runner_at(seat)->world.pace.speed;
}

TEST(each_run_is_the_one_that_its_player_would_have_had_alone) {
    static Run alone[2];
    begin(test_setup("runner", "journey", 5), TWO_PEOPLE);
    for (int seat = 0; seat < 2; seat++)
        run_start(&alone[seat], &party.setup);
    Rng errors = rng_new(1, 0);
    while (party.ms < 60000) {
        inputs[0] = run_bot(&alone[0]);
        inputs[1] =
            RUNNER_PARTY_KIT.play_as(alone[1].state, alone[1].bot_memory, (Person){0}, &errors);
        party_step(&party, inputs);
        for (int seat = 0; seat < 2; seat++)
            run_step(&alone[seat], inputs[seat]);
        assert_false(party.round_over);
    }
    assert_true(runner_at(0)->rewards.eggs > runner_at(1)->rewards.eggs);
    for (int seat = 0; seat < 2; seat++)
        assert_true(run_checksum(&alone[seat]) == run_checksum(&party.racers[seat].run));
}

TEST(the_last_one_running_takes_the_round_but_not_by_a_nose) {
    for (int64_t lead_ms = 0; lead_ms < 400; lead_ms += 160) {
        Setup setup = released_setup("runner", "endless", 1);
        test_set(&setup, "dino_x", "30");
        begin(setup, TWO_PEOPLE);
        set_back(1, lead_ms);
        play_out();
        assert_int_equal(party.winner, lead_ms > PARTY_TIE_MS ? 1 : NOBODY);
        assert_int_equal(party.racers[1].wins, lead_ms > PARTY_TIE_MS);
    }
}

TEST(of_those_who_fall_together_the_higher_score_wins) {
    begin(released_setup("runner", "endless", 1),
          DRIVERS(DRIVER_PERSON, DRIVER_PERSON, DRIVER_PERSON));
    runner_at(1)->rewards.bonus = INT64_C(10) * THOUSAND;
    set_back(0, 100);
    set_back(2, -600); /* it has the most, but falls well before the others */
    runner_at(2)->rewards.bonus = INT64_C(50) * THOUSAND;
    play_out();
    assert_int_equal(party.winner, 1);
    assert_true(party.won_on_score);
}

TEST(each_round_has_its_own_course_and_the_seed_decides_them_all) {
    uint64_t seeds[2][2];
    for (int match = 0; match < 2; match++) {
        begin(test_setup("runner", "endless", 7), DRIVERS(DRIVER_EASY_BOT, DRIVER_EASY_BOT));
        for (int round = 0; round < 2; round++, party_begin_round(&party)) {
            play_out();
            seeds[match][round] = hash_add(party.setup.seed, party.ms);
        }
    }
    assert_true(seeds[0][0] != seeds[0][1]);
    assert_memory_equal(seeds[0], seeds[1], sizeof seeds[0]);
}

TEST(a_round_ends_even_if_a_crash_goes_back_or_nothing_comes) {
    Setup setup = test_setup("runner", "endless", 1);
    test_set(&setup, "rewind_time", "2000");
    begin(setup, TWO_PEOPLE);
    while (!party.round_over && party.ms < 120000)
        party_step(&party, inputs);
    assert_true(party.round_over);

    for (const KindRow *kind = OBSTACLE_KINDS; kind < OBSTACLE_KINDS + OBSTACLE_KIND_COUNT; kind++)
        if (kind->most_in_group >= 0) setup.tuning.values[kind->most_in_group] = 0;
    begin(setup, DRIVERS(DRIVER_HARD_BOT, DRIVER_HARD_BOT));
    while (!party.round_over && party.ms <= PARTY_BOTS_ALONE_MS)
        party_step(&party, inputs);
    assert_true(party.round_over && party.winner == NOBODY);
}

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* Beside a person who never falls, so that the round goes on for as long as the bot does. */
static int median_life_s(const char *mode, Driver bot) {
    int lives_s[21];
    for (int seed = 0; seed < COUNT_OF(lives_s); seed++) {
        begin(released_setup("runner", mode, (uint64_t)seed), DRIVERS(bot, DRIVER_PERSON));
        while (!party.round_over && party.ms < 600000) {
            inputs[1] = run_bot(&party.racers[1].run);
            party_step(&party, inputs);
        }
        lives_s[seed] = (int)(party.ms / THOUSAND);
    }
    qsort(lives_s, COUNT_OF(lives_s), sizeof *lives_s, compare);
    return lives_s[COUNT_OF(lives_s) / 2];
}

TEST(each_bot_outlasts_the_one_below_it_and_all_fall_in_the_end) {
    const char *const modes[] = {"endless", "classic", "journey"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        int easy = median_life_s(modes[i], DRIVER_EASY_BOT);
        int medium = median_life_s(modes[i], DRIVER_MEDIUM_BOT);
        int hard = median_life_s(modes[i], DRIVER_HARD_BOT);
        print_message("%s: %d s, %d s, %d s\n", modes[i], easy, medium, hard);
        assert_true(easy >= 8 && easy < medium && medium < hard && hard < 600);
    }
}

TEST(a_bot_cannot_act_on_what_it_has_not_had_time_to_see) {
    static Run run;
    Setup setup = released_setup("runner", "endless", 1);
    Rng errors = rng_new(1, 0);
    for (int reaction_ms = 0; reaction_ms <= 1500; reaction_ms += 1500) {
        for (run_start(&run, &setup); !run.over && run.ms < 60000;)
            run_step(&run, RUNNER_PARTY_KIT.play_as(run.state, run.bot_memory,
                                                    (Person){.reaction_ms = reaction_ms}, &errors));
        assert_int_equal(run.over, reaction_ms > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_run_is_the_one_that_its_player_would_have_had_alone),
        cmocka_unit_test(the_last_one_running_takes_the_round_but_not_by_a_nose),
        cmocka_unit_test(of_those_who_fall_together_the_higher_score_wins),
        cmocka_unit_test(each_round_has_its_own_course_and_the_seed_decides_them_all),
        cmocka_unit_test(a_round_ends_even_if_a_crash_goes_back_or_nothing_comes),
        cmocka_unit_test(each_bot_outlasts_the_one_below_it_and_all_fall_in_the_end),
        cmocka_unit_test(a_bot_cannot_act_on_what_it_has_not_had_time_to_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
