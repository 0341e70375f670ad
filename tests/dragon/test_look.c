/* What the picture tells a player: the warnings before a strike, and the boss's state. */
#include "scene.h"

#include "sprites/dragon.h"
#include "support/screen.h"

static Run run;
static DrawList list;

static void look(void) {
    Pen window = draw_list_begin(&list, 1000, 600, THEME_DESERT);
    Stage stage = stage_new(&window, run.game->field, run.game->art_per_unit,
                            (Look){.key_labels[ACTION_FIRE] = "Space"});
    run.game->draw(run.state, &stage);
    run.game->draw_hud(run.state, &stage);
}

static bool shows_any(const Sprite *sprites, int count) {
    look();
    for (int i = 0; i < list.count; i++)
        for (int k = 0; k < count; k++) {
            Sprite drawn = list.commands[i].sprite, wanted = sprites[k];
            if (drawn.sheet == wanted.sheet && drawn.x == wanted.x && drawn.y == wanted.y)
                return true;
        }
    return false;
}

#define SHOWS(poses) shows_any(poses, COUNT_OF(poses))

/* In window pixels, or 0 if nothing is filled so. */
static int bar_width(Role role) {
    look();
    for (int i = 0; i < list.count; i++)
        if (!list.commands[i].sprite.sheet && list.commands[i].role == role)
            return list.commands[i].visible.w;
    return 0;
}

TEST(a_skull_opens_its_jaws_before_it_darts) {
    Setup setup = calm_setup();
    PIN(&setup, "skull_dart_ms", "100", "skull_lurk_ms", "1000");
    place(begin(&run, setup), ENEMY_SKULL, 800, 100);
    test_hold(&run, 0, 500);
    assert_true(SHOWS(SPRITE_DRAGON_SKULL_LURKING));
    test_hold(&run, 0, 500);
    assert_true(SHOWS(SPRITE_DRAGON_SKULL_DARTING));
}

TEST(the_boss_is_announced_and_shows_its_volleys_its_rage_and_its_health) {
    Setup setup = calm_setup();
    PIN(&setup, "boss_every", "1", "boss_health", "100", "rage_health", "50", "volley_ms", "2000",
        "boss_size", "200");
    Dragon *dragon = begin(&run, setup);
    look();
    assert_non_null(screen_find(&list, "The demon king comes"));

    Enemy *boss = place(dragon, ENEMY_BOSS, 800, 200);
    test_hold(&run, 0, 1);
    assert_true(SHOWS(SPRITE_DRAGON_BOLT) && shows_any(&SPRITE_DRAGON_BOSS_CALM[0], 1));
    test_hold(&run, 0, 1800);
    assert_true(shows_any(&SPRITE_DRAGON_BOSS_CALM[1], 1));

    int full_width = bar_width(ROLE_ACCENT);
    boss->health = 50;
    assert_true(SHOWS(SPRITE_DRAGON_BOSS_RAGING));
    assert_in_range(bar_width(ROLE_DRAGON_RAGE), full_width / 2, full_width / 2 + 2);
}

TEST(a_gem_is_shown_until_it_is_caught) {
    Dragon *dragon = begin(&run, calm_setup());
    dragon->gem = dragon->flight.box;
    assert_true(SHOWS(SPRITE_DRAGON_GEM));
    test_hold(&run, 0, 1);
    assert_false(SHOWS(SPRITE_DRAGON_GEM));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skull_opens_its_jaws_before_it_darts),
        cmocka_unit_test(the_boss_is_announced_and_shows_its_volleys_its_rage_and_its_health),
        cmocka_unit_test(a_gem_is_shown_until_it_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
