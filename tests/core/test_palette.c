#include "dino/palette.h"
#include "support/test.h"

#include <stdlib.h>

static const struct {
    Tone tone;
    uint32_t day, dusk, night;
} ROLES[ROLE_COUNT] = {
#define ROLE(name, tone, day, dusk, night) [ROLE_##name] = {TONE_##tone, day, dusk, night},
#include "palettes/roles.def"
#undef ROLE
};

static Palette filled(Theme theme, int darkness) {
    Palette palette;
    palette_fill(&palette, theme, darkness);
    return palette;
}

TEST(a_blend_keeps_its_ends_and_its_channels_apart) {
    assert_int_equal(rgb_blend(0x123456, 0xffffff, 0), 0x123456);
    assert_int_equal(rgb_blend(0x123456, 0xfedcba, 256), 0xfedcba);
    assert_int_equal(rgb_blend(0xff00ff, 0x00ffff, 128), 0x7f7fff);
}

TEST(the_desert_has_the_listed_colours_at_day_dusk_and_night) {
    for (Role role = 1; role < ROLE_COUNT; role++) {
        assert_int_equal(filled(THEME_DESERT, DARKNESS_DAY).rgb[role], ROLES[role].day);
        assert_int_equal(filled(THEME_DESERT, DARKNESS_DUSK).rgb[role], ROLES[role].dusk);
        assert_int_equal(filled(THEME_DESERT, DARKNESS_NIGHT).rgb[role], ROLES[role].night);
    }
}

TEST(night_falls_without_a_jump) {
    for (int darkness = DARKNESS_DAY; darkness < DARKNESS_NIGHT; darkness++) {
        Palette before = filled(THEME_DESERT, darkness);
        Palette after = filled(THEME_DESERT, darkness + 1);
        for (Role role = 1; role < ROLE_COUNT; role++)
            for (int shift = 0; shift < 24; shift += 8) {
                int from = (int)(before.rgb[role] >> shift & 0xff);
                int to = (int)(after.rgb[role] >> shift & 0xff);
                assert_in_range(abs(to - from), 0, 256 / DARKNESS_DUSK);
            }
    }
}

TEST(the_plain_themes_list_every_tone_once) {
    int listed[THEME_COUNT][TONE_COUNT] = {{0}};
#define TONE(theme, tone, ...) listed[THEME_##theme][TONE_##tone]++;
#include "palettes/themes.def"
#undef TONE
    for (Theme theme = THEME_INK; theme < THEME_COUNT; theme++)
        for (Tone tone = 0; tone < TONE_COUNT; tone++)
            assert_int_equal(listed[theme][tone], 1);
}

TEST(the_plain_themes_colour_by_tone) {
    for (Theme theme = THEME_INK; theme < THEME_COUNT; theme++) {
        Palette palette = filled(theme, DARKNESS_DAY);
        assert_int_not_equal(palette.rgb[ROLE_TEXT], palette.rgb[ROLE_PANEL]);
        for (Role role = 1; role < ROLE_COUNT; role++)
            for (Role other = 1; other < role; other++)
                if (ROLES[role].tone == ROLES[other].tone)
                    assert_int_equal(palette.rgb[role], palette.rgb[other]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_keeps_its_ends_and_its_channels_apart),
        cmocka_unit_test(the_desert_has_the_listed_colours_at_day_dusk_and_night),
        cmocka_unit_test(night_falls_without_a_jump),
        cmocka_unit_test(the_plain_themes_list_every_tone_once),
        cmocka_unit_test(the_plain_themes_colour_by_tone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
