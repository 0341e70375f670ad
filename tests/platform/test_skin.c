/* A skin's pictures, from its files to what is drawn. */
#include "games/runner/runner.h"
#include "platform/painter.h"
#include "platform/skin_pictures.h"
#include "sprites/course.h"
#include "sprites/dragon.h"
#include "sprites/pong.h"
#include "sprites/runner.h"
#include "support/png_writer.h"
#include "support/skin_files.h"

enum { SIDE = 200 };

static const uint32_t RED = 0xffc02010, BLUE = 0xff1030d0, BUILT_IN = 1;
static uint32_t colours[800 * 800];
static DrawList list;

static void save(const char *name, int w, int h) {
    Bytes file = png_written(colours, w, h, (PngForm){.type = PNG_RGBA, .bits = 8});
    type_bytes(name, file.data, file.size);
    free(file.data);
}

static void save_plain(const char *name, int w, int h, uint32_t colour) {
    for (int i = 0; i < w * h; i++)
        colours[i] = colour;
    save(name, w, h);
}

/* The own colour at the sprite's top left corner, or BUILT_IN. */
static uint32_t shown(Sprite sprite) {
    const Pixels *pixels = skin_art(sprite).pixels;
    return pixels->own ? pixels->own[0] : BUILT_IN;
}

static uint64_t hash_of_every_frame(void) {
    uint64_t hash = HASH_START;
    for (int look = 0; look < THEME_COUNT * 3; look++) {
        Palette palette;
        skin_palette_fill(&palette, (Theme)(look / 3), look % 3 * DARKNESS_DUSK);
        for (int role = 0; role < ROLE_COUNT; role++)
            hash = hash_add(hash, palette.rgb[role]);
    }
    for (const Album *const *album = ALBUMS; *album; album++)
        for (const Picture *each = (*album)->pictures;
             each < (*album)->pictures + (*album)->picture_count; each++)
            for (int frame = 0; frame < each->frame_count; frame++) {
                Art art = skin_art(each->frames[frame]);
                for (int i = 0; i < art.source.w * art.source.h; i++) {
                    int at = (art.source.y + i / art.source.w) * art.pixels->w + art.source.x +
                             i % art.source.w;
                    uint8_t ink = art.pixels->inks[at];
                    hash = HASH_ALL(hash, ink,
                                    ink < INK_OWN ? art.pixels->roles[ink] : art.pixels->own[at]);
                }
            }
    return hash;
}

TEST(the_exported_skin_replaces_everything_and_changes_nothing) {
    uint64_t built_in = hash_of_every_frame();
    const Pixels *sheet = skin_art(SPRITE_PONG_DIGITS[0]).pixels;
    Exported first, second;
    Message why;
    assert_true(skin_export(skin_path.text, &first, &why));
    skin_settle();
    assert_int_equal(hash_of_every_frame(), built_in);
    assert_ptr_not_equal(skin_art(SPRITE_PONG_DIGITS[0]).pixels, sheet);
    assert_string_equal(skin_complaints(), "");

    type_file("skin/pong/pong_digits_0.png", "mine");
    remove(typed_path("skin/runner/bird_4.png"));
    assert_true(skin_export(skin_path.text, &second, &why));
    assert_int_equal(second.written, 1);
    assert_int_equal(second.kept, first.written - 1);
    assert_string_equal(typed_text("skin/pong/pong_digits_0.png"), "mine");
}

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

static void assert_covers(const Shape *shape, const Sprite *sprites, int count) {
    for (const Sprite *sprite = sprites; sprite < sprites + count; sprite++) {
        Art art = skin_art(*sprite);
        for (int part = 0; part < shape->part_count; part++) {
            Box box = shape_part(shape, part, (Box){0, 0, shape->w, shape->h});
            for (int64_t i = 0; i < box.w * box.h; i++) {
                int64_t x = box.x + i % box.w, y = shape->h - 1 - box.y - i / box.w;
                if (art.pixels->inks[(art.source.y + y) * art.pixels->w + art.source.x + x] ==
                    INK_CLEAR)
                    fail_msg("a picture of %dx%d is clear at %d,%d", sprite->w, sprite->h, (int)x,
                             (int)y);
            }
        }
    }
}

TEST(the_example_is_complete_and_covers_the_hitboxes) {
    skin_turn(SOURCE_DIR "/examples/skins/garden");
    for (const Picture *each = RUNNER_ALBUM.pictures;
         each < RUNNER_ALBUM.pictures + RUNNER_ALBUM.picture_count; each++)
        for (const Sprite *frame = each->frames; frame < each->frames + each->frame_count;
             frame++) {
            const Pixels *pixels = skin_art(*frame).pixels;
            if (!pixels->own || pixels->w != frame->w || pixels->h != frame->h)
                fail_msg("the garden has no %s of %dx%d pixels", each->name, frame->w, frame->h);
        }
    assert_string_equal(skin_complaints(), "");
    assert_covers(dino_shape(POSE_RUN), SPRITE_DINO_RUN, COUNT_OF(SPRITE_DINO_RUN));
    assert_covers(dino_shape(POSE_JUMP), &SPRITE_DINO_JUMP, 1);
    assert_covers(dino_shape(POSE_DUCK), SPRITE_DINO_DUCK, COUNT_OF(SPRITE_DINO_DUCK));
    for (ObstacleKind kind = 0; kind <= OBSTACLE_BIRD; kind++)
        assert_covers(obstacle_shape(kind), OBSTACLE_KINDS[kind].pictures,
                      OBSTACLE_KINDS[kind].picture_count);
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
        SKIN_TEST(the_exported_skin_replaces_everything_and_changes_nothing),
        SKIN_TEST(one_picture_is_enough_and_closer_names_come_first),
        SKIN_TEST(an_obstacles_picture_holds_in_every_land_that_has_none_of_its_own),
        SKIN_TEST(a_cut_out_fills_its_box_and_magnified_pixel_art_costs_no_more),
        SKIN_TEST(a_bad_file_is_named_once_with_its_limit_and_the_built_in_picture_stays),
        SKIN_TEST(a_name_that_does_nothing_gets_a_hint),
        SKIN_TEST(a_folder_that_is_no_skin_is_told),
        SKIN_TEST(files_are_read_again_when_saved_added_renamed_or_deleted),
        SKIN_TEST(own_colours_are_exact_by_day_and_tinted_by_what_they_show),
        SKIN_TEST(own_and_half_clear_colours_are_blended_as_each_pixel_asks),
        SKIN_TEST(the_example_is_complete_and_covers_the_hitboxes),
        SKIN_TEST(beside_a_cat_an_exported_file_counts_once_it_is_edited),
        SKIN_TEST(complaints_that_find_no_room_are_counted),
        SKIN_TEST(a_row_of_frames_is_refused_under_any_name_and_a_trimmed_size_is_called_so),
        SKIN_TEST(a_white_figure_is_dark_on_the_pale_sky_of_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
