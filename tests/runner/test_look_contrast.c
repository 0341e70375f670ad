/* Contrast ratios, as WCAG 2 defines them, in every theme at every darkness. */
#include "support/test.h"

#include <math.h>

/* Relative luminance, with the 0.05 that a ratio adds to each side. */
static double brightness(uint32_t rgb) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (int i = 0; i < 3; i++) {
        double value = (rgb >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(uint32_t a, uint32_t b) {
    double ratio = brightness(a) / brightness(b);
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

/* A thing stands out by its outline or by its body. Glows and fading stars mix roles, so the
 * backdrop is taken to be any blend of the darkest and the brightest of the scenery. */
static double things_on_scenery(const uint32_t *rgb) {
    uint32_t darkest = rgb[ROLE_SKY_0];
    uint32_t brightest = darkest;
    for (Role role = ROLE_SKY_0; role < ROLE_EARTH_0; role++) {
        if (brightness(rgb[role]) < brightness(darkest)) darkest = rgb[role];
        if (brightness(rgb[role]) > brightness(brightest)) brightest = rgb[role];
    }
    const Role bodies[] = {ROLE_CACTUS, ROLE_BIRD, ROLE_DINO};
    double lowest = INFINITY;
    for (uint32_t mix = 0; mix <= 256; mix++) {
        uint32_t backdrop = rgb_blend(darkest, brightest, mix);
        double outline = contrast(rgb[ROLE_RUNNER_LINE], backdrop);
        for (int i = 0; i < COUNT_OF(bodies); i++)
            lowest = fmin(lowest, fmax(outline, contrast(rgb[bodies[i]], backdrop)));
    }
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
    assert_always(things_on_scenery, 3);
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
