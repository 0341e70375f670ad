/* The picture fills any window, rests when the game does, and honours the player's settings. */
#include "look.h"

#include "games/runner/scenery/scenery.h"
#include "sprites/runner.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 600, HEIGHT = 360 };

static Run run;
static DrawList list;

/* An endless run with nothing in the way for a minute, a night each 700 points, and a jump that
 * fits the plain view. */
static Setup quiet_setup(void) {
    Setup setup = test_setup("runner", "endless", 1);
    const char *const pinned[][2] = {
        {"clear_time", "60000"}, {"night_every", "700"}, {"night_length", "250"},
        {"point_distance", "5"}, {"point_rate", "0"},    {"rewind_time", "0"},
        {"start_speed", "50"},   {"top_pace", "2.6"},    {"milestone_every", "100"}};
    look_pin_jump(&setup);
    for (int i = 0; i < COUNT_OF(pinned); i++)
        test_set(&setup, pinned[i][0], pinned[i][1]);
    return setup;
}

static Runner *start(void) {
    Setup setup = quiet_setup();
    run_start(&run, &setup);
    return look_runner(&run);
}

static void crash(void) {
    Runner *runner = start();
    Obstacle cactus = obstacle_new(&runner->tuning, OBSTACLE_LARGE_CACTUS, 0);
    runner->world.course.obstacles[runner->world.course.count++] = cactus;
    test_hold(&run, 0, 5000);
    assert_true(run.over);
}

/* Paints the list on a colour that no palette has. The caller frees it. */
static uint32_t *paint(void) {
    size_t size = (size_t)list.width * (size_t)list.height * sizeof(uint32_t);
    uint32_t *pixels = malloc(size);
    memset(pixels, 0xff, size);
    Palette palette;
    palette_fill(&palette, list.theme, list.darkness);
    painter_paint((Canvas){pixels, list.width}, &list, &palette,
                  (Rect){0, 0, list.width, list.height});
    return pixels;
}

static uint64_t picture(Look look) {
    Stage stage = look_draw(&list, &run, WIDTH, HEIGHT, look);
    run.game->draw_hud(run.state, &stage);
    uint32_t *pixels = paint();
    uint64_t hash = HASH_START;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        hash = hash_add(hash, pixels[i]);
    free(pixels);
    return hash;
}

TEST(every_window_is_covered_even_while_it_shakes) {
    const int sizes[][2] = {{320, 96},   {601, 183},  {1200, 720}, {1920, 1080}, {700, 1000},
                            {2400, 400}, {3000, 100}, {97, 2000},  {4000, 9},    {1, 1}};
    crash();
    for (int i = 0; i < COUNT_OF(sizes); i++)
        for (int still_ms = 0; still_ms < 100; still_ms += 20) {
            look_draw(&list, &run, sizes[i][0], sizes[i][1],
                      (Look){.still_ms = still_ms, .daylight = DAYLIGHT_NIGHT});
            assert_true(list.count < DRAW_LIST_MAX * 2 / 3);
            uint32_t *pixels = paint();
            int bare = 0;
            for (int at = 0; at < list.width * list.height; at++)
                bare += pixels[at] == UINT32_MAX;
            free(pixels);
            assert_int_equal(bare, 0);
        }
}

TEST(a_wide_window_shows_no_more_course) {
    Runner *runner = start();
    Obstacle cactus = obstacle_new(&runner->tuning, OBSTACLE_LARGE_CACTUS, 0);
    cactus.box.x = RUNNER_FIELD_W - UNIT;
    runner->world.course.obstacles[runner->world.course.count++] = cactus;
    look_draw(&list, &run, 2000, 300, (Look){0});
    const DrawCommand *drawn = look_find(&list, SPRITE_LARGE_CACTUS, COUNT_OF(SPRITE_LARGE_CACTUS));
    assert_non_null(drawn);
    assert_int_equal(drawn->visible.x + drawn->visible.w, 1500);
}

TEST(a_waiting_dino_blinks_and_nothing_else_moves) {
    start();
    uint64_t resting = picture((Look){.waiting = true});
    int blinks = 0;
    for (int still_ms = 0; still_ms < 4000; still_ms += 100) {
        bool changed = picture((Look){.waiting = true, .still_ms = still_ms}) != resting;
        assert_int_equal(changed, look_find(&list, &SPRITE_DINO_BLINK, 1) != NULL);
        blinks += changed;
        Look calm = {.waiting = true, .still_ms = still_ms, .reduced_motion = true};
        assert_int_equal(picture(calm), resting);
    }
    assert_in_range(blinks, 2, 4);
}

TEST(a_crash_settles_within_700_ms_and_at_once_under_reduced_motion) {
    crash();
    assert_int_not_equal(picture((Look){.still_ms = 100}), picture((Look){.still_ms = 700}));
    assert_int_equal(picture((Look){.still_ms = 700}), picture((Look){.still_ms = 9999}));
    assert_int_equal(picture((Look){.reduced_motion = true}),
                     picture((Look){.reduced_motion = true, .still_ms = 100}));
}

