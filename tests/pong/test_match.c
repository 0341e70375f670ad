/* Serves, points, choices and how a match is ranked. */
#include "match.h"

#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

static Events score_for(Run *run, Side scorer) {
    Pong *pong = (Pong *)run->state;
    pong->paddle_y[side_opposite(scorer)] = 100 * UNIT;
    launch(pong, side_opposite(scorer), 10, 500 * UNIT, 0);
    return test_hold(run, 0, 1);
}

/* Shares the points out evenly for as long as both sides have some to come. */
static Standing play_to(Run *run, const char *mode, int left, int right) {
    start_pinned(run, mode);
    for (int point = 0; point < left || point < right; point++) {
        assert_false(run->over);
        if (point < left) score_for(run, SIDE_LEFT);
        if (point < right) score_for(run, SIDE_RIGHT);
    }
    return run_standing(run);
}

TEST(the_first_serve_waits_and_goes_left_on_a_slope) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Run run;
        Pong *pong = start_with(&run, pinned_setup("solo", seed));
        test_hold(&run, 0, 800);
        assert_int_equal(pong->ball.x, 500 * UNIT);
        test_hold(&run, 0, 500);
        assert_int_equal(pong->ball.x, 140 * UNIT);
        assert_in_range(llabs(pong->ball.y - 300 * UNIT), 20 * UNIT, 80 * UNIT);
    }
}

TEST(after_a_point_the_ball_restarts_the_other_way) {
    Run run;
    Pong *pong = start_pinned(&run, "solo");
    assert_int_equal(score_for(&run, SIDE_RIGHT), EVENT_BIT(PONG_MISS) | EVENT_BIT(EVENT_HURT));
    assert_int_equal(pong->ball.x, 500 * UNIT);
    assert_int_equal(pong->ball.toward, SIDE_RIGHT);
    assert_int_equal(score_for(&run, SIDE_LEFT), EVENT_BIT(PONG_POINT));
    assert_int_equal(pong->ball.toward, SIDE_LEFT);
}

TEST(each_player_moves_one_paddle_and_it_stays_on_the_field) {
    Run run;
    Pong *pong = start_pinned(&run, "versus");
    test_hold(&run, UP | ACTION_BIT(ACTION_OF(SIDE_RIGHT, ACTION_DOWN)), 100);
    test_hold(&run, UP | DOWN, 100);
    assert_int_equal(pong->paddle_y[SIDE_LEFT], 336 * UNIT);
    assert_int_equal(pong->paddle_y[SIDE_RIGHT], 264 * UNIT);
    test_hold(&run, DOWN | ACTION_BIT(ACTION_OF(SIDE_RIGHT, ACTION_UP)), 2000);
    assert_int_equal(pong_paddle(pong, SIDE_LEFT).y, 0);
    assert_int_equal(pong_paddle(pong, SIDE_RIGHT).y, 500 * UNIT);
}

TEST(the_computer_keeps_to_the_speed_of_its_level) {
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        Run run;
        Pong *pong = start_pinned(&run, "solo");
        tap(&run, ACTION_EASY + level);
        launch(pong, SIDE_RIGHT, 900, 580 * UNIT, 0);
        test_hold(&run, 0, 50);
        assert_int_equal(pong->paddle_y[SIDE_RIGHT] - 300 * UNIT,
                         50 * pong_computer_speed(&pong->tuning, level));
    }
}

TEST(a_match_goes_to_eleven_by_two) {
    Run run;
    assert_null(play_to(&run, "solo", 11, 10).headline);
    assert_int_equal(score_for(&run, SIDE_LEFT), EVENT_BIT(PONG_WIN) | EVENT_BIT(EVENT_OVER));
    Standing standing = play_to(&run, "solo", 11, 7);
    assert_true(run.over);
    assert_string_equal(standing.detail, "11 - 7");
    assert_string_equal(standing.headline, "You win");
    assert_string_equal(play_to(&run, "solo", 13, 15).headline, "You lose");
    assert_string_equal(play_to(&run, "versus", 11, 0).headline, "Left wins");
    assert_string_equal(play_to(&run, "versus", 0, 11).headline, "Right wins");
}

