#include "scene.h"

static Run run;

/* Whether one fireball, which spans y 314 to 346, kills a demon of 100 x 100 put at (x, y). */
static bool fireball_kills(int x, int y) {
    Dragon *dragon = begin(&run, calm_setup());
    place(dragon, ENEMY_DEMON, x, y);
    test_hold(&run, FIRE, 1);
    test_hold(&run, 0, 1500);
    assert_int_equal(dragon->fireballs.count, 0);
    return dragon->score == 10 && dragon->enemy_count == 0;
}

TEST(a_fireball_never_hits_an_enemy_behind_it) {
    assert_false(fireball_kills(250, 280));
    assert_true(fireball_kills(700, 280));
}

TEST(a_fireball_hits_with_its_very_edges_and_no_further) {
    assert_true(fireball_kills(700, 345));
    assert_false(fireball_kills(700, 346));
    assert_true(fireball_kills(700, 215));
    assert_false(fireball_kills(700, 214));
}

TEST(a_fireball_is_spent_on_one_enemy) {
    Dragon *dragon = begin(&run, calm_setup());
    place(dragon, ENEMY_DEMON, 800, 280);
    place(dragon, ENEMY_DEMON, 800, 280);
    test_hold(&run, FIRE, 1);
    assert_event(test_hold(&run, 0, 1000), EVENT_EXPLOSION);
    assert_int_equal(dragon->enemy_count, 1);
}

TEST(a_fireball_burns_out_at_its_range) {
    Setup setup = calm_setup();
    PIN(&setup, "fireball_range", "200");
    const Dragon *dragon = begin(&run, setup);
    test_hold(&run, FIRE, 1);
    test_hold(&run, 0, 399);
    assert_int_equal(dragon->fireballs.count, 1);
    assert_int_equal(centre_of(dragon->fireballs.items[0].box).x, (480 + 200) * UNIT);
    test_hold(&run, 0, 1);
    assert_int_equal(dragon->fireballs.count, 0);
}

TEST(holding_fires_again_only_where_it_is_switched_on) {
    Setup setup = calm_setup();
    const Dragon *dragon = begin(&run, setup);
    test_hold(&run, FIRE, 900);
    assert_int_equal(dragon->fireballs.count, 5);
    PIN(&setup, "hold_to_fire", "0");
    begin(&run, setup);
    test_hold(&run, FIRE, 900);
    assert_int_equal(dragon->fireballs.count, 1);
}

TEST(a_tap_during_the_reload_fires_when_it_ends) {
    begin(&run, calm_setup());
    test_hold(&run, FIRE, 1);
    test_hold(&run, 0, 50);
    assert_no_event(test_hold(&run, FIRE, 1) | test_hold(&run, 0, 148), EVENT_CAST);
    assert_event(test_hold(&run, 0, 1), EVENT_CAST);
}

TEST(a_touch_costs_a_life_but_a_graze_does_not) {
    Dragon *dragon = begin(&run, calm_setup());
    place(dragon, ENEMY_DEMON, 480, 320);
    assert_no_event(test_hold(&run, 0, 2000), EVENT_HURT);
    place(dragon, ENEMY_DEMON, 480, 319);
    assert_event(test_hold(&run, 0, 1000), EVENT_HURT);
    assert_int_equal(dragon->lives, 2);
    assert_int_equal(dragon->score, 0);
}

TEST(escapes_cost_one_life_each_grace_until_the_run_is_over) {
    Dragon *dragon = begin(&run, calm_setup());
    for (int lives = 2; lives >= 0; lives--) {
        assert_false(run.over);
        place(dragon, ENEMY_DEMON, -90, 0);
        place(dragon, ENEMY_DEMON, 0, 0);
        assert_event(test_hold(&run, 0, 2500), EVENT_ESCAPE);
        assert_int_equal(dragon->lives, lives);
    }
    assert_true(run.over);
}

TEST(a_streak_multiplies_the_score_until_a_hurt) {
    Setup setup = calm_setup();
    PIN(&setup, "streak_step", "2", "top_multiplier", "3");
    Dragon *dragon = begin(&run, setup);
    for (int i = 0; i < 7; i++)
        place(dragon, ENEMY_DEMON, 900, 280);
    test_hold(&run, FIRE, 2500);
    assert_int_equal(dragon->score, 10 + 10 + 20 + 20 + 30 + 30 + 30);
    place(dragon, ENEMY_DEMON, -99, 0);
    test_hold(&run, 0, 100);
    assert_int_equal(dragon_multiplier(dragon), 1);
}

