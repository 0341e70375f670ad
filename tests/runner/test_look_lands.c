/* Each land has its own scenery, by day and by night, and flows into the next. */
#include "look.h"

#include "sprites/caves.h"
#include "sprites/ice.h"
#include "sprites/meteor.h"
#include "sprites/runner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAND_MS = 12000, ROUND_MS = LAND_COUNT * LAND_MS + 6000 + 8000 };

/* When the ground changes: at each land, at the haven and at the next round. */
static const int BORDERS_MS[] = {LAND_MS,     2 * LAND_MS,     3 * LAND_MS,
                                 4 * LAND_MS, ROUND_MS - 8000, ROUND_MS};

static Run run;
static DrawList list;
static Backdrop before, after;

static Runner *start_in(const char *first_land) {
    Setup setup = look_journey("12000");
    test_set(&setup, "start_speed", "50");
    test_set(&setup, "first_land", first_land);
    run_start(&run, &setup);
    return look_runner(&run);
}

static void travel_to(int64_t ms) {
    look_travel(&run, ms - look_runner(&run)->world.pace.ms);
}

static Scene scene(void) {
    static Stage stage;
    stage = look_draw(&list, &run, LOOK_W, LOOK_H, (Look){0});
    return scene_new(look_runner(&run), &stage);
}

/* By how many of its 255 levels the average colour above the horizon differs, pixel for pixel. */
static double change(void) {
    int64_t sum = 0;
    for (int y = 0; y < HORIZON_Y; y++)
        for (int x = 0; x < LOOK_W; x++)
            for (int shift = 0; shift < 24; shift += 8)
                sum += abs((uint8_t)(before.pixels[y][x] >> shift) -
                           (uint8_t)(after.pixels[y][x] >> shift));
    return (double)sum / (3 * LOOK_W * HORIZON_Y);
}

/* From one frame to the next. Reduced motion holds the layers still, which leaves only the blend.
 */
static double greatest_change(int64_t for_ms) {
    double greatest = 0;
    look_backdrop(&after, &run, THEME_DESERT, (Look){.reduced_motion = true});
    for (int64_t ms = 0; ms < for_ms; ms += 17) {
        before = after;
        look_travel(&run, 17);
        look_backdrop(&after, &run, THEME_DESERT, (Look){.reduced_motion = true});
        greatest = fmax(greatest, change());
    }
    return greatest;
}

TEST(a_border_scrolls_with_the_ground_and_meets_the_dino_on_time) {
    const char *const first_lands[] = {"0", "1", "2", "3", "4"};
    for (int first = 0; first < LAND_COUNT; first++) {
        const Runner *runner = start_in(first_lands[first]);
        for (int i = first; i < COUNT_OF(BORDERS_MS); i++) {
            travel_to(BORDERS_MS[i] - 1000);
            Scene early = scene();
            travel_to(BORDERS_MS[i]);
            Scene now = scene();
            double border = now.stretches[1].left;
            assert_true(fabs(early.stretches[1].left - border -
                             (now.scroll.travel - early.scroll.travel)) < 0.01);
            Area dino = stage_area(now.stage, runner->dino.box);
            assert_true(border > dino.x && border < dino.x + dino.w);
            assert_ptr_equal(scene_landscape(&now, border + 1),
                             landscape_at(journey_place(&runner->tuning, BORDERS_MS[i])));
            assert_ptr_equal(scene_landscape(&now, border - 1),
                             landscape_at(journey_place(&runner->tuning, BORDERS_MS[i] - 1)));
        }
    }
}

TEST(the_caves_have_a_mouth_at_each_end_which_parts_them_from_the_open_air) {
    const Sprite *const mouths[] = {SPRITE_CAVES_ENTRANCE, SPRITE_CAVES_EXIT};
    for (int end = 0; end < 2; end++) {
        start_in("0");
        travel_to((LAND_CAVES + end) * LAND_MS - 200);
        double border = scene().stretches[1].left;
        const DrawCommand *arch = look_find(&list, mouths[end], 1);
        assert_non_null(arch);
        assert_float_equal(arch->x + arch->w / 2, border, 1);
        const DrawCommand *wall = look_find(&list, &SPRITE_CAVES_WALL, 1);
        assert_int_equal(wall->opacity, OPAQUE);
        assert_true(end ? wall->visible.x + wall->visible.w <= border + 1
                        : wall->visible.x >= border - 1);
    }
}

TEST(no_cloud_hides_the_meteor) {
    start_in("0");
    look_draw(&list, &run, 1920, 1080, (Look){0});
    const DrawCommand *meteor = look_find(&list, SPRITE_METEOR, COUNT_OF(SPRITE_METEOR));
    assert_true(look_find(&list, SPRITE_CLOUD, COUNT_OF(SPRITE_CLOUD)) < meteor);
    assert_true(look_find(&list, SPRITE_MESA, COUNT_OF(SPRITE_MESA)) > meteor);
}

TEST(a_run_that_begins_in_a_later_land_shows_no_other) {
    start_in("2");
    Scene first = scene();
    assert_ptr_equal(scene_landscape(&first, -1000), landscape_of(LAND_ICE));
    assert_true(first.stretches[0].presence == 1);
}

