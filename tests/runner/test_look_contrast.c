/* Contrast ratios, as WCAG 2 defines them, in every theme at every darkness.
 * test_look_outlines.c does the same for the journey, by its painted pixels. */
#include "look.h"

#include <math.h>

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

/* A figure stands out by its outline or by its body. */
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

TEST(text_is_readable_on_panels) {
    assert_always(text_on_panels, 4.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(obstacles_and_the_dino_stand_out_from_all_scenery),
        cmocka_unit_test(text_is_readable_on_panels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
