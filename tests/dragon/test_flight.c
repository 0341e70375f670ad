#include "scene.h"

static Run run;

static void assert_centre(const Dragon *dragon, int x, int y) {
    assert_int_equal(centre_of(dragon->flight.box).x, x * UNIT);
    assert_int_equal(centre_of(dragon->flight.box).y, y * UNIT);
}

TEST(keys_and_the_button_fly_at_the_same_speed_on_each_axis) {
    const Dragon *dragon = begin(&run, calm_setup());
    test_hold(&run, UP | LEFT, 500);
    assert_centre(dragon, 340, 430);
    point(&run, GRAB, 900, 10, 500);
    assert_centre(dragon, 440, 330);
    point(&run, 0, 900, 10, 500);
    assert_centre(dragon, 440, 330);
}

TEST(the_dragon_does_not_tremble_under_the_pointer) {
    Setup setup = calm_setup();
    PIN(&setup, "dragon_speed", "167"); /* its steps do not divide the way */
    const Dragon *dragon = begin(&run, setup);
    point(&run, GRAB, 203, 411, 1500);
    Facing facing = dragon->flight.facing;
    for (int ms = 0; ms < 500; ms++) {
        point(&run, GRAB, 203, 411, 1);
        assert_centre(dragon, 203, 411);
        assert_int_equal(dragon->flight.facing, facing);
    }
}

TEST(a_twitching_pointer_on_the_dragon_does_not_spin_it) {
    const Dragon *dragon = begin(&run, calm_setup());
    point(&run, 0, 100, 330, 1);
    for (int i = 0; i < 9; i++) {
        point(&run, 0, 439 + i % 3, 329 + i / 3, 1);
        assert_int_equal(dragon->flight.facing, FACING_LEFT);
    }
}

TEST(dragging_keeps_the_grip_and_release_roars) {
    const Dragon *dragon = begin(&run, calm_setup());
    assert_no_event(point(&run, GRAB, 410, 350, 100), EVENT_ROAR);
    assert_centre(dragon, 440, 330);
    point(&run, GRAB, 810, 150, 1);
    assert_centre(dragon, 840, 130);
    point(&run, GRAB, 1000, 0, 1);
    assert_centre(dragon, 960, 30);
    point(&run, GRAB, 110, 450, 1);
    assert_centre(dragon, 140, 430);
    assert_event(point(&run, 0, 700, 100, 1), EVENT_ROAR);
    assert_no_event(point(&run, 0, 700, 100, 100), EVENT_ROAR);
    assert_centre(dragon, 140, 430);
}

TEST(keys_cannot_leave_the_field) {
    const Dragon *dragon = begin(&run, calm_setup());
    test_hold(&run, DOWN | LEFT, 3000);
    assert_centre(dragon, 40, 30);
    test_hold(&run, UP | RIGHT, 6000);
    assert_centre(dragon, 960, 570);
}

TEST(it_faces_the_pointer_or_its_way_of_flight) {
    static const struct {
        Actions keys;
        int dx, dy;
    } ways[FACING_COUNT] = {
        {RIGHT, 200, 60}, {UP | RIGHT, 200, 110},    {UP, -60, 200},  {UP | LEFT, -99, 150},
        {LEFT, -200, 0},  {DOWN | LEFT, -200, -200}, {DOWN, 0, -200}, {DOWN | RIGHT, 110, -200}};
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        const Dragon *dragon = begin(&run, calm_setup());
        test_hold(&run, 0, 10);
        assert_int_equal(dragon->flight.facing, FACING_RIGHT); /* the pointer has yet to move */
        point(&run, 0, 440 + ways[facing].dx, 330 + ways[facing].dy, 1);
        assert_int_equal(dragon->flight.facing, facing);
        point(&run, 0, 5, 5, 1);
        point(&run, ways[facing].keys, 5, 5, 10);
        assert_int_equal(dragon->flight.facing, facing);
        point(&run, 0, 5, 5, 10);
        assert_int_equal(dragon->flight.facing, FACING_RIGHT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_the_button_fly_at_the_same_speed_on_each_axis),
        cmocka_unit_test(the_dragon_does_not_tremble_under_the_pointer),
        cmocka_unit_test(a_twitching_pointer_on_the_dragon_does_not_spin_it),
        cmocka_unit_test(dragging_keeps_the_grip_and_release_roars),
        cmocka_unit_test(keys_cannot_leave_the_field),
        cmocka_unit_test(it_faces_the_pointer_or_its_way_of_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
