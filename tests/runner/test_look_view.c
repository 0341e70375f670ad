/* The dino, the ground and the course stay in the picture however high the jump. */
#include "look.h"
#include "play.h"
#include "support/released.h"

#include "games/runner/scenery/scenery.h"
#include "sprites/runner.h"

static Run run;
static DrawList list;
static const Runner *const runner = (Runner *)run.state;

static const int SIZES[][2] = {{1200, 360}, {1200, 720}, {320, 96}, {2400, 400}};

/* gravity, jump_speed, air_jumps, glide_speed, dino_height */
static const char *const TUNINGS[][5] = {
    {"450", "135", "0", "0", "9"},  {"225", "135", "0", "0", "9"}, {"75", "66", "0", "0", "9"},
    {"450", "135", "2", "0", "9"},  {"450", "135", "0", "9", "9"}, {"20", "500", "0", "0", "9"},
    {"20", "500", "9", "99", "20"}, {"5000", "500", "9", "0", "2"}};

static void start(const char *const *values) {
    const char *const names[] = {"gravity", "jump_speed", "air_jumps", "glide_speed",
                                 "dino_height"};
    Setup setup = test_setup("runner", "endless", 1);
    for (int i = 0; i < COUNT_OF(names); i++)
        test_set(&setup, names[i], values[i]);
    test_set(&setup, "clear_time", "60000");
    run_start(&run, &setup);
}

/* Jumps again at each top while it can, and then holds on. */
static void climb(int64_t ms) {
    for (; ms > 0; ms--) {
        bool again = runner->dino.pose == POSE_JUMP && runner->dino.vy <= 0 &&
                     dino_air_jumps_left(&runner->dino, &runner->tuning) > 0;
        test_hold(&run, again && runner->dino.holding ? 0 : JUMP, 1);
    }
}

/* Returns the top of the dino's picture. */
static float assert_dino_in_view(int opacity) {
    const DrawCommand *dino = look_find(&list, &SPRITE_DINO_JUMP, 1);
    assert_non_null(dino);
    assert_int_equal(dino->opacity < OPAQUE, opacity < OPAQUE);
    assert_true(dino->y + dino->h * 3 / SPRITE_DINO_JUMP.h >= -0.5);
    const DrawCommand *parachute = look_find(&list, SPRITE_PARACHUTE, COUNT_OF(SPRITE_PARACHUTE));
    assert_int_equal(parachute != NULL, dino_is_gliding(&runner->dino, &runner->tuning));
    assert_true(!parachute || parachute->y >= -0.5);
    return dino->y;
}

static void fly_in_view(const char *const *tuning, int width, int height) {
    start(tuning);
    int64_t step_ms = jump_full_hold_ms(&runner->tuning) / 10 + 1;
    float ground_y = -1;
    for (climb(1); runner->dino.vy > -runner->tuning.jump_speed / 20 ||
                   runner->dino.air_jumps < runner->tuning.air_jumps;
         climb(step_ms)) {
        Stage stage = look_draw(&list, &run, width, height, (Look){.daylight = DAYLIGHT_NIGHT});
        assert_true(list.count < DRAW_LIST_MAX * 2 / 3);
        float top = assert_dino_in_view(OPAQUE);

        const DrawCommand *track = look_find(&list, &SPRITE_TRACK, 1);
        assert_true(track && (ground_y < 0 || track->y == ground_y));
        ground_y = track->y;
        assert_true(ground_y + track->h / 2 < (float)height);

        list.count = 0;
        run.game->draw_ghost(run.state, run.state, &stage);
        assert_true(assert_dino_in_view(0) == top);
    }
    assert_true(ground_y > 0);
}

TEST(the_dino_and_its_ghost_stay_in_view_over_a_ground_that_stands_still) {
    for (int i = 0; i < COUNT_OF(TUNINGS); i++)
        for (int size = 0; size < COUNT_OF(SIZES); size++)
            fly_in_view(TUNINGS[i], SIZES[size][0], SIZES[size][1]);
}

TEST(a_small_dino_stays_below_the_bar_of_a_replay) {
    start(TUNINGS[1]);
    climb(jump_full_hold_ms(&runner->tuning));
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Stage stage = look_draw(&list, &run, SIZES[i][0], SIZES[i][1], (Look){.covered_top = 17});
        assert_true(assert_dino_in_view(OPAQUE) + 3 >= 17 * stage.hud.zoom);
    }
}