TEST(wins_rank_above_losses_and_wide_margins_first) {
    static const int worst_first[][2] = {{0, 11},  {5, 11}, {9, 11}, {150, 152},
                                         {14, 12}, {11, 8}, {11, 0}};
    Run run;
    int64_t below = -1;
    for (int i = 0; i < COUNT_OF(worst_first); i++) {
        int64_t score = play_to(&run, "solo", worst_first[i][0], worst_first[i][1]).score;
        assert_true(score > below);
        below = score;
    }
    assert_true(play_to(&run, "solo", 10, 0).score < play_to(&run, "solo", 11, 9).score);
    assert_int_equal(play_to(&run, "versus", 3, 11).score, play_to(&run, "versus", 11, 3).score);
}

TEST(the_division_is_the_easiest_level_at_which_the_ball_flew) {
    Run run;
    start_pinned(&run, "solo");
    tap(&run, ACTION_EASY);
    assert_string_equal(run_standing(&run).division, "easy");
    tap(&run, ACTION_HARD);
    test_hold(&run, 0, 900);
    assert_string_equal(run_standing(&run).division, "hard");
    tap(&run, ACTION_MEDIUM);
    tap(&run, ACTION_HARD);
    assert_string_equal(run_standing(&run).division, "medium");
    start_pinned(&run, "versus");
    assert_null(run_standing(&run).division);
}

TEST(a_new_ball_speed_acts_at_once_and_keeps_the_line) {
    Run run;
    Pong *pong = start_pinned(&run, "solo");
    launch(pong, SIDE_LEFT, 900, 300 * UNIT, UNIT / 10);
    tap(&run, ACTION_SLOW);
    assert_int_equal(pong->ball.x, 900 * UNIT - UNIT * 504 / 1000);
    assert_int_equal(pong->ball.y, 300 * UNIT + UNIT * 70 / 1000);
}

TEST(contradictions_are_refused_by_name) {
    static const char *const cases[][2] = {{"serve_climb_min", "200"},
                                           {"top_pace", "1.2"},
                                           {"ball_radius", "5"},
                                           {"ball_radius", "80"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Message why;
        Setup setup = pinned_setup("solo", 1);
        test_set(&setup, "ball_speed", "2000");
        test_set(&setup, "paddle_height", "300");
        assert_true(game_check(setup.game, &setup.tuning, &why));
        test_set(&setup, cases[i][0], cases[i][1]);
        assert_false(game_check(setup.game, &setup.tuning, &why));
        assert_non_null(strstr(why.text, cases[i][0]));
    }
}

TEST(the_explanation_gives_the_crossing_time) {
    Message why;
    Findings findings = {""};
    Setup setup = pinned_setup("solo", 1);
    assert_true(pong_explain(&setup.tuning, &findings, &why));
    assert_non_null(strstr(findings.text, "normal ball crosses in 1250 ms, falling to 480 ms"));
}

TEST(the_labels_keep_apart_in_the_smallest_window) {
    static DrawList list;
    Run match;
    Pong *pong = start_pinned(&match, "solo");
    pong->rally = 25;
    pong->points[SIDE_LEFT] = 10;
    Pen window = draw_list_begin(&list, 320, 96, THEME_DESERT);
    Stage stage = stage_new(&window, match.game->field, match.game->art_per_unit, (Look){0});
    pong_draw_hud(pong, &stage);
    Message why;
    if (!screen_is_tidy(&list, &why)) fail_msg("%s", why.text);
    assert_non_null(screen_find(&list, "Rally 25"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_serve_waits_and_goes_left_on_a_slope),
        cmocka_unit_test(after_a_point_the_ball_restarts_the_other_way),
        cmocka_unit_test(each_player_moves_one_paddle_and_it_stays_on_the_field),
        cmocka_unit_test(the_computer_keeps_to_the_speed_of_its_level),
        cmocka_unit_test(a_match_goes_to_eleven_by_two),
        cmocka_unit_test(wins_rank_above_losses_and_wide_margins_first),
        cmocka_unit_test(the_division_is_the_easiest_level_at_which_the_ball_flew),
        cmocka_unit_test(a_new_ball_speed_acts_at_once_and_keeps_the_line),
        cmocka_unit_test(contradictions_are_refused_by_name),
        cmocka_unit_test(the_explanation_gives_the_crossing_time),
        cmocka_unit_test(the_labels_keep_apart_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
