/* When a skin's files are read, and read again. */
#include "platform/skin_charts.h"
#include "skin_painting.h"
#include "sprites/course.h"
#include "sprites/dragon.h"
#include "sprites/runner.h"

TEST(a_folder_that_is_no_skin_is_told) {
    skin_settle();
    assert_complaint("holds no picture or sound");
    for (int i = 0; i < 2048; i++) {
        Message name = message("skin/inside/photo%d.png", i);
        type_file(name.text, "");
    }
    skin_settle();
    assert_complaint("fewer than 2048 files");
    typed_folder_remove(skin_path.text);
    skin_settle();
    assert_complaint("skin: cannot open the folder");
    mkdir(skin_path.text, 0700);
    save_plain("skin/sun.png", 22, 22, RED);
    skin_settle();
    assert_int_equal(shown(SPRITE_SUN), RED);
}

TEST(files_are_read_again_when_saved_added_renamed_or_deleted) {
    save_plain("skin/inside/sun.png", 22, 22, RED);
    save_plain("skin/logo.png", 111, 20, RED);
    skin_settle();
    const Pixels *untouched = skin_art(SPRITE_LOGO).pixels;
    assert_int_equal(shown(SPRITE_SUN), RED);

    type_file("skin/inside/sun.png", "\x89PNG\r\n");
    skin_turn(skin_path.text);
    assert_int_equal(shown(SPRITE_SUN), RED);
    save_plain("skin/inside/sun.png", 22, 22, BLUE);
    skin_settle();
    assert_int_equal(shown(SPRITE_SUN), BLUE);

    save_plain("draft", 22, 22, RED);
    Message draft = message("%s", typed_path("draft"));
    assert_int_equal(rename(draft.text, typed_path("skin/inside/sun.png")), 0);
    skin_settle();
    assert_int_equal(shown(SPRITE_SUN), RED);

    remove(typed_path("skin/inside/sun.png"));
    save_plain("skin/inside/moon.png", 18, 18, BLUE);
    skin_settle();
    assert_int_equal(shown(SPRITE_SUN), BUILT_IN);
    assert_int_equal(shown(SPRITE_MOON[7]), BLUE);
    assert_ptr_equal(skin_art(SPRITE_LOGO).pixels, untouched);
    assert_string_equal(skin_complaints(), "");
}

TEST(complaints_that_find_no_room_are_counted) {
    for (int i = 0; i < 40; i++) {
        Message name = message("skin/photo%d.png", i);
        type_file(name.text, "");
    }
    save_plain("skin/sun.png", 22, 22, RED);
    skin_settle();
    assert_complaint("\n24 more files: ");
    assert_string_equal(skin_complaints(), "");
}

TEST(pictures_are_read_ahead_a_file_a_turn_so_that_play_never_waits_for_one) {
    save_plain("skin/dino.png", 25, 27, RED);
    save_plain("skin/cactus.png", 13, 27, RED);
    save_plain("skin/dragon.png", 40, 40, BLUE);
    int turns = 0;
    do
        skin_follow(skin_path.text, ++turns);
    while (skin_has_work());
    assert_in_range(turns, 3, 4); /* the last may find that nothing is left */

    typed_folder_remove(skin_path.text);
    assert_int_equal(shown(SPRITE_DINO_DUCK[0]), RED);
    assert_int_equal(shown(SPRITE_LARGE_CACTUS_CAVES[1]), RED);
    assert_int_equal(shown(SPRITE_DRAGON_BREATHING[5]), BLUE);
    assert_string_equal(skin_complaints(), "");
}

TEST(a_chart_is_read_again_when_saved_and_forgotten_when_deleted) {
    const uint32_t saved[] = {RED, BLUE};
    Palette palette, built_in;
    for (int i = 0; i < COUNT_OF(saved); i++) {
        save_plain("skin/pong_colours.png", 3, 1, saved[i]);
        skin_settle();
        skin_palette_fill(&palette, THEME_DESERT, DARKNESS_DAY);
        assert_int_equal(palette.rgb[ROLE_PONG_STAND], saved[i] & 0xffffff);
    }
    remove(typed_path("skin/pong_colours.png"));
    skin_settle();
    skin_palette_fill(&palette, THEME_DESERT, DARKNESS_DAY);
    palette_fill(&built_in, THEME_DESERT, DARKNESS_DAY);
    assert_int_equal(palette.rgb[ROLE_PONG_STAND], built_in.rgb[ROLE_PONG_STAND]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIN_TEST(a_folder_that_is_no_skin_is_told),
        SKIN_TEST(files_are_read_again_when_saved_added_renamed_or_deleted),
        SKIN_TEST(complaints_that_find_no_room_are_counted),
        SKIN_TEST(pictures_are_read_ahead_a_file_a_turn_so_that_play_never_waits_for_one),
        SKIN_TEST(a_chart_is_read_again_when_saved_and_forgotten_when_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
