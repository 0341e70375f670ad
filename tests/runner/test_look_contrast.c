/* Contrast ratios, as WCAG 2 defines them, in every theme at every darkness. */
#include "look.h"

#include <math.h>
#include <string.h>

static double contrast(uint32_t a, uint32_t b) {
    double ratio = look_brightness(a) / look_brightness(b);
    return fmax(ratio, 1 / ratio);
}

/* The lowest that `measure` finds in any palette must reach `least`. */
static void assert_always(double (*measure)(const uint32_t *rgb), double least) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        double lowest = INFINITY;
        for (int darkness = DARKNESS_DAY; darkness <= DARKNESS_NIGHT; darkness++) {
            Palette palette;
            palette_fill(&palette, theme, darkness);
            double found = measure(palette.rgb);
            if (found < least)
                fail_msg("theme %d at darkness %d has %.2f:1", theme, darkness, found);
            lowest = fmin(lowest, found);
        }
        print_message("theme %d: %.2f:1\n", theme, lowest);
    }
}

/* A thing stands out by its outline or by its body. */
static double obstacles_on(uint32_t backdrop, const uint32_t *rgb) {
    const Role bodies[] = {ROLE_CACTUS, ROLE_BIRD, ROLE_DINO};
    double lowest = INFINITY;
    for (int i = 0; i < COUNT_OF(bodies); i++)
        lowest = fmin(lowest, contrast(rgb[bodies[i]], backdrop));
    return fmax(lowest, contrast(rgb[ROLE_RUNNER_LINE], backdrop));
}

/* Glows and fading stars mix roles, so the backdrop is taken to be any blend of the darkest and the
 * brightest of the scenery. */
static double obstacles_on_the_desert(const uint32_t *rgb) {
    uint32_t darkest = rgb[ROLE_SKY_0];
    uint32_t brightest = darkest;
    for (Role role = ROLE_SKY_0; role < ROLE_EARTH_0; role++) {
        if (look_brightness(rgb[role]) < look_brightness(darkest)) darkest = rgb[role];
        if (look_brightness(rgb[role]) > look_brightness(brightest)) brightest = rgb[role];
    }
    double lowest = INFINITY;
    for (uint32_t mix = 0; mix <= 256; mix++)
        lowest = fmin(lowest, obstacles_on(rgb_blend(darkest, brightest, mix), rgb));
    return lowest;
}

static double text_on_panels(const uint32_t *rgb) {
    const Role inks[] = {ROLE_TEXT, ROLE_TEXT_DIM, ROLE_ACCENT, ROLE_WARNING};
    double lowest = INFINITY;
    for (int i = 0; i < COUNT_OF(inks); i++)
        lowest = fmin(lowest, fmin(contrast(rgb[inks[i]], rgb[ROLE_PANEL]),
                                   contrast(rgb[inks[i]], rgb[ROLE_PANEL_LIGHT])));
    return lowest;
}

TEST(obstacles_and_the_dino_stand_out_from_all_scenery) {
    assert_always(obstacles_on_the_desert, 3);
}

static void assert_obstacles_stand_out(Run *run, Theme theme, Daylight daylight) {
    static Backdrop backdrop;
    static uint32_t passed[256]; /* a frame has few colours, and each is judged about once */
    memset(passed, 0xff, sizeof passed);
    look_backdrop(&backdrop, run, theme, (Look){.daylight = daylight});
    for (int y = 0; y < GROUND_Y; y++)
        for (int x = 0; x < LOOK_W; x++) {
            uint32_t rgb = backdrop.pixels[y][x];
            if (passed[rgb % 251] == rgb) continue;
            passed[rgb % 251] = rgb;
            double found = obstacles_on(rgb, backdrop.palette.rgb);
            if (found < 3)
                fail_msg("%06x at (%d, %d) has %.2f:1 after %d ms, in theme %d and daylight %d",
                         rgb, x, y, found, (int)look_runner(run)->ms, theme, daylight);
        }
}

/* The dino's family waits there, and is as vivid as the dino. */
static bool is_in_or_near_the_haven(const Runner *runner) {
    const int near_ms = 2000;
    int64_t ms = runner->world.pace.ms;
    return journey_place(&runner->tuning, ms + near_ms).chapter == CHAPTER_HAVEN ||
           journey_place(&runner->tuning, max_of(ms - near_ms, 0)).chapter == CHAPTER_HAVEN;
}

/* By the pixels that are really painted, through two rounds with their blends and twilights. */
TEST(they_stand_out_in_every_land_and_between_lands) {
    static Run run;
    Setup setup = look_journey("14000");
    run_start(&run, &setup);
    for (const Runner *runner = look_runner(&run);
         journey_place(&runner->tuning, runner->world.pace.ms).round < 2; look_travel(&run, 400)) {
        if (is_in_or_near_the_haven(runner)) continue;
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            for (Daylight daylight = 0; daylight < DAYLIGHT_COUNT; daylight++)
                assert_obstacles_stand_out(&run, theme, daylight);
    }
}

TEST(text_is_readable_on_panels) {
    assert_always(text_on_panels, 4.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacles_and_the_dino_stand_out_from_all_scenery),
        cmocka_unit_test(they_stand_out_in_every_land_and_between_lands),
        cmocka_unit_test(text_is_readable_on_panels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
