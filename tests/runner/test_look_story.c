/* The meteor, its fall in the finale, and the arrival in the haven. */
#include "look.h"

#include "games/runner/scenery/meteor.h"
#include "sprites/haven.h"
#include "sprites/meteor.h"

#include <math.h>

enum { LAND_MS = 60000, FINALE_MS = 12000, HAVEN_MS = 14000, FRAME_MS = 17 };
enum { FINALE_AT = LAND_COUNT * LAND_MS, HAVEN_AT = FINALE_AT + FINALE_MS };
enum { ROUND_MS = HAVEN_AT + HAVEN_MS };

static Run run;
static DrawList list;
static Backdrop backdrop;

static Runner *start_with(const char *finale_time, const char *haven_time) {
    Setup setup = look_journey("60000");
    const char *const pinned[][2] = {{"finale_time", finale_time},
                                     {"haven_time", haven_time},
                                     {"start_speed", "50"},
                                     {"top_pace", "2"},
                                     {"dino_x", "6"}};
    for (int i = 0; i < COUNT_OF(pinned); i++)
        test_set(&setup, pinned[i][0], pinned[i][1]);
    run_start(&run, &setup);
    return look_runner(&run);
}

static Runner *start(void) {
    return start_with("12000", "14000");
}

static void travel_to(int64_t ms) {
    look_travel(&run, ms - look_runner(&run)->world.pace.ms);
}

/* The scenery alone, four window pixels to an art pixel. */
static void draw(Look look) {
    Pen window = draw_list_begin(&list, 4 * LOOK_W, 4 * LOOK_H, THEME_DESERT);
    Stage stage = stage_new(&window, run.game->field, run.game->art_per_unit, look);
    Scene scene = scene_new(look_runner(&run), &stage);
    scenery_draw(&stage.art, &scene);
}

static const DrawCommand *drawn_at(int64_t ms, const Sprite *sprites, int count) {
    travel_to(ms);
    draw((Look){0});
    return look_find(&list, sprites, count);
}

static const DrawCommand *meteor_drawn_at(int64_t ms) {
    return drawn_at(ms, SPRITE_METEOR, COUNT_OF(SPRITE_METEOR));
}

TEST(the_meteor_grows_from_land_to_land_and_is_small_again_next_round) {
    start();
    float first = meteor_drawn_at(0)->w, last = first;
    for (int land = 1; land <= LAND_COUNT; land++) {
        float width = meteor_drawn_at((int64_t)land * LAND_MS)->w;
        assert_true(width > last * 1.1);
        last = width;
    }
    assert_true(meteor_drawn_at(FINALE_AT + FINALE_MS / 2)->w > 2 * last);
    assert_null(meteor_drawn_at(HAVEN_AT));
    assert_true(meteor_drawn_at(ROUND_MS + 5000)->w < first * 1.2);
}

TEST(in_each_land_it_lies_on_the_grid_and_so_does_its_glow) {
    start();
    for (int land = 0; land < LAND_COUNT; land++) {
        const DrawCommand *stone = meteor_drawn_at((int64_t)land * LAND_MS + LAND_MS / 2);
        const DrawCommand *glow =
            look_find(&list, SPRITE_METEOR_GLOW, COUNT_OF(SPRITE_METEOR_GLOW));
        assert_int_equal(stone->h, 4 * stone->sprite.h);
        assert_int_equal(glow->h, 4 * glow->sprite.h);
    }
}

TEST(the_caves_show_it_only_now_and_then) {
    start();
    int glimpses = 0, looks = 0;
    for (int ms = 5000; ms < LAND_MS - 5000; ms += 500, looks++) {
        travel_to(LAND_CAVES * LAND_MS + ms);
        look_backdrop(&backdrop, &run, THEME_DESERT, (Look){.daylight = DAYLIGHT_DAY});
        int stone = 0;
        for (int y = 0; y < HORIZON_Y; y++)
            for (int x = 0; x < LOOK_W; x++)
                stone += backdrop.pixels[y][x] == backdrop.palette.rgb[ROLE_METEOR];
        glimpses += stone > 20;
    }
    assert_in_range(glimpses, looks / 5, looks * 4 / 5);
}

TEST(it_strikes_behind_the_dino_before_the_finale_ends) {
    const char *const lengths[] = {"1000", "12000", "60000"};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        const Runner *runner = start_with(lengths[i], "14000");
        int64_t ms = FINALE_AT;
        while (meteor_at(&runner->tuning, ms).since_impact < 0.3)
            ms += FRAME_MS;
        assert_int_equal(journey_place(&runner->tuning, ms).chapter, CHAPTER_FINALE);
        const DrawCommand *fireball = drawn_at(ms, &SPRITE_METEOR_FIREBALL, 1);
        assert_non_null(fireball);
        Fixed dino_middle = runner->dino.box.x + runner->dino.box.w / 2;
        assert_true((fireball->x + fireball->w / 2) / 4 <
                    (double)dino_middle / UNIT * run.game->art_per_unit);
    }
}

/* The stones that can kill have the outline and the bright tones of a hazard. */
TEST(nothing_of_it_has_the_look_of_an_obstacle) {
    static const Tone tones[ROLE_COUNT] = {
#define ROLE(name, tone, ...) [ROLE_##name] = TONE_##tone,
#include "palettes/roles.def"
#undef ROLE
    };
    const Sheet *sheet = SPRITE_METEOR[0].sheet;
    assert_true(sheet->swatch_count > 0);
    for (int i = 0; i < sheet->swatch_count; i++)
        assert_in_range(tones[sheet->swatches[i].role], TONE_SKY, TONE_LIGHT);
}

