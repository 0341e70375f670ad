#include "dino/stage.h"
#include "support/test.h"

static const Box FIELD = {0, -5 * UNIT, 100 * UNIT, 30 * UNIT};

static void assert_fit(Rect window, double pixels_per_unit, double left, double top) {
    WorldScale scale = world_scale_fit(FIELD, window);
    assert_float_equal(scale.pixels_per_unit, pixels_per_unit, 1e-6);
    assert_float_equal(scale.left, left, 0);
    assert_float_equal(scale.top, top, 0);
}

TEST(the_limiting_side_sets_the_scale_and_the_field_is_centred) {
    assert_fit((Rect){0, 0, 1000, 300}, 10, 0, 0);
    assert_fit((Rect){0, 0, 3000, 300}, 10, 1000, 0);
    assert_fit((Rect){0, 0, 500, 950}, 5, 0, 400);
    assert_fit((Rect){20, 30, 1000, 400}, 10, 20, 80);
}

TEST(a_window_without_a_size_still_has_a_scale) {
    assert_true(world_scale_fit(FIELD, (Rect){0}).pixels_per_unit > 0);
    assert_int_equal(world_scale_ui_zoom((Rect){0}), 1);
}

static void assert_point(int x, int y, Fixed expected_x, Fixed expected_y) {
    WorldScale scale = world_scale_fit(FIELD, (Rect){0, 0, 3000, 300});
    Fixed field_x = 0;
    Fixed field_y = 0;
    world_scale_point(&scale, x, y, &field_x, &field_y);
    assert_int_equal(field_x, expected_x);
    assert_int_equal(field_y, expected_y);
}

TEST(a_pixel_maps_to_the_field_and_stays_inside_it) {
    assert_point(1255, 250, UNIT * 255 / 10, 0);
    assert_point(0, -40, 0, 25 * UNIT);
    assert_point(2999, 999, 100 * UNIT, -5 * UNIT);
}

TEST(menus_keep_their_least_room_in_any_window_that_has_it) {
    for (int w = UI_MIN_W; w < 8000; w += 37)
        for (int h = UI_MIN_H; h < 4400; h += 29) {
            int zoom = world_scale_ui_zoom((Rect){0, 0, w, h});
            assert_true(zoom >= 1 && h / zoom >= UI_MIN_H);
            assert_true(w / zoom >= (h / zoom >= UI_NARROW_H ? UI_NARROW_W : UI_MIN_W));
        }
}

TEST(a_text_pixel_is_two_points_on_a_phone_whichever_way_it_is_held) {
    for (int density = 1; density <= 3; density += 2) {
        assert_int_equal(world_scale_ui_zoom((Rect){0, 0, 390 * density, 844 * density}),
                         2 * density);
        assert_int_equal(world_scale_ui_zoom((Rect){0, 0, 844 * density, 390 * density}),
                         2 * density);
    }
}

TEST(a_stage_draws_a_box_where_the_pointer_finds_it) {
    static DrawList list;
    Pen window = draw_list_begin(&list, 3000, 300, THEME_DESERT);
    Stage stage = stage_new(&window, FIELD, 4, (Look){0});
    draw_rect(&stage.art, stage_area(&stage, (Box){25 * UNIT, 0, 2 * UNIT, 9 * UNIT}), ROLE_TEXT);
    assert_memory_equal(&list.commands[0].visible, (&(Rect){1250, 160, 20, 90}), sizeof(Rect));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limiting_side_sets_the_scale_and_the_field_is_centred),
        cmocka_unit_test(a_window_without_a_size_still_has_a_scale),
        cmocka_unit_test(a_pixel_maps_to_the_field_and_stays_inside_it),
        cmocka_unit_test(menus_keep_their_least_room_in_any_window_that_has_it),
        cmocka_unit_test(a_text_pixel_is_two_points_on_a_phone_whichever_way_it_is_held),
        cmocka_unit_test(a_stage_draws_a_box_where_the_pointer_finds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
