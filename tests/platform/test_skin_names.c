/* Which file of a skin stands for which sprite. */
#include "skin_painting.h"
#include "sprites/course.h"
#include "sprites/dragon.h"
#include "sprites/runner.h"

TEST(one_picture_is_enough_and_closer_names_come_first) {
    save_plain("skin/Dino.PNG", 30, 30, RED);
    save_plain("skin/dino-run 2.png", 25, 27, BLUE);
    save_plain("skin/inside/dino_jump.png", 25, 27, BLUE);
    save_plain("skin/inside/dragon.png", 40, 40, BLUE);
    skin_settle();
    const Sprite red[] = {SPRITE_DINO_STAND, SPRITE_DINO_BLINK, SPRITE_DINO_RUN[0],
                          SPRITE_DINO_DUCK_CRASH[1]};
    for (int i = 0; i < COUNT_OF(red); i++)
        assert_int_equal(shown(red[i]), RED);
    assert_int_equal(shown(SPRITE_DINO_JUMP), BLUE);
    assert_int_equal(shown(SPRITE_DINO_RUN[1]), BLUE);
    assert_int_equal(shown(SPRITE_DINO_RUN_CRASH[1]), BLUE);
    assert_int_equal(shown(SPRITE_DRAGON_BREATHING[5]), BLUE);
    assert_int_equal(shown(SPRITE_PARACHUTE[0]), BUILT_IN);
    assert_int_equal(shown(SPRITE_DRAGON_SUN), BUILT_IN);
    assert_string_equal(skin_complaints(), "");
    skin_turn("");
    assert_int_equal(shown(SPRITE_DINO_STAND), BUILT_IN);
}

TEST(an_obstacles_picture_holds_in_every_land_that_has_none_of_its_own) {
    save_plain("skin/cactus.png", 13, 27, RED);
    save_plain("skin/small_cactus.png", 10, 20, BLUE);
    save_plain("skin/bird.png", 23, 18, BLUE);
    save_plain("skin/boulder.png", 24, 24, BLUE);
    save_plain("skin/boulder_ice.png", 24, 24, RED);
    skin_settle();
    assert_int_equal(shown(SPRITE_LARGE_CACTUS_CAVES[1]), RED);
    assert_int_equal(shown(SPRITE_SMALL_CACTUS_CAVES[1]), BLUE);
    assert_int_equal(shown(SPRITE_BIRD_JUNGLE[3]), BLUE);
    assert_int_equal(shown(SPRITE_BOULDER_VOLCANO[2]), BLUE);
    assert_int_equal(shown(SPRITE_BOULDER_ICE[2]), RED);
    assert_string_equal(skin_complaints(), "");
}

TEST(a_name_that_does_nothing_gets_a_hint) {
    static const char *const files[] = {
        "dino_jmup.png",    "bird_5.png", "dino.jpg",   "crahs.wav",
        "SUN.png",          "sun.png",    "cactus.png", "small_cactus.png",
        "large_cactus.png", "README.md",  "sun.xcf",    "._dino.png",
        "dino.png~",        "moon2.svg",  "jump.m4a",   "dino_stand_2.png"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Message name = message("skin/%s", files[i]);
        save_plain(name.text, 20, 20, RED);
    }
    skin_settle();
    assert_string_equal(
        skin_complaints(),
        "bird_5.png: the frames of bird are numbered from 1 to 4\n"
        "crahs.wav: no sound has that name; did you mean 'crash'?\n"
        "dino.jpg: a picture must be saved as a PNG file\n"
        "dino_jmup.png: no picture has that name; did you mean 'dino_jump'?\n"
        "dino_stand_2.png: dino_stand has only one frame, dino_stand.png\n"
        "cactus.png: not used, since small_cactus.png comes before it\n"
        "jump.m4a: not used; save a picture as PNG, a sound as WAV, Ogg, FLAC or MP3\n"
        "moon2.svg: not used; save a picture as PNG, a sound as WAV, Ogg, FLAC or MP3\n"
        "sun.png: not used, since SUN.png comes before it\n");
}

TEST(beside_a_cat_an_exported_file_counts_once_it_is_edited) {
    Exported counts;
    assert_true(skin_export(skin_path.text, &counts, &(Message){""}));
    save_plain("skin/dino.png", 25, 27, RED);
    save_plain("skin/sun.png", 22, 22, RED);
    skin_settle();
    assert_int_equal(shown(SPRITE_DINO_STAND), RED);
    assert_int_equal(shown(SPRITE_SUN), RED);
    assert_string_equal(skin_complaints(), "");

    save_plain("skin/runner/dino_stand.png", SPRITE_DINO_STAND.w, SPRITE_DINO_STAND.h, BLUE);
    save_plain("skin/runner/sun.png", 22, 22, BLUE);
    skin_settle();
    assert_int_equal(shown(SPRITE_DINO_STAND), BLUE);
    assert_int_equal(shown(SPRITE_DINO_BLINK), BLUE);
    assert_int_equal(shown(SPRITE_DINO_RUN[0]), RED);
    assert_int_equal(shown(SPRITE_SUN), RED);
    assert_string_equal(skin_complaints(),
                        "runner/sun.png: not used, since sun.png comes before it\n");

    save_plain("skin/pong_colours.png", 3, 1, RED);
    skin_settle();
    assert_string_equal(skin_complaints(), "");
    save_plain("skin/pong/pong_colours.png", 3, 1, BLUE);
    skin_settle();
    assert_complaint("pong/pong_colours.png: not used, since pong_colours.png comes before it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIN_TEST(one_picture_is_enough_and_closer_names_come_first),
        SKIN_TEST(an_obstacles_picture_holds_in_every_land_that_has_none_of_its_own),
        SKIN_TEST(a_name_that_does_nothing_gets_a_hint),
        SKIN_TEST(beside_a_cat_an_exported_file_counts_once_it_is_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
