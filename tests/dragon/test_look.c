/* What the picture tells a player: the warnings before a strike, and the boss's state. */
#include "scene.h"

#include "dino/paint.h"
#include "sprites/citadel.h"
#include "sprites/coast.h"
#include "sprites/dragon.h"
#include "sprites/glacier.h"
#include "support/screen.h"

#include <stdlib.h>
#include <string.h>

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

/* With a boss in every second wave, and none that arrives by itself. */
static Dragon *begin_with_bosses(void) {
    Setup setup = calm_setup();
    PIN(&setup, "boss_every", "2");
    return begin(&run, setup);
}

static void end_wave(Dragon *dragon) {
    dragon->enemy_count = 0;
    dragon->wave.arrivals = 1000;
    test_hold(&run, 0, 1);
}

TEST(each_boss_and_no_other_wave_leads_to_the_next_realm) {
    const Sprite marks[] = {SPRITE_DRAGON_SUN, SPRITE_COAST_MOON, SPRITE_CITADEL_ECLIPSE,
                            SPRITE_GLACIER_PEAKS};
    Dragon *dragon = begin_with_bosses();
    for (int wave = 0; wave <= 2 * COUNT_OF(marks); wave++) {
        for (int realm = 0; realm < COUNT_OF(marks); realm++)
            assert_int_equal(shows_any(&marks[realm], 1), realm == wave / 2 % COUNT_OF(marks));
        end_wave(dragon);
        test_hold(&run, 0, REALM_CHANGE_MS);
    }
}

enum { TALL_W = 400, TALL_H = 420 };
typedef uint32_t Backdrop[TALL_W * TALL_H];

static void paint_still_backdrop(const Dragon *dragon, Theme theme, Backdrop pixels) {
    Pen window = draw_list_begin(&list, TALL_W, TALL_H, theme);
    Stage stage = stage_new(&window, FIELD, run.game->art_per_unit, (Look){.reduced_motion = true});
    dragon_draw_backdrop(dragon, &stage);
    memset(pixels, 0xff, sizeof(Backdrop));
    paint_rows(pixels, &list, 0, TALL_H);
}

/* Of any channel of any pixel. One that was not painted counts as the greatest of all. */
static int greatest_change(const Backdrop a, const Backdrop b) {
    int greatest = 0;
    for (int i = 0; i < TALL_W * TALL_H; i++) {
        if (b[i] >> 24) return 255;
        for (int shift = 0; shift < 24; shift += 8)
            greatest =
                (int)max_of(greatest, abs((uint8_t)(a[i] >> shift) - (uint8_t)(b[i] >> shift)));
    }
    return greatest;
}

TEST(the_realms_change_without_a_flash_even_if_bosses_fall_in_a_row) {
    static Backdrop frames[2];
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Dragon *dragon = begin_with_bosses();
        paint_still_backdrop(dragon, theme, frames[0]);
        int changed_frames = 0;
        for (int frame = 1; frame <= 140; frame++) {
            if (frame <= 8) end_wave(dragon);
            dragon->wave.next_ms = INT32_MAX;
            test_hold(&run, 0, REALM_CHANGE_MS / 32);
            paint_still_backdrop(dragon, theme, frames[frame % 2]);
            int change = greatest_change(frames[(frame + 1) % 2], frames[frame % 2]);
            assert_in_range(change, 0, 32);
            changed_frames += change > 0;
        }
        assert_in_range(changed_frames, 120, 132);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skull_opens_its_jaws_before_it_darts),
        cmocka_unit_test(the_boss_is_announced_and_shows_its_volleys_its_rage_and_its_health),
        cmocka_unit_test(each_boss_and_no_other_wave_leads_to_the_next_realm),
        cmocka_unit_test(the_realms_change_without_a_flash_even_if_bosses_fall_in_a_row),
        cmocka_unit_test(a_gem_is_shown_until_it_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
