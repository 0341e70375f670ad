/* Nobody dies in clear air: the hit shapes agree with the pictures. */
#include "look_course.h"

#include "platform/sheets.h"
#include "sprites/runner.h"

enum { WIDTH = 1200, HEIGHT = 360 };

static bool is_part(ObstacleKind kind) {
    return OBSTACLE_KINDS[kind].most_in_group < 0;
}

static bool is_solid(const Shape *shape, int x, int y) {
    Box whole = {0, 0, shape->w, shape->h};
    for (int part = 0; part < shape->part_count; part++)
        if (box_overlaps(shape_part(shape, part, whole), (Box){x, y, 1, 1})) return true;
    return false;
}

static void assert_fits(const Shape *shape, const Sprite *sprites, int count) {
    for (const Sprite *sprite = sprites; sprite < sprites + count; sprite++) {
        assert_int_equal(sprite->w, shape->w);
        assert_int_equal(sprite->h, shape->h);
        const Pixels *sheet = sheets_get(sprite->sheet);
        int opaque = 0;
        int solid = 0;
        for (int y = 0; y < sprite->h; y++)
            for (int x = 0; x < sprite->w; x++) {
                bool drawn = sheet->inks[(sprite->y + y) * sheet->w + sprite->x + x] != INK_CLEAR;
                bool hits = is_solid(shape, x, sprite->h - 1 - y);
                if (hits && !drawn)
                    fail_msg("the sprite at %d, %d is clear at %d, %d", sprite->x, sprite->y, x, y);
                opaque += drawn;
                solid += hits;
            }
        assert_true(solid > opaque * 0.6);
    }
}

TEST(shapes_lie_inside_every_frame_and_cover_most_of_it) {
    assert_fits(dino_shape(POSE_RUN), SPRITE_DINO_RUN, COUNT_OF(SPRITE_DINO_RUN));
    assert_fits(dino_shape(POSE_RUN), SPRITE_DINO_RUN_CRASH, COUNT_OF(SPRITE_DINO_RUN_CRASH));
    assert_fits(dino_shape(POSE_JUMP), &SPRITE_DINO_JUMP, 1);
    assert_fits(dino_shape(POSE_JUMP), &SPRITE_DINO_JUMP_CRASH, 1);
    assert_fits(dino_shape(POSE_DUCK), SPRITE_DINO_DUCK, COUNT_OF(SPRITE_DINO_DUCK));
    assert_fits(dino_shape(POSE_DUCK), SPRITE_DINO_DUCK_CRASH, COUNT_OF(SPRITE_DINO_DUCK_CRASH));
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        for (Land land = 0; land < LAND_COUNT && !is_part(kind); land++) {
            Frames frames = obstacle_frames(kind, land);
            assert_fits(obstacle_shape(kind), frames.sprites, frames.count);
        }
}

static void assert_hitboxes_are_painted(const Run *run, const Obstacle *obstacle, int width) {
    static uint32_t roles[HEIGHT * WIDTH];
    Stage stage = look_paint_obstacles(roles, run, width, width * 3 / 10, DEPTH_TERRAIN);
    const Shape *shape = obstacle_shape(obstacle->kind);
    for (int part = 0; part < shape->part_count; part++) {
        Area area = stage_area(&stage, shape_part(shape, part, obstacle->box));
        Rect hits = pen_clipped(&stage.art, area).clip;
        /* A picture and a box may be rounded to neighbouring pixels of the window. */
        for (int y = hits.y + 1; y < hits.y + hits.h - 1; y++)
            for (int x = hits.x + 1; x < hits.x + hits.w - 1; x++)
                if (roles[y * width + x] == ROLE_NONE)
                    fail_msg("%s in land %d is clear at %d, %d of a window %d wide",
                             OBSTACLE_KINDS[obstacle->kind].name, obstacle->land, x, y, width);
    }
}

/* These are put together from tiles, caps and trimmings, so it is the painted result that counts.
 * A pit's box is air by its nature. */
TEST(the_hitboxes_of_a_journeys_parts_are_painted_in_every_land_and_frame) {
    static Run run;
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        Nature nature = OBSTACLE_KINDS[kind].nature;
        if (!is_part(kind) || nature == NATURE_HOLE || nature == NATURE_THROWS) continue;
        for (int each = 0; each < LAND_COUNT * 6; each++) {
            Obstacle *obstacle = look_stage_alone(&run, kind, each % LAND_COUNT);
            int frame = obstacle->variant = (uint8_t)(each / LAND_COUNT);
            if (look_is_stretched(kind)) obstacle->box.w = (24 + frame * 23) * ART_PIXEL;
            if (nature == NATURE_ERUPTS) obstacle->box.h = obstacle->box.h * (6 - frame) / 6;
            assert_hitboxes_are_painted(&run, obstacle, frame % 2 ? WIDTH : 1130);
        }
    }
}

static uint64_t shape_hash(const Shape *shape) {
    uint64_t hash = HASH_ALL(HASH_START, shape->w, shape->h);
    for (int i = 0; i < shape->part_count; i++)
        hash = box_hash(hash, shape_part(shape, i, (Box){0, 0, shape->w, shape->h}));
    return hash;
}