static Sky sky_at_score(Runner *runner, int64_t score, Daylight daylight) {
    runner->world.ground.distance = score * runner->tuning.point_distance;
    return sky_at(runner, daylight);
}

TEST(night_comes_on_time_with_a_new_moon_unless_daylight_is_locked) {
    Runner *runner = start();
    assert_int_equal(sky_at_score(runner, 0, DAYLIGHT_NIGHT).darkness, DARKNESS_NIGHT);
    for (int night = 0; night < 10; night++) {
        int64_t falls = 700 * (night + 1);
        assert_int_equal(sky_at_score(runner, falls - 200, DAYLIGHT_CYCLE).darkness, DARKNESS_DAY);
        assert_int_equal(sky_at_score(runner, falls, DAYLIGHT_CYCLE).darkness, DARKNESS_NIGHT);
        assert_int_equal(sky_at_score(runner, falls + 250, DAYLIGHT_CYCLE).night, night);
        assert_int_equal(sky_at_score(runner, falls, DAYLIGHT_DAY).darkness, DARKNESS_DAY);
    }
}

TEST(no_tuning_makes_the_sky_flash) {
    Setup setup = quiet_setup();
    test_set(&setup, "night_every", "1");
    test_set(&setup, "point_rate", "1000");
    run_start(&run, &setup);
    int travelled = 0;
    for (int before = DARKNESS_DAY; run.ms < 20000; test_hold(&run, 0, 10)) {
        int darkness = sky_at(look_runner(&run), DAYLIGHT_CYCLE).darkness;
        assert_in_range(abs(darkness - before), 0, 1);
        travelled += abs(darkness - before);
        before = darkness;
    }
    assert_true(travelled > 2 * DARKNESS_NIGHT);
}

TEST(a_jump_shows_at_once) {
    start();
    test_hold(&run, ACTION_BIT(ACTION_JUMP), 1);
    Stage stage = look_draw(&list, &run, 1200, 360, (Look){0});
    const DrawCommand *dino = look_find(&list, &SPRITE_DINO_JUMP, 1);
    assert_non_null(dino);
    assert_true(dino->visible.y + dino->visible.h <= (stage_y(&stage, 0) - 0.99) * stage.art.zoom);
}

TEST(a_ghost_is_translucent_and_falls_behind_once_it_has_crashed) {
    static Run ghost;
    crash();
    ghost = run;
    start();
    test_hold(&run, 0, ghost.ms + 50);
    Stage stage = look_draw(&list, &run, WIDTH, HEIGHT, (Look){0});
    run.game->draw_ghost(ghost.state, run.state, &stage);
    const DrawCommand *faint = look_find(&list, SPRITE_DINO_RUN_CRASH, 2);
    const DrawCommand *dino = look_find(&list, SPRITE_DINO_RUN, 2);
    assert_true(faint && dino && faint->opacity < OPAQUE && faint->x < dino->x);
}

static int ghost_lead_in_step(void) {
    Stage stage = look_draw(&list, &run, WIDTH, HEIGHT, (Look){0});
    int dino_x = (int)look_find(&list, SPRITE_DINO_RUN, 2)->x;
    list.count = 0;
    run.game->draw_ghost(run.state, run.state, &stage);
    return (int)look_find(&list, SPRITE_DINO_RUN, 2)->x - dino_x;
}

TEST(a_ghost_shows_itself_at_first_and_is_in_place_for_the_first_obstacle) {
    int64_t clear_ms = start()->tuning.clear_time;
    assert_true(ghost_lead_in_step() > 0 || clear_ms == 0);
    test_hold(&run, 0, clear_ms);
    assert_int_equal(ghost_lead_in_step(), 0);
}

TEST(the_longest_scores_fit_the_smallest_window) {
    start()->score = 9999999999;
    Stage stage = look_draw(&list, &run, 320, 96, (Look){.best = 99999999999});
    list.count = 0;
    run.game->draw_hud(run.state, &stage);
    assert_true(list.count > 21);
    for (int i = 0; i < list.count; i++) {
        Rect at = list.commands[i].visible;
        assert_true(at.x > 0 && at.x + at.w < list.width);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_window_is_covered_even_while_it_shakes),
        cmocka_unit_test(a_wide_window_shows_no_more_course),
        cmocka_unit_test(a_waiting_dino_blinks_and_nothing_else_moves),
        cmocka_unit_test(a_crash_settles_within_700_ms_and_at_once_under_reduced_motion),
        cmocka_unit_test(night_comes_on_time_with_a_new_moon_unless_daylight_is_locked),
        cmocka_unit_test(no_tuning_makes_the_sky_flash),
        cmocka_unit_test(a_jump_shows_at_once),
        cmocka_unit_test(a_ghost_is_translucent_and_falls_behind_once_it_has_crashed),
        cmocka_unit_test(a_ghost_shows_itself_at_first_and_is_in_place_for_the_first_obstacle),
        cmocka_unit_test(the_longest_scores_fit_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
