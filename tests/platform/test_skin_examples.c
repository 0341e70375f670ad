/* The skins that come with the game: the exported one, and the garden. */
#include "games/runner/runner.h"
#include "platform/skin_charts.h"
#include "skin_painting.h"
#include "sprites/pong.h"
#include "sprites/runner.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        SKIN_TEST(the_exported_skin_replaces_everything_and_changes_nothing),
        SKIN_TEST(the_example_is_complete_and_covers_the_hitboxes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