TEST(the_farthest_layers_step_in_the_same_frames) {
    const int frames = 120, frame_ms = 17;
    start_in("2");
    uint64_t last = 0;
    int steps = 0;
    for (int frame = 0; frame < frames; frame++) {
        look_travel(&run, frame_ms);
        look_draw(&list, &run, 4 * LOOK_W, 8 * LOOK_H, (Look){.daylight = DAYLIGHT_NIGHT});
        const DrawCommand *near = look_find(&list, &SPRITE_ICE_AURORA[0], 1);
        const DrawCommand *far = look_find(&list, &SPRITE_ICE_AURORA[1], 1);
        const DrawCommand *cloud = look_find(&list, SPRITE_ICE_CLOUD, COUNT_OF(SPRITE_ICE_CLOUD));
        const DrawCommand *flake = look_find(&list, &SPRITE_ICE_FAR_SNOW, 1);
        uint64_t now = HASH_ALL(HASH_START, (int)near->x, near->opacity, (int)far->x, far->opacity,
                                (int)cloud->x, (int)flake->x, (int)flake->y);
        steps += now != last;
        last = now;
    }
    assert_in_range(steps, frames / 10, frames / 4);
}

TEST(the_backdrop_never_cuts) {
    start_in("0");
    double greatest = greatest_change(ROUND_MS + LAND_MS);
    print_message("%.1f levels\n", greatest);
    assert_true(greatest > 0 && greatest < 16);
}

TEST(no_length_of_land_makes_it_flash) {
    const char *const lengths[] = {"17", "200", "999", "1000"};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Setup setup = look_journey(lengths[i]);
        run_start(&run, &setup);
        assert_true(greatest_change(5000) < 24);
    }
}

TEST(each_land_has_day_and_night_whatever_the_score) {
    Runner *runner = start_in("0");
    bool seen[LAND_COUNT + 1][DARKNESS_NIGHT + 1] = {{false}};
    for (; runner->world.pace.ms < 2 * ROUND_MS; look_travel(&run, 100)) {
        Place place = journey_place(&runner->tuning, runner->world.pace.ms);
        int darkness = sky_at(runner, DAYLIGHT_CYCLE).darkness;
        seen[place.chapter == CHAPTER_HAVEN ? LAND_COUNT : place.land][darkness] = true;

        static Runner richer;
        richer = *runner;
        richer.score += 777;
        richer.world.ground.distance *= 3;
        assert_int_equal(sky_at(&richer, DAYLIGHT_CYCLE).darkness, darkness);
    }
    for (int land = 0; land < COUNT_OF(seen); land++)
        assert_true(seen[land][DARKNESS_DAY] && seen[land][DARKNESS_NIGHT]);
}

static double change_in_a_moment(Look look) {
    look_backdrop(&before, &run, THEME_DESERT, look);
    look_travel(&run, 250);
    look_backdrop(&after, &run, THEME_DESERT, look);
    return change();
}

/* The lands are so long that the meteor, which nears with the clock, is as good as still. */
TEST(reduced_motion_holds_the_backdrop_and_its_weather_still) {
    Setup setup = look_journey("600000");
    run_start(&run, &setup);
    for (int land = 0; land < LAND_COUNT; land++) {
        travel_to(land * 600000 + 100000);
        for (Daylight daylight = DAYLIGHT_DAY; daylight <= DAYLIGHT_NIGHT; daylight++) {
            assert_true(change_in_a_moment((Look){.daylight = daylight}) > 0);
            assert_true(change_in_a_moment((Look){.daylight = daylight, .reduced_motion = true}) ==
                        0);
        }
    }
}

static void assert_covers(int width, int height) {
    look_draw(&list, &run, width, height, (Look){.daylight = DAYLIGHT_NIGHT});
    assert_in_range(list.count, 1, DRAW_LIST_MAX * 3 / 4);
    size_t size = (size_t)width * (size_t)height * sizeof(uint32_t);
    uint32_t *pixels = memset(malloc(size), 0xff, size);
    Palette palette;
    palette_fill(&palette, list.theme, list.darkness);
    painter_paint((Canvas){pixels, width}, &list, &palette, (Rect){0, 0, width, height});
    int bare = 0;
    for (int at = 0; at < width * height; at++)
        bare += pixels[at] == UINT32_MAX;
    free(pixels);
    assert_int_equal(bare, 0);
}

TEST(every_window_is_covered_at_every_border) {
    const int sizes[][2] = {{320, 96},   {601, 183},  {1201, 721},
                            {700, 1000}, {3000, 100}, {97, 2000}};
    start_in("0");
    for (int i = 0; i < COUNT_OF(BORDERS_MS); i++)
        for (int ms = -3000; ms <= 3000; ms += 750) {
            travel_to(BORDERS_MS[i] + ms);
            for (int size = 0; size < COUNT_OF(sizes); size++)
                assert_covers(sizes[size][0], sizes[size][1]);
        }
}

/* A sheet is decoded when it is first drawn, which would delay the first frame. */
TEST(the_endless_desert_needs_no_other_sheet) {
    Setup setup = test_setup("runner", "endless", 1);
    test_set(&setup, "land_time", "0");
    run_start(&run, &setup);
    look_draw(&list, &run, 1200, 720, (Look){.waiting = true});
    for (const DrawCommand *each = list.commands; each < list.commands + list.count; each++)
        if (each->sprite.sheet) assert_ptr_equal(each->sprite.sheet, SPRITE_TRACK.sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_border_scrolls_with_the_ground_and_meets_the_dino_on_time),
        cmocka_unit_test(a_run_that_begins_in_a_later_land_shows_no_other),
        cmocka_unit_test(the_caves_have_a_mouth_at_each_end_which_parts_them_from_the_open_air),
        cmocka_unit_test(no_cloud_hides_the_meteor),
        cmocka_unit_test(the_farthest_layers_step_in_the_same_frames),
        cmocka_unit_test(the_backdrop_never_cuts),
        cmocka_unit_test(no_length_of_land_makes_it_flash),
        cmocka_unit_test(each_land_has_day_and_night_whatever_the_score),
        cmocka_unit_test(reduced_motion_holds_the_backdrop_and_its_weather_still),
        cmocka_unit_test(every_window_is_covered_at_every_border),
        cmocka_unit_test(the_endless_desert_needs_no_other_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
