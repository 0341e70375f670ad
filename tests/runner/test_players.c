/* The bot, and players with a person's limits. */
#include "play.h"
#include "search.h"
#include "support/released.h"

#include "dino/feel.h"
#include "games/runner/clearance.h"

static Run run;
static const Runner *const runner = (Runner *)run.state;

static const char *mode_for(int seed) {
    return seed % 2 ? "classic" : "endless";
}

TEST(the_bot_lasts_ten_hours) {
    for (int seed = 0; seed < 3; seed++) {
        start_mode(&run, mode_for(seed), seed);
        test_autoplay(&run, 36000000);
        assert_false(run.over);
    }
}

TEST(the_bot_copes_with_a_jump_of_any_shape) {
    Rng rng = rng_new(5, 0);
    for (int seed = 0; seed < 200; seed++) {
        Setup setup = test_setup("runner", mode_for(seed), seed);
        randomise_jump(&setup, &rng);
        run_start(&run, &setup);
        if (has_event(test_autoplay(&run, 300000), EVENT_HURT)) fail_msg("seed %d ends", seed);
    }
}

TEST(the_bot_takes_over_at_any_moment) {
    Rng rng = rng_new(1, 0);
    for (int seed = 0; seed < 4; seed++) {
        Setup setup = released_setup("runner", mode_for(seed), seed);
        run_start(&run, &setup);
        while (run.ms < 300000) {
            test_autoplay(&run, rng_between(&rng, 700, 3000));
            memset(run.bot_memory, 0, sizeof run.bot_memory);
            assert_false(run.over);
        }
    }
}

enum { GRID_MS = 80, DELAY_MS = 250 };

/* Changes keys only on the grid, and knows only what was wholly on screen DELAY_MS ago. */
static void play_slowly(int phase_ms, int64_t length_ms) {
    const World *world = &runner->world;
    Fixed distances[DELAY_MS] = {0};
    Plan plan = {0};
    Actions held = 0;
    while (!run.over && run.ms < length_ms) {
        Fixed unseen = world->ground.distance - distances[run.ms % DELAY_MS];
        distances[run.ms % DELAY_MS] = world->ground.distance;
        if (run.ms % GRID_MS == phase_ms) {
            const Obstacle *next = course_next_group(&world->course, &runner->tuning);
            bool known =
                next && next->box.x + obstacle_group_box(next).w + unseen <= RUNNER_FIELD_W;
            if (known && run.ms >= plan.free_ms) {
                Clearance ways = clearance_find(&runner->tuning, &world->pace, next);
                assert_true(clearance_plan(&ways, run.ms - GRID_MS + 1, GRID_MS, &plan));
            }
            int64_t end_ms = plan.move.hold_ms ? plan.start_ms + plan.move.hold_ms : plan.free_ms;
            held = run.ms >= plan.start_ms && run.ms < end_ms ? plan.move.keys : 0;
        }
        test_hold(&run, held, 1);
    }
}

TEST(a_player_on_the_grid_who_sees_late_reaches_top_speed_at_every_phase) {
    for (int seed = 0; seed < 2 * GRID_MS; seed++) {
        start_mode(&run, mode_for(seed), seed);
        play_slowly(seed / 2, pace_ticks_to_top(&runner->world.pace) + 10000);
        assert_false(run.over);
    }
}

/* Acts on each cue 200 to 250 ms later. Unless told to let go, it holds jump until just after the
 * top; or, where holding on makes the dino float, for ever. */
static void play_by_ear(Rng *rng, int64_t points) {
    enum { AHEAD = 256 };
    Sound heard[AHEAD] = {SOUND_NONE};
    Actions held = 0;
    int64_t pressed_ms = 0;
    int64_t last_ms = 0;
    int64_t hold_ms =
        jump_can_float(&runner->tuning) ? INT64_MAX : jump_full_hold_ms(&runner->tuning) + 50;
    while (!run.over && runner->score < points) {
        Sound due = heard[run.ms % AHEAD];
        heard[run.ms % AHEAD] = SOUND_NONE;
        if (due == SOUND_CUE_RELEASE || (held == JUMP && run.ms - pressed_ms > hold_ms)) held = 0;
        if (due == SOUND_CUE_DUCK) held = DUCK;
        if (due == SOUND_CUE_JUMP) held = JUMP, pressed_ms = run.ms;
        test_hold(&run, held, 1);
        Sound cue = run.game->cue(run.state);
        if (cue == SOUND_NONE) continue;
        last_ms = max_of(last_ms + 1, run.ms + rng_between(rng, 200, 250));
        heard[last_ms % AHEAD] = cue;
    }
}

TEST(a_player_who_only_listens_reaches_1000_points) {
    Rng rng = rng_new(1, 0);
    for (int seed = 0; seed < 40; seed++) {
        start_mode(&run, mode_for(seed), seed);
        play_by_ear(&rng, 1000);
        if (run.over) fail_msg("seed %d ends at %d points", seed, (int)runner->score);
    }
}

/* Its error in letting go adds to its error in pressing, so the narrowest windows can beat it. */
TEST(a_player_who_only_listens_copes_with_a_jump_of_any_shape) {
    Rng rng = rng_new(2, 0);
    int lost = 0;
    for (int seed = 0; seed < 200; seed++) {
        Setup setup = released_setup("runner", "endless", seed);
        randomise_jump(&setup, &rng);
        run_start(&run, &setup);
        play_by_ear(&rng, 1000);
        lost += run.over;
    }
    print_message("%d of 200 runs by ear end early\n", lost);
    assert_true(lost <= 2);
}

TEST(a_player_who_only_listens_copes_with_every_feel) {
    Rng rng = rng_new(3, 0);
    const Game *game = game_find("runner");
    for (int seed = 0; seed < 40 * game->feel_count; seed++) {
        Setup setup = released_setup("runner", "endless", seed);
        assert_true(feel_apply(game, setup.mode, seed / 40, &setup.tuning, &(Message){""}));
        run_start(&run, &setup);
        play_by_ear(&rng, 1000);
        if (run.over)
            fail_msg("%s ends at %d points", feel_describe(game, seed / 40).title,
                     (int)runner->score);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_lasts_ten_hours),
        cmocka_unit_test(the_bot_copes_with_a_jump_of_any_shape),
        cmocka_unit_test(the_bot_takes_over_at_any_moment),
        cmocka_unit_test(a_player_on_the_grid_who_sees_late_reaches_top_speed_at_every_phase),
        cmocka_unit_test(a_player_who_only_listens_reaches_1000_points),
        cmocka_unit_test(a_player_who_only_listens_copes_with_a_jump_of_any_shape),
        cmocka_unit_test(a_player_who_only_listens_copes_with_every_feel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
