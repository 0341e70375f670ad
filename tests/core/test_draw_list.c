#include "dino/draw_list.h"
#include "support/test.h"

static DrawList list;
static const Sheet SHEET = {0};
static const Sprite SPRITE = {&SHEET, 0, 0, 30, 10};

static Pen begin(void) {
    return draw_list_begin(&list, 200, 100, THEME_DESERT);
}

static void assert_last_covers(Rect expected) {
    assert_true(list.count > 0);
    assert_memory_equal(&list.commands[list.count - 1].visible, &expected, sizeof expected);
}

TEST(pens_move_zoom_and_fade_on_top_of_each_other) {
    Pen pen = begin();
    for (int i = 0; i < 2; i++) {
        pen = pen_at(&pen, 10, 5, 2);
        pen = pen_faded(&pen, OPAQUE / 2);
    }
    draw_rect(&pen, (Area){1, 1, 3, 2}, ROLE_TEXT);
    assert_last_covers((Rect){34, 19, 12, 8});
    assert_int_equal(list.commands[0].opacity, OPAQUE / 4);
    draw_rect(&pen, pen_area(&pen), ROLE_TEXT);
    assert_last_covers((Rect){0, 0, 200, 100});
}

TEST(a_clipped_sprite_keeps_its_place) {
    Pen window = begin();
    Pen pen = pen_clipped(&window, (Area){20, 0, 500, 8});
    draw_sprite(&pen, SPRITE, 5, 2);
    assert_last_covers((Rect){20, 2, 15, 6});
    assert_true(list.commands[0].x == 5 && list.commands[0].w == 30);
}

TEST(what_cannot_be_seen_is_left_out) {
    Pen pen = begin();
    Pen clear = pen_faded(&pen, -5);
    draw_sprite(&clear, SPRITE, 0, 0);
    draw_sprite(&pen, SPRITE, 200, 0);
    draw_sprite(&pen, SPRITE, -1e15, 1e15);
    draw_rect(&pen, (Area){50, 50, -10, 10}, ROLE_TEXT);
    assert_int_equal(list.count, 0);
}

TEST(a_full_list_takes_no_more) {
    Pen pen = begin();
    for (int i = 0; i <= DRAW_LIST_MAX; i++)
        draw_sprite(&pen, SPRITE, 0, 0);
    assert_int_equal(list.count, DRAW_LIST_MAX);
}

TEST(a_frame_covers_its_border_once) {
    Pen pen = begin();
    draw_frame(&pen, (Area){10, 10, 40, 30}, 2, ROLE_TEXT);
    int covered = 0;
    for (int i = 0; i < list.count; i++) {
        Rect side = list.commands[i].visible;
        covered += side.w * side.h;
        assert_int_equal(rect_intersect(side, (Rect){12, 12, 36, 26}).w, 0);
    }
    assert_int_equal(covered, 40 * 30 - 36 * 26);
}

TEST(a_strip_has_no_seam_at_any_zoom_or_scroll) {
    for (int step = -300; step <= 300; step++) {
        Pen window = begin();
        Pen pen = pen_at(&window, step % 150, 0, 2 + step / 191.0);
        draw_strip(&pen, SPRITE, step * 1234.567, 0);
        int right = 0;
        for (int i = 0; i < list.count; i++) {
            assert_int_equal(list.commands[i].visible.x, right);
            right += list.commands[i].visible.w;
        }
        assert_int_equal(right, 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pens_move_zoom_and_fade_on_top_of_each_other),
        cmocka_unit_test(a_clipped_sprite_keeps_its_place),
        cmocka_unit_test(what_cannot_be_seen_is_left_out),
        cmocka_unit_test(a_full_list_takes_no_more),
        cmocka_unit_test(a_frame_covers_its_border_once),
        cmocka_unit_test(a_strip_has_no_seam_at_any_zoom_or_scroll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
