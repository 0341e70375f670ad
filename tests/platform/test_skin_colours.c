/* How a skin's own colours are painted, in each theme and by night. */
#include "platform/painter.h"
#include "platform/skin_charts.h"
#include "skin_painting.h"
#include "sprites/runner.h"

enum { SIDE = 200 };

static DrawList list;

static uint32_t painted(Sprite sprite, int at, Theme theme, int darkness) {
    Palette palette;
    skin_palette_fill(&palette, theme, darkness);
    return pixels_paint(skin_art(sprite).pixels, at, &palette).rgb;
}

TEST(own_colours_are_exact_by_day_and_tinted_by_what_they_show) {
    save_plain("skin/dunes.png", 420, 11, 0xffc0c0c0);
    save_plain("skin/dino.png", 25, 27, 0xffc0c0c0);
    colours[0] = 0xffffffff; /* by chance the colour of the dino's eye */
    colours[1] = RED;
    save("skin/dino.png", 25, 27);
    skin_settle();
    assert_int_equal(painted(SPRITE_DINO_STAND, 1, THEME_DESERT, DARKNESS_DAY), RED & 0xffffff);
    assert_int_not_equal(painted(SPRITE_DINO_STAND, 1, THEME_DESERT, DARKNESS_DUSK),
                         RED & 0xffffff);
    assert_int_not_equal(painted(SPRITE_DINO_STAND, 0, THEME_DESERT, DARKNESS_NIGHT), 0xffffff);
    assert_in_range(painted(SPRITE_DINO_STAND, 2, THEME_DESERT, DARKNESS_NIGHT) >> 16, 0x90, 0xbf);
    assert_in_range(painted(SPRITE_DUNES, 0, THEME_DESERT, DARKNESS_NIGHT) >> 16, 0x20, 0x60);
    assert_int_equal(painted(SPRITE_DINO_STAND, 1, THEME_INK, DARKNESS_DAY) % 0x010101, 0);
    assert_in_range(painted(SPRITE_DUNES, 0, THEME_CONTRAST, DARKNESS_DAY) >> 16, 0, 0x30);
}

TEST(own_and_half_clear_colours_are_blended_as_each_pixel_asks) {
    for (int i = 0; i < 50 * 54; i++)
        colours[i] = (uint32_t)HASH_ALL(HASH_START, i % 50 / 5, i / 50 / 5);
    save("skin/dino.png", 50, 54);
    skin_settle();
    Art art = skin_art(SPRITE_DINO_STAND);
    assert_non_null(art.pixels->own);
    Rect from = art.source;
    for (int look = 0; look < THEME_COUNT * 3; look++) {
        Pen pen = draw_list_begin(&list, SIDE, SIDE, (Theme)(look / 3));
        draw_rect(&pen, pen_area(&pen), ROLE_SAND);
        draw_sprite_in(&pen, SPRITE_DINO_STAND, (Area){0, 0, from.w, from.h}, ROLE_NONE);
        pen = pen_faded(&pen, OPAQUE / 2);
        draw_sprite_in(&pen, SPRITE_DINO_STAND, (Area){100, 0, from.w, from.h}, ROLE_TEXT);
        Palette palette;
        skin_palette_fill(&palette, list.theme, look % 3 * DARKNESS_DUSK);
        painter_paint((Canvas){colours, SIDE}, &list, &palette, (Rect){0, 0, SIDE, SIDE});
        uint32_t sand = palette.rgb[ROLE_SAND], text = palette.rgb[ROLE_TEXT];
        for (int y = 0; y < from.h; y++)
            for (int x = 0; x < from.w; x++) {
                int at = (from.y + y) * art.pixels->w + from.x + x;
                bool clear = art.pixels->inks[at] == INK_CLEAR;
                Paint own = clear ? (Paint){0} : pixels_paint(art.pixels, at, &palette);
                uint32_t opacity = (uint32_t)own.opacity;
                assert_int_equal(colours[y * SIDE + x], rgb_blend(sand, own.rgb, opacity));
                assert_int_equal(colours[y * SIDE + 100 + x], rgb_blend(sand, text, opacity / 2));
            }
    }
}

TEST(a_white_figure_is_dark_on_the_pale_sky_of_ink) {
    save_plain("skin/bird.png", 23, 18, 0xffffffff);
    save_plain("skin/dino.png", 25, 27, 0xffffffff);
    skin_settle();
    for (int darkness = DARKNESS_DAY; darkness <= DARKNESS_DUSK; darkness++) {
        Palette ink;
        palette_fill(&ink, THEME_INK, darkness);
        int lightest = (uint8_t)ink.rgb[ROLE_SKY_0] * 55 / 100;
        assert_in_range((uint8_t)painted(SPRITE_BIRD[0], 0, THEME_INK, darkness), 0, lightest);
        assert_in_range((uint8_t)painted(SPRITE_DINO_JUMP, 0, THEME_INK, darkness), 0, lightest);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIN_TEST(own_colours_are_exact_by_day_and_tinted_by_what_they_show),
        SKIN_TEST(own_and_half_clear_colours_are_blended_as_each_pixel_asks),
        SKIN_TEST(a_white_figure_is_dark_on_the_pale_sky_of_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
