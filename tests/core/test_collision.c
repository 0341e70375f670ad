#include "dino/collision.h"
#include "support/test.h"

TEST(boxes_overlap_on_all_four_sides_but_not_by_touching) {
    const Box box = {0, 0, 10, 20};
    for (Fixed x = -6; x <= 11; x++)
        for (Fixed y = -6; y <= 21; y++) {
            bool expected = x > -5 && x < 10 && y > -5 && y < 20;
            assert_int_equal(box_overlaps(box, (Box){x, y, 5, 5}), expected);
            assert_int_equal(box_overlaps((Box){x, y, 5, 5}, box), expected);
        }
}

TEST(a_box_contains_its_edges) {
    const Box box = {1, 2, 10, 20};
    assert_true(box_contains(box, 1, 2) && box_contains(box, 11, 22));
    assert_false(box_contains(box, 0, 2) || box_contains(box, 12, 2));
    assert_false(box_contains(box, 1, 1) || box_contains(box, 1, 23));
}

TEST(the_hash_tells_the_fields_apart) {
    const Box boxes[] = {{0}, {.x = 1}, {.y = 1}, {.w = 1}, {.h = 1}};
    for (int i = 0; i < COUNT_OF(boxes); i++)
        for (int k = 0; k < i; k++)
            assert_int_not_equal(box_hash(HASH_START, boxes[i]), box_hash(HASH_START, boxes[k]));
}

static const Shape LETTER_L = {4, 4, 2, {{0, 0, 4, 1}, {0, 1, 1, 3}}};
static const Shape SOLID = {1, 1, 1, {{0, 0, 1, 1}}};

TEST(a_shape_stretches_over_its_place) {
    Box part = shape_part(&LETTER_L, 1, (Box){100, 200, 40, 80});
    assert_memory_equal(&part, (&(Box){100, 220, 10, 60}), sizeof part);
}

TEST(shapes_meet_only_where_they_are_solid) {
    const Box place = {0, 0, 40, 40};
    assert_false(shapes_overlap(&LETTER_L, place, &SOLID, (Box){10, 10, 30, 30}));
    assert_false(shapes_overlap(&LETTER_L, place, &LETTER_L, (Box){10, 10, 40, 40}));
    assert_true(shapes_overlap(&LETTER_L, place, &SOLID, (Box){9, 30, 5, 5}));
    assert_true(shapes_overlap(&SOLID, (Box){9, 30, 5, 5}, &LETTER_L, place));
    assert_true(shapes_overlap(&SOLID, (Box){30, 9, 5, 5}, &LETTER_L, place));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_overlap_on_all_four_sides_but_not_by_touching),
        cmocka_unit_test(a_box_contains_its_edges),
        cmocka_unit_test(the_hash_tells_the_fields_apart),
        cmocka_unit_test(a_shape_stretches_over_its_place),
        cmocka_unit_test(shapes_meet_only_where_they_are_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
