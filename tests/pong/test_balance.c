/* Whole matches with the released constants: each level is as hard as its name. */
#include "match.h"

#include "support/released.h"

#include <stdlib.h>

enum { REACTION_MS = 250, KEY_MS = 50, MATCHES = 40, LONGEST_RALLY_MS = 90000 };

/* A model of a person. It sees the ball REACTION_MS late and changes keys only each KEY_MS. It
 * misjudges each landing: a little always, and more the further the ball has still to climb. */
typedef struct Person {
    Rng rng;
    struct {
        Side toward;
        Fixed landing, to_climb;
    } seen[REACTION_MS];
    int64_t misjudgement; /* of this flight, in percent of the worst */
    Actions held;
} Person;

static Input person_input(Person *person, const Pong *pong) {
    int slot = (int)(pong->ms % REACTION_MS);
    if (pong->ms % KEY_MS == 0) {
        Fixed wanted = PONG_FIELD_H / 2;
        if (pong->ms >= REACTION_MS && person->seen[slot].toward == SIDE_LEFT)
            wanted = person->seen[slot].landing +
                     (50 * UNIT + person->seen[slot].to_climb / 2) * person->misjudgement / 100;
        else
            person->misjudgement =
                rng_between(&person->rng, -50, 50) + rng_between(&person->rng, -50, 50);
        Fixed gap = wanted - pong->paddle_y[SIDE_LEFT];
        person->held = llabs(gap) < pong->tuning.paddle_speed * KEY_MS ? 0 : gap > 0 ? UP : DOWN;
    }
    person->seen[slot].toward = pong->ball.toward;
    person->seen[slot].landing = ball_landing(pong);
    person->seen[slot].to_climb = llabs(pong->ball.x / ball_vx(pong) * ball_vy(pong));
    return (Input){.held = person->held};
}

/* Counts the left paddle's wins, played by a person or else by the bot. Every rally must end. */
static int wins(const char *mode, Action choice, bool by_person, int matches) {
    int won = 0;
    int64_t returns = 0;
    int64_t points = 0;
    for (int seed = 0; seed < matches; seed++) {
        Run run;
        Pong *pong = start_with(&run, released_setup("pong", mode, (uint64_t)seed));
        Person person = {.rng = rng_new((uint64_t)seed, 1)};
        tap(&run, choice);
        while (!run.over) {
            Events events = run_step(&run, by_person ? person_input(&person, pong) : run_bot(&run));
            returns += (events & EVENT_BIT(PONG_RETURN)) != 0;
            if (pong->ms - pong->serve_at_ms > LONGEST_RALLY_MS) fail_msg("an endless rally");
        }
        won += pong_wins_with(pong, SIDE_LEFT, 0);
        points += pong->points[SIDE_LEFT] + pong->points[SIDE_RIGHT];
    }
    print_message("%s, %s: the %s won %d of %d, with %.1f returns a point\n", mode,
                  game_find("pong")->controls[choice]->name, by_person ? "person" : "bot", won,
                  matches, (double)returns / (double)points);
    return won;
}

TEST(a_person_wins_most_easy_matches_and_some_but_few_hard_ones) {
    int easy = wins("solo", ACTION_EASY, true, MATCHES);
    int medium = wins("solo", ACTION_MEDIUM, true, MATCHES);
    int hard = wins("solo", ACTION_HARD, true, MATCHES);
    assert_in_range(easy, MATCHES * 9 / 10, MATCHES);
    assert_in_range(medium, hard + 1, easy);
    assert_in_range(hard, 1, MATCHES / 3);
}

TEST(the_bot_beats_the_hard_computer) {
    assert_in_range(wins("solo", ACTION_HARD, false, 5), 3, 5);
}

TEST(bot_against_bot_ends_at_every_ball_speed_and_either_may_win) {
    int left = 0;
    for (Speed speed = 0; speed < SPEED_COUNT; speed++)
        left += wins("versus", ACTION_SLOW + speed, false, 4);
    assert_in_range(left, 1, 4 * SPEED_COUNT - 1);
}

TEST(an_idle_player_loses_at_the_first_level) {
    Run run;
    Pong *pong = start_with(&run, released_setup("pong", "solo", 1));
    test_hold(&run, 0, 600000);
    assert_true(pong_wins_with(pong, SIDE_RIGHT, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_wins_most_easy_matches_and_some_but_few_hard_ones),
        cmocka_unit_test(the_bot_beats_the_hard_computer),
        cmocka_unit_test(bot_against_bot_ends_at_every_ball_speed_and_either_may_win),
        cmocka_unit_test(an_idle_player_loses_at_the_first_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