TEST(a_higher_dino_is_never_drawn_lower_and_never_leaps) {
    start(TUNINGS[6]);
    Stage stage = look_draw(&list, &run, 1200, 360, (Look){0});
    View view = view_new(runner, &stage);
    assert_int_equal(view_height(&view, RUNNER_FIELD_H), RUNNER_FIELD_H);
    for (Fixed y = 0; y < runner->reach; y += UNIT)
        assert_in_range(view_height(&view, y + UNIT) - view_height(&view, y), 0, UNIT);
}

TEST(a_wider_view_shows_no_more_course) {
    start(TUNINGS[1]);
    Obstacle cactus = obstacle_new(&runner->tuning, OBSTACLE_LARGE_CACTUS, 0);
    Course *course = &runner_of(&run)->world.course;
    course->obstacles[course->count++] = cactus;
    look_draw(&list, &run, 1200, 360, (Look){0});
    assert_null(look_find(&list, SPRITE_LARGE_CACTUS, COUNT_OF(SPRITE_LARGE_CACTUS)));
    course->obstacles[0].box.x -= UNIT;
    look_draw(&list, &run, 1200, 360, (Look){0});
    assert_non_null(look_find(&list, SPRITE_LARGE_CACTUS, COUNT_OF(SPRITE_LARGE_CACTUS)));
}

TEST(the_released_modes_keep_the_plain_view) {
    const Game *game = game_find("runner");
    for (int i = 0; i < game->mode_count * COUNT_OF(SIZES); i++) {
        Setup setup = released_setup("runner", game->modes[i / COUNT_OF(SIZES)].name, 1);
        run_start(&run, &setup);
        const int *size = SIZES[i % COUNT_OF(SIZES)];
        Stage stage = look_draw(&list, &run, size[0], size[1], (Look){0});
        assert_false(view_new(runner, &stage).widened);
    }
}

TEST(an_air_jump_leaves_a_ring_that_stands_still_under_reduced_motion) {
    start(TUNINGS[3]);
    test_hold(&run, JUMP, 100);
    test_hold(&run, 0, 1);
    look_draw(&list, &run, 1200, 360, (Look){0});
    assert_null(look_find(&list, SPRITE_AIR_RING, COUNT_OF(SPRITE_AIR_RING)));
    float x[2][2];
    for (int i = 0; i < 4; i++) {
        test_hold(&run, JUMP, 50);
        look_draw(&list, &run, 1200, 360, (Look){.reduced_motion = i / 2});
        const DrawCommand *ring = look_find(&list, SPRITE_AIR_RING, COUNT_OF(SPRITE_AIR_RING));
        assert_non_null(ring);
        x[i / 2][i % 2] = ring->x;
    }
    assert_true(x[0][1] < x[0][0] && x[1][1] == x[1][0]);
}

static int feet_in_window(const int *size, const Sprite *sprites, int count) {
    look_draw(&list, &run, size[0], size[1], (Look){0});
    const DrawCommand *dino = look_find(&list, sprites, count);
    assert_non_null(dino);
    return dino->visible.y + dino->visible.h;
}

TEST(a_jump_leaves_the_ground_in_the_next_frame_however_small_the_view) {
    for (int i = 0; i < COUNT_OF(TUNINGS); i++)
        for (int size = 0; size < COUNT_OF(SIZES); size++) {
            start(TUNINGS[i]);
            int ground = feet_in_window(SIZES[size], SPRITE_DINO_RUN, COUNT_OF(SPRITE_DINO_RUN));
            test_hold(&run, JUMP, 1);
            assert_in_range(feet_in_window(SIZES[size], &SPRITE_DINO_JUMP, 1), 0, ground - 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dino_and_its_ghost_stay_in_view_over_a_ground_that_stands_still),
        cmocka_unit_test(a_small_dino_stays_below_the_bar_of_a_replay),
        cmocka_unit_test(a_higher_dino_is_never_drawn_lower_and_never_leaps),
        cmocka_unit_test(a_wider_view_shows_no_more_course),
        cmocka_unit_test(the_released_modes_keep_the_plain_view),
        cmocka_unit_test(an_air_jump_leaves_a_ring_that_stands_still_under_reduced_motion),
        cmocka_unit_test(a_jump_leaves_the_ground_in_the_next_frame_however_small_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