TEST(a_gem_widens_the_fire_and_a_hurt_narrows_it) {
    Setup setup = calm_setup();
    PIN(&setup, "gem_every", "1", "gem_speed", "200", "gem_points", "7", "top_power", "3");
    Dragon *dragon = begin(&run, setup);
    place(dragon, ENEMY_DEMON, 700, 280);
    test_hold(&run, FIRE, 1);
    assert_event(test_hold(&run, 0, 2000), EVENT_GEM);
    assert_int_equal(dragon->score, 17);
    test_hold(&run, FIRE, 1);
    assert_int_equal(dragon->fireballs.count, 2);
    assert_int_equal(dragon->fireballs.items[0].vy, -dragon->fireballs.items[1].vy);
    place(dragon, ENEMY_DEMON, -99, 0);
    test_hold(&run, 0, 100);
    assert_int_equal(dragon->power, 1);
}

TEST(a_bat_weaves_and_a_skull_darts_at_the_dragon) {
    Setup setup = calm_setup();
    PIN(&setup, "bat_weave", "50", "bat_weave_ms", "2000", "bat_speed", "100", "skull_size", "60",
        "skull_speed", "300", "skull_dart_ms", "500", "skull_lurk_ms", "500");
    Dragon *dragon = begin(&run, setup);
    const Enemy *bat = place(dragon, ENEMY_BAT, 900, 100);
    const Enemy *skull = place(dragon, ENEMY_SKULL, 900, 400);
    test_hold(&run, 0, 500);
    assert_int_equal(bat->box.y, 150 * UNIT);
    Box lurking = skull->box;
    test_hold(&run, 0, 499);
    assert_memory_equal(&skull->box, &lurking, sizeof lurking);
    test_hold(&run, 0, 501);
    assert_int_equal(bat->box.y, 50 * UNIT);
    assert_int_equal(skull->box.x, lurking.x - 150 * UNIT);
    assert_int_equal(centre_of(skull->box).y, 330 * UNIT);
}

TEST(the_boss_hits_a_still_dragon_and_its_fall_gives_the_life_back) {
    Setup setup = calm_setup();
    PIN(&setup, "boss_size", "200", "boss_health", "2", "boss_points", "500", "boss_sway_ms",
        "60000", "volley_ms", "500", "volley_size", "3", "bolt_speed", "400");
    Dragon *dragon = begin(&run, setup);
    place(dragon, ENEMY_BOSS, 800, 200);
    assert_event(test_hold(&run, 0, 1500), EVENT_VOLLEY);
    assert_int_equal(dragon->lives, 2);
    assert_event(test_hold(&run, FIRE, 1000), EVENT_HIT);
    assert_null(dragon_boss(dragon));
    assert_int_equal(dragon->lives, 3);
    assert_int_equal(dragon->bolts.count, 0);
    assert_int_equal(dragon->score, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fireball_never_hits_an_enemy_behind_it),
        cmocka_unit_test(a_fireball_hits_with_its_very_edges_and_no_further),
        cmocka_unit_test(a_fireball_is_spent_on_one_enemy),
        cmocka_unit_test(a_fireball_burns_out_at_its_range),
        cmocka_unit_test(holding_fires_again_only_where_it_is_switched_on),
        cmocka_unit_test(a_tap_during_the_reload_fires_when_it_ends),
        cmocka_unit_test(a_touch_costs_a_life_but_a_graze_does_not),
        cmocka_unit_test(escapes_cost_one_life_each_grace_until_the_run_is_over),
        cmocka_unit_test(a_streak_multiplies_the_score_until_a_hurt),
        cmocka_unit_test(a_gem_widens_the_fire_and_a_hurt_narrows_it),
        cmocka_unit_test(a_bat_weaves_and_a_skull_darts_at_the_dragon),
        cmocka_unit_test(the_boss_hits_a_still_dragon_and_its_fall_gives_the_life_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