TEST(the_dino_runs_under_the_banner_and_past_its_family) {
    const Sprite *const met[] = {&SPRITE_HAVEN_BANNER, SPRITE_HAVEN_NEST, SPRITE_HAVEN_MOTHER,
                                 SPRITE_HAVEN_FATHER};
    const int dino_x = 4 * 30;
    for (int i = 0; i < COUNT_OF(met); i++) {
        start();
        assert_null(drawn_at(HAVEN_AT - 2000, met[i], 1));
        bool passed = false;
        for (int ms = 0; ms < HAVEN_MS; ms += 50) {
            const DrawCommand *drawn = drawn_at(HAVEN_AT + ms, met[i], 1);
            passed |= drawn && drawn->opacity == OPAQUE && drawn->x < dino_x &&
                      drawn->x + drawn->w > dino_x;
        }
        assert_true(passed);
        assert_null(drawn_at(ROUND_MS + 3000, met[i], 1));
    }
}

/* Of the pictures that reach above the horizon: the track always moves. */
static uint64_t places_of(const Sheet *sheet) {
    uint64_t hash = HASH_START;
    for (const DrawCommand *each = list.commands; each < list.commands + list.count; each++)
        if (each->sprite.sheet == sheet && each->y < 4 * HORIZON_Y)
            hash = HASH_ALL(hash, each->sprite.x, each->sprite.y, each->visible.x, each->visible.y);
    return hash;
}

TEST(under_reduced_motion_the_family_stands_still_and_no_splinters_fly) {
    for (int reduced = 0; reduced <= 1; reduced++) {
        Look look = {.reduced_motion = reduced};
        start();
        travel_to(FINALE_AT + 4000);
        draw(look);
        assert_int_equal(!look_find(&list, SPRITE_METEOR_SPLINTER, 2), reduced);
        travel_to(HAVEN_AT - 1500);
        draw(look);
        assert_null(look_find(&list, &SPRITE_HAVEN_BANNER, 1));
        travel_to(HAVEN_AT + 3000);
        draw(look);
        assert_non_null(look_find(&list, &SPRITE_HAVEN_BANNER, 1));
        uint64_t before = places_of(SPRITE_HAVEN_BANNER.sheet);
        travel_to(HAVEN_AT + 3300);
        draw(look);
        assert_int_equal(places_of(SPRITE_HAVEN_BANNER.sheet) == before, reduced);
    }
}

/* The mean relative luminance of a third of the field. */
static double luminance(int third) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int y = 0; y < LOOK_H; y++)
        for (int x = third * LOOK_W / 3; x < (third + 1) * LOOK_W / 3; x++)
            for (int i = 0; i < 3; i++) {
                double value = (uint8_t)(backdrop.pixels[y][x] >> 8 * i) / 255.0;
                sum += weights[i] * value * value;
            }
    return 3 * sum / (LOOK_W * LOOK_H);
}

/* The most that any third of the field brightens or darkens from one frame to the next, from the
 * finale into the next round. */
static double steepest_step(Theme theme, Look look) {
    const RunnerTuning *tuning = &look_runner(&run)->tuning;
    int64_t end_ms = FINALE_AT + tuning->finale_time + tuning->haven_time + 1000;
    double steepest = 0, before[3] = {0};
    for (int64_t ms = FINALE_AT; ms < end_ms; ms += FRAME_MS) {
        travel_to(ms);
        look_backdrop(&backdrop, &run, theme, look);
        for (int third = 0; third < COUNT_OF(before); third++) {
            double now = luminance(third);
            if (ms > FINALE_AT) steepest = fmax(steepest, fabs(now - before[third]));
            before[third] = now;
        }
    }
    return steepest;
}

/* WCAG 2 counts a change of 0.1 as half a flash. */
TEST(the_impact_never_flashes) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        for (Daylight daylight = DAYLIGHT_DAY; daylight <= DAYLIGHT_NIGHT; daylight++) {
            start();
            double step = steepest_step(theme, (Look){.daylight = daylight});
            print_message("theme %d, daylight %d: %.3f\n", theme, daylight, step);
            assert_true(step > 0 && step < 0.03);
        }
}

TEST(nor_does_the_shortest_finale) {
    for (Daylight daylight = DAYLIGHT_DAY; daylight <= DAYLIGHT_NIGHT; daylight++) {
        start_with("1000", "1000");
        double step = steepest_step(THEME_DESERT, (Look){.daylight = daylight});
        print_message("daylight %d: %.3f\n", daylight, step);
        assert_true(step < 0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meteor_grows_from_land_to_land_and_is_small_again_next_round),
        cmocka_unit_test(in_each_land_it_lies_on_the_grid_and_so_does_its_glow),
        cmocka_unit_test(the_caves_show_it_only_now_and_then),
        cmocka_unit_test(it_strikes_behind_the_dino_before_the_finale_ends),
        cmocka_unit_test(nothing_of_it_has_the_look_of_an_obstacle),
        cmocka_unit_test(the_dino_runs_under_the_banner_and_past_its_family),
        cmocka_unit_test(under_reduced_motion_the_family_stands_still_and_no_splinters_fly),
        cmocka_unit_test(the_impact_never_flashes),
        cmocka_unit_test(nor_does_the_shortest_finale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
