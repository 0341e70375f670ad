/* The faults for which bat-and-ball games are known. */
#include "match.h"

#include <math.h>
#include <stdlib.h>

#define PER_SECOND (UNIT / THOUSAND)

/* Worked out in floats, apart from the rules: above 0 when the ball is inside the paddle. */
static double depth_in_paddle(const Pong *pong, Side side) {
    Box paddle = pong_paddle(pong, side);
    double across = fabs((double)(2 * (pong->ball.x - paddle.x) - paddle.w)) - (double)paddle.w;
    double up = fabs((double)(2 * (pong->ball.y - paddle.y) - paddle.h)) - (double)paddle.h;
    return ((double)pong->tuning.ball_radius - hypot(fmax(across, 0), fmax(up, 0)) / 2) / UNIT;
}

/* Flies the ball until it is out or well clear of the paddle, and counts its bounces. */
static int count_bounces(Run *run, Side side, Actions held, bool *on_corner) {
    Pong *pong = (Pong *)run->state;
    int bounces = 0;
    for (int ms = 0; llabs(pong->ball.x - PONG_FIELD_W / 2) > 350 * UNIT; ms++) {
        assert_true(ms < 200);
        if (test_hold(run, held, 1) & EVENT_BIT(PONG_RETURN)) {
            bounces++;
            *on_corner = llabs(pong->ball.y - pong->paddle_y[side]) > 50 * UNIT;
            assert_true(depth_in_paddle(pong, side) > -0.01);
        }
        if (pong->ball.toward == side) assert_true(depth_in_paddle(pong, side) < 0.01);
        assert_in_range(pong->ball.y, 20 * UNIT, 580 * UNIT);
    }
    assert_int_equal(pong->points[side_opposite(side)], bounces == 0);
    return bounces;
}

TEST(ten_thousand_returns_at_top_speed_bounce_once_each) {
    Run fresh;
    start_pinned(&fresh, "versus");
    tap(&fresh, ACTION_FAST);
    Rng rng = rng_new(1, 0);
    int corners = 0;
    int misses = 0;
    for (int returns = 0; returns < 10000;) {
        Run run = fresh;
        Pong *pong = (Pong *)run.state;
        Side side = (Side)rng_between(&rng, 0, 1);
        pong->rally = 100;
        pong->paddle_y[side] = clamp(rng_between(&rng, 0, PONG_FIELD_H), 50 * UNIT, 550 * UNIT);
        Fixed y = pong->paddle_y[side] + rng_between(&rng, -100 * UNIT, 100 * UNIT);
        launch(pong, side, (int)rng_between(&rng, 55, 70), clamp(y, 20 * UNIT, 580 * UNIT),
               rng_between(&rng, -1200, 1200) * PER_SECOND);
        assert_int_equal(llabs(ball_vx(pong)), 1872 * PER_SECOND);

        const Actions keys[] = {0, ACTION_BIT(ACTION_OF(side, ACTION_UP)),
                                ACTION_BIT(ACTION_OF(side, ACTION_DOWN))};
        bool on_corner = false;
        int bounces = count_bounces(&run, side, keys[rng_between(&rng, 0, 2)], &on_corner);
        assert_in_range(bounces, 0, 1);
        returns += bounces;
        misses += bounces == 0;
        corners += on_corner;
    }
    print_message("%d of the returns were off a corner; %d other balls missed\n", corners, misses);
    assert_true(corners > 1000 && misses > 1000);
}

static Fixed climb_of_return(Side side, int paddle_y, int offset) {
    Run run;
    Pong *pong = start_pinned(&run, "versus");
    pong->paddle_y[side] = paddle_y * UNIT;
    launch(pong, side, 60, (paddle_y + offset) * UNIT, 0);
    assert_true(test_hold(&run, 0, 50) & EVENT_BIT(PONG_RETURN));
    return pong->ball.climb;
}

TEST(the_angle_is_measured_from_the_true_centre) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (int paddle_y = 100; paddle_y <= 500; paddle_y += 200)
            for (int offset = -65; offset <= 65; offset += 5)
                assert_int_equal(climb_of_return(side, paddle_y, offset),
                                 360 * PER_SECOND * offset / 50);
}

TEST(a_ball_that_clears_the_corner_is_missed) {
    Run run;
    Pong *pong = start_pinned(&run, "versus");
    launch(pong, SIDE_LEFT, 60, 370 * UNIT + UNIT / 10, 0);
    assert_int_equal(test_hold(&run, 0, 100), EVENT_BIT(PONG_POINT));
}

TEST(a_wall_mirrors_the_ball_once_however_shallow_it_comes) {
    for (int climb = -2000; climb <= 2000; climb += 23) {
        Run run;
        Pong *pong = start_pinned(&run, "versus");
        Fixed wall = (climb < 0 ? 20 : 580) * UNIT;
        Fixed from = wall - climb * PER_SECOND * 21 / 2;
        launch(pong, SIDE_LEFT, 500, from, climb * PER_SECOND);
        int bounces = 0;
        for (int ms = 0; ms < 21; ms++)
            bounces += test_hold(&run, 0, 1) == EVENT_BIT(PONG_WALL);
        assert_int_equal(bounces, 1);
        assert_int_equal(pong->ball.y, from);
        assert_int_equal(pong->ball.climb, -climb * PER_SECOND);
    }
}

TEST(the_landing_is_where_the_ball_arrives) {
    for (int climb = -1500; climb <= 1500; climb += 100) {
        Run run;
        Pong *pong = start_pinned(&run, "versus");
        launch(pong, SIDE_RIGHT, 950, 200 * UNIT, climb * PER_SECOND);
        Fixed landing = ball_landing(pong);
        test_hold(&run, 0, 1250);
        assert_int_equal(pong->ball.x, 950 * UNIT);
        assert_int_equal(pong->ball.y, landing);
    }
}

TEST(each_return_is_faster_up_to_the_top) {
    Run run;
    Pong *pong = start_pinned(&run, "solo");
    assert_int_equal(ball_vx(pong), -720 * PER_SECOND);
    pong->rally = 5;
    assert_int_equal(ball_vx(pong), -864 * PER_SECOND);
    pong->rally = 500;
    assert_int_equal(ball_vx(pong), -1872 * PER_SECOND);
}

TEST(a_flat_rally_between_still_paddles_ends) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Run run;
        Pong *pong = start_with(&run, pinned_setup("versus", seed));
        launch(pong, SIDE_LEFT, 500, PONG_FIELD_H / 2, 0);
        assert_true(test_hold(&run, 0, 30000) & EVENT_BIT(PONG_POINT));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_returns_at_top_speed_bounce_once_each),
        cmocka_unit_test(the_angle_is_measured_from_the_true_centre),
        cmocka_unit_test(a_ball_that_clears_the_corner_is_missed),
        cmocka_unit_test(a_wall_mirrors_the_ball_once_however_shallow_it_comes),
        cmocka_unit_test(the_landing_is_where_the_ball_arrives),
        cmocka_unit_test(each_return_is_faster_up_to_the_top),
        cmocka_unit_test(a_flat_rally_between_still_paddles_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
