/* How a skin's picture is fitted to its box, and which are refused. */
#include "skin_painting.h"
#include "sprites/runner.h"

TEST(a_cut_out_fills_its_box_and_magnified_pixel_art_costs_no_more) {
    for (int i = 0; i < 800 * 600; i++)
        colours[i] = i % 800 > 300 && i % 800 < 700 && i / 800 > 99 ? RED : 0x02ffffff;
    save("skin/dino.png", 800, 600);
    save_plain("skin/sun.png", SPRITE_SUN.w * 8, SPRITE_SUN.h * 8, BLUE);
    save_plain("skin/cloud.png", 1, 1, 0);
    skin_settle();
    const Pixels *cat = skin_art(SPRITE_DINO_STAND).pixels;
    assert_int_equal(cat->w, 4 * SPRITE_DINO_STAND.w);
    assert_int_equal(cat->h, 4 * SPRITE_DINO_STAND.h);
    for (int i = 0; i < cat->w * cat->h; i++)
        assert_int_equal(cat->own[i], RED);
    assert_int_equal(skin_art(SPRITE_SUN).source.w, SPRITE_SUN.w);
    assert_int_equal(skin_art(SPRITE_CLOUD[0]).pixels->inks[0], INK_CLEAR);
    assert_string_equal(skin_complaints(), "");
}

TEST(a_bad_file_is_named_once_with_its_limit_and_the_built_in_picture_stays) {
    save_plain("skin/dino_jump.png", 200, 27, RED);
    save_plain("skin/dino_run.png", 50, 27, RED);
    save_plain("skin/sun.png", 4097, 1, RED);
    save_plain("skin/sky_colours.png", 9, 3, RED);
    type_file("skin/inside/moon.png", "GIF89a");
    type_file("skin/logo.png", "");
    assert_int_equal(truncate(typed_path("skin/logo.png"), 65 << 20), 0);
    skin_settle();
    const Sprite kept[] = {SPRITE_DINO_JUMP, SPRITE_DINO_RUN[0], SPRITE_SUN, SPRITE_MOON[3],
                           SPRITE_LOGO};
    for (int i = 0; i < COUNT_OF(kept); i++)
        assert_int_equal(shown(kept[i]), BUILT_IN);
    const char *said = skin_complaints();
    assert_holds(said, "dino_jump.png: 200x27 pixels is too wide for a box of 25x27; the limit is");
    assert_holds(said, "dino_run.png: it is a row of 2 frames");
    assert_holds(said, "sun.png: it is 4097x1 pixels, and the limit is 4096x4096");
    assert_holds(said, "sky_colours.png: it is 9x3 pixels, and must be 3x9 squares");
    assert_holds(said, "inside/moon.png: it is not a PNG file");
    assert_holds(said, "logo.png: the file is larger than the limit of 67108864 bytes");
    save_plain("skin/bird.png", 23, 18, RED);
    skin_settle();
    assert_string_equal(skin_complaints(), "");
}

static void save_figures(const char *name, int count, int side) {
    for (int i = 0; i < count * side * side; i++)
        colours[i] = i % side > 1 && i % side < side - 2 ? RED : 0;
    save(name, count * side, side);
}

TEST(a_row_of_frames_is_refused_under_any_name_and_a_trimmed_size_is_called_so) {
    save_plain("skin/dino.png", 2 * SPRITE_DINO_STAND.w, SPRITE_DINO_STAND.h, RED);
    save_figures("skin/dino_jump.png", 2, 32);
    save_figures("skin/track.png", 1, 400);
    skin_settle();
    assert_int_equal(shown(SPRITE_DINO_STAND), BUILT_IN);
    assert_int_equal(shown(SPRITE_DINO_JUMP), BUILT_IN);
    assert_int_equal(shown(SPRITE_TRACK), BUILT_IN);
    const char *said = skin_complaints();
    assert_holds(said, "dino.png: it is a row of 2 frames");
    assert_holds(said, "dino_jump.png: it is a row of 2 frames");
    assert_holds(said, "track.png: without its clear margins, 396x400 pixels is too tall");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIN_TEST(a_cut_out_fills_its_box_and_magnified_pixel_art_costs_no_more),
        SKIN_TEST(a_bad_file_is_named_once_with_its_limit_and_the_built_in_picture_stays),
        SKIN_TEST(a_row_of_frames_is_refused_under_any_name_and_a_trimmed_size_is_called_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
