/* The painter's short cuts, and the damage grid, against the plain way of doing the same. */
#include "platform/damage.h"
#include "platform/painter.h"
#include "platform/sheets.h"
#include "support/test.h"

enum { MAX_W = 2500, MAX_H = 757 };

static const Rect windows[] = {{0, 0, 320, 96},    {0, 0, 900, 540},  {0, 0, 1413, 433},
                               {0, 0, 451, MAX_H}, {0, 0, 1200, 360}, {0, 0, MAX_W, MAX_H}};
static uint32_t painted[MAX_H][MAX_W], expected[MAX_H][MAX_W];
static DrawList list;
static Palette palette;
static Run run;

static void draw(Rect window) {
    Pen pen = draw_list_begin(&list, window.w, window.h, THEME_DESERT);
    Stage stage = stage_new(&pen, run.game->field, run.game->art_per_unit, (Look){0});
    run.game->draw(run.state, &stage);
    Pen faded = pen_faded(&stage.hud, OPAQUE / 2);
    draw_text(&faded, -2, 5, (TextStyle){ROLE_TEXT, ALIGN_LEFT, ROLE_PANEL}, "%d ms", (int)run.ms);
    palette_fill(&palette, list.theme, list.darkness);
}

static void for_each_scene(void (*check)(Rect window)) {
    for (int game = 0; game < GAME_COUNT; game++)
        for (int i = 0; i < COUNT_OF(windows); i++) {
            Setup setup = setup_new(GAMES[game], GAMES[game]->modes, 5);
            run_start(&run, &setup);
            test_autoplay(&run, 6000 + 777 * i);
            draw(windows[i]);
            check(windows[i]);
        }
    /* One land fades into another, which makes most layers translucent. */
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Setup setup = test_setup("runner", "journey", 5);
        test_set(&setup, "land_time", "5000");
        run_start(&run, &setup);
        test_autoplay(&run, 3500 + 500 * i);
        draw(windows[i]);
        check(windows[i]);
    }
}

static void paint(uint32_t (*pixels)[MAX_W], Rect region) {
    painter_paint((Canvas){&pixels[0][0], MAX_W}, &list, &palette, region);
}

/* In hundredths of a per cent. */
static int share_that_differs(Rect window) {
    int64_t count = 0;
    for (int y = 0; y < window.h; y++)
        for (int x = 0; x < window.w; x++)
            count += painted[y][x] != expected[y][x];
    return (int)((count * 10000 + window.w * window.h - 1) / (window.w * window.h));
}

static Paint paint_at(const DrawCommand *command, int x, int y) {
    Sprite sprite = command->sprite;
    if (!sprite.sheet) return (Paint){palette.rgb[command->role], OPAQUE};
    const Pixels *sheet = sheets_get(sprite.sheet);
    int64_t u =
        clamp((int64_t)((x + 0.49999 - command->x) / command->w * sprite.w), 0, sprite.w - 1);
    int64_t v =
        clamp((int64_t)((y + 0.49999 - command->y) / command->h * sprite.h), 0, sprite.h - 1);
    int64_t at = (sprite.y + v) * sheet->w + sprite.x + u;
    if (sheet->inks[at] == INK_CLEAR) return (Paint){0};
    Paint found = pixels_paint(sheet, at, &palette);
    if (command->role != ROLE_NONE) found.rgb = palette.rgb[command->role];
    return found;
}

static void check_against_each_pixel(Rect window) {
    for (const DrawCommand *each = list.commands; each < list.commands + list.count; each++)
        for (int y = each->visible.y; y < each->visible.y + each->visible.h; y++)
            for (int x = each->visible.x; x < each->visible.x + each->visible.w; x++) {
                Paint over = paint_at(each, x, y);
                expected[y][x] = rgb_blend(expected[y][x], over.rgb,
                                           (uint32_t)(over.opacity * each->opacity / OPAQUE));
            }
    paint(painted, window);
    /* The two may round an edge that falls on a pixel's very centre differently. */
    assert_in_range(share_that_differs(window), 0, 30);
}

TEST(runs_and_copied_rows_give_the_picture_that_each_pixel_would) {
    for_each_scene(check_against_each_pixel);
}

static void check_damage(Rect window) {
    static Damage damage;
    for (int frame = 0; frame < 12; frame++) {
        damage_find(&damage, &list, &palette);
        for (int i = 0; i < damage.count; i++)
            paint(painted, damage.rects[i]);
        paint(expected, window);
        assert_int_equal(share_that_differs(window), 0);
        damage_find(&damage, &list, &palette);
        assert_int_equal(damage.count, 0);
        test_autoplay(&run, 17 + 40 * frame);
        draw(window);
    }
}

TEST(painting_only_the_damage_gives_the_whole_picture_and_a_still_frame_has_none) {
    for_each_scene(check_damage);
}

TEST(a_small_change_is_small_damage_and_a_new_palette_is_all_of_it) {
    static Damage damage;
    int area[3] = {0};
    for (int frame = 0; frame < 3; frame++) {
        Pen pen = draw_list_begin(&list, 1000, 600, THEME_DESERT);
        draw_rect(&pen, pen_area(&pen), ROLE_PANEL);
        draw_rect(&pen, (Area){frame == 0 ? 500 : 503, 300, 20, 20}, ROLE_TEXT);
        palette_fill(&palette, frame == 2 ? THEME_INK : THEME_DESERT, DARKNESS_DAY);
        damage_find(&damage, &list, &palette);
        for (int i = 0; i < damage.count; i++)
            area[frame] += damage.rects[i].w * damage.rects[i].h;
    }
    assert_in_range(area[1], 23 * 20, 1000 * 600 / 100);
    assert_int_equal(area[2], 1000 * 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_and_copied_rows_give_the_picture_that_each_pixel_would),
        cmocka_unit_test(
            painting_only_the_damage_gives_the_whole_picture_and_a_still_frame_has_none),
        cmocka_unit_test(a_small_change_is_small_damage_and_a_new_palette_is_all_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