/* Stored replays depend on every box, also on one that no reference replay happens to touch. */
TEST(released_hitboxes_never_change) {
    assert_int_equal(shape_hash(obstacle_shape(OBSTACLE_SMALL_CACTUS)), 0x4281cb77893f32e9);
    assert_int_equal(shape_hash(obstacle_shape(OBSTACLE_LARGE_CACTUS)), 0x1485c2ddf98ff124);
    assert_int_equal(shape_hash(obstacle_shape(OBSTACLE_BIRD)), 0x63a4420a1ed94da8);
    assert_int_equal(shape_hash(dino_shape(POSE_RUN)), 0xe533ccac45afbb7b);
    assert_int_equal(shape_hash(dino_shape(POSE_JUMP)), 0xa08f1ebd947f8cd9);
    assert_int_equal(shape_hash(dino_shape(POSE_DUCK)), 0x8b162d88a70e4b46);
}

/* Paints one command alone within `region`: 1 where it is opaque, and 0 elsewhere. */
static void paint_mask(uint32_t (*mask)[WIDTH], const DrawCommand *command, Rect region) {
    static DrawList alone;
    Palette ones = {0};
    for (int role = 0; role < ROLE_COUNT; role++)
        ones.rgb[role] = role != ROLE_NONE;
    Pen pen = draw_list_begin(&alone, WIDTH, HEIGHT, THEME_DESERT);
    draw_rect(&pen, pen_area(&pen), ROLE_NONE);
    alone.commands[alone.count] = *command;
    alone.commands[alone.count++].role = ROLE_TEXT; /* also over a picture's own colours */
    painter_paint((Canvas){mask[0], WIDTH}, &alone, &ones, region);
}

/* Whether two sprites have opaque window pixels that coincide or are neighbours. */
static bool pictures_touch(const DrawCommand *a, const DrawCommand *b) {
    static uint32_t masks[2][HEIGHT][WIDTH];
    Rect around = {a->visible.x - 2, a->visible.y - 2, a->visible.w + 4, a->visible.h + 4};
    Rect region = rect_intersect(around, (Rect){0, 0, WIDTH, HEIGHT});
    paint_mask(masks[0], a, region);
    paint_mask(masks[1], b, region);
    for (int y = region.y + 1; y < region.y + region.h - 1; y++)
        for (int x = region.x + 1; x < region.x + region.w - 1; x++)
            for (int near = 0; masks[0][y][x] && near < 9; near++)
                if (masks[1][y + near / 3 - 1][x + near % 3 - 1]) return true;
    return false;
}

static void assert_death_frame_touches(const Run *run, ObstacleKind kind) {
    static DrawList list;
    look_draw(&list, run, WIDTH, HEIGHT, (Look){0});
    const Sprite crashed[] = {SPRITE_DINO_RUN_CRASH[0], SPRITE_DINO_RUN_CRASH[1],
                              SPRITE_DINO_DUCK_CRASH[0], SPRITE_DINO_DUCK_CRASH[1],
                              SPRITE_DINO_JUMP_CRASH};
    const DrawCommand *dino = look_find(&list, crashed, COUNT_OF(crashed));
    const KindRow *row = &OBSTACLE_KINDS[kind];
    const DrawCommand *hit = look_find(&list, row->pictures, row->picture_count);
    assert_true(dino && hit && pictures_touch(dino, hit));
}

/* Meets one obstacle, pressing `keys` at each of many moments, and counts deaths by pose. */
static void sweep(const Setup *setup, Obstacle obstacle, Actions keys, int deaths[POSE_CRASH]) {
    static Run run;
    for (int press_ms = 0; press_ms < 1000; press_ms += 3) {
        run_start(&run, setup);
        Runner *runner = look_runner(&run);
        obstacle.box.x = runner->dino.box.x + runner->tuning.start_speed * 800;
        obstacle.variant++;
        runner->world.course.obstacles[runner->world.course.count++] = obstacle;
        test_hold(&run, 0, press_ms);
        test_hold(&run, keys, 1500);
        if (!run.over) continue;
        assert_death_frame_touches(&run, obstacle.kind);
        deaths[runner->dino.crashed_as]++;
    }
}

TEST(every_death_frame_shows_opaque_pixels_touching) {
    static Run run;
    Setup setup = test_setup("runner", "endless", 1);
    test_set(&setup, "clear_time", "60000");
    test_set(&setup, "can_duck", "1");
    test_set(&setup, "rewind_time", "0");
    run_start(&run, &setup);
    const RunnerTuning *tuning = &look_runner(&run)->tuning;

    int deaths[POSE_CRASH] = {0};
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        for (int lane = 0; lane < OBSTACLE_KINDS[kind].lane_count && !is_part(kind); lane++) {
            Obstacle obstacle = obstacle_new(tuning, kind, lane);
            sweep(&setup, obstacle, ACTION_BIT(ACTION_JUMP), deaths);
            sweep(&setup, obstacle, ACTION_BIT(ACTION_DUCK), deaths);
        }
    }
    print_message("death frames: %d running, %d jumping, %d ducking\n", deaths[POSE_RUN],
                  deaths[POSE_JUMP], deaths[POSE_DUCK]);
    for (Pose pose = 0; pose < POSE_CRASH; pose++)
        assert_true(deaths[pose] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_lie_inside_every_frame_and_cover_most_of_it),
        cmocka_unit_test(the_hitboxes_of_a_journeys_parts_are_painted_in_every_land_and_frame),
        cmocka_unit_test(released_hitboxes_never_change),
        cmocka_unit_test(every_death_frame_shows_opaque_pixels_touching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
