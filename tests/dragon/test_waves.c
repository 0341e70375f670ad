/* Whole runs: the waves, both modes, the bot, and tunings at their limits. */
#include "scene.h"

#include "support/released.h"

#include <string.h>

enum { SEEDS = 8, MINUTE_MS = 60000 };

static Run run;

TEST(the_bot_beats_the_first_boss) {
    for (int seed = 0; seed < SEEDS; seed++) {
        const Dragon *dragon = begin(&run, released_setup("dragon", "waves", seed));
        const int64_t boss_wave = dragon->tuning.boss_every;
        Events events = 0;
        while (dragon->wave.number <= boss_wave && !run.over && run.ms < 10 * MINUTE_MS)
            events |= test_autoplay(&run, 100);
        assert_event(events, EVENT_VOLLEY);
        assert_int_equal(dragon->wave.number, boss_wave + 1);
    }
}

TEST(an_idle_player_loses_even_with_fire_held) {
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        begin(&run, released_setup("dragon", "waves", seed / 2));
        assert_event(test_hold(&run, seed % 2 ? FIRE : 0, 2 * MINUTE_MS), EVENT_OVER);
    }
}

TEST(waves_grow_and_bring_new_kinds_in_turn) {
    Setup setup = calm_setup();
    PIN(&setup, "wave_size", "4", "wave_growth", "3", "flock_size", "1", "bat_wave", "2",
        "skull_wave", "3", "boss_every", "4");
    Dragon *dragon = begin(&run, setup);
    int arrivals[7] = {0};
    int debuts[ENEMY_BOSS + 1] = {0};
    while (dragon->wave.number < COUNT_OF(arrivals)) {
        test_hold(&run, 0, 1);
        if (dragon->enemy_count == 0) continue;
        arrivals[dragon->wave.number]++;
        int *debut = &debuts[dragon->enemies[0].kind];
        if (*debut == 0) *debut = (int)dragon->wave.number;
        dragon->enemy_count = 0;
    }
    assert_memory_equal(arrivals, ((int[]){0, 4, 7, 10, 1, 16, 19}), sizeof arrivals);
    assert_memory_equal(debuts, ((int[]){1, 2, 3, 4}), sizeof debuts);
}

TEST(classic_sends_lone_demons_for_ever_and_never_hurts) {
    const Dragon *dragon = begin(&run, test_setup("dragon", "classic", 1));
    assert_int_equal(dragon->enemy_count, 1);
    assert_int_equal(dragon->enemies[0].box.x, FIELD_W);
    int64_t last_ms = 0;
    Events events = 0;
    while (run.ms < 5 * MINUTE_MS) {
        int64_t arrivals = dragon->wave.arrivals;
        events |= test_hold(&run, 0, 1);
        if (dragon->wave.arrivals == arrivals) continue;
        assert_in_range(run.ms - last_ms, dragon->tuning.gap_min_ms, dragon->tuning.gap_max_ms);
        last_ms = run.ms;
    }
    assert_int_equal(events, EVENT_BIT(EVENT_ESCAPE));
}

TEST(the_bot_lets_nothing_past_in_classic) {
    const Dragon *dragon = begin(&run, released_setup("dragon", "classic", 2));
    assert_no_event(test_autoplay(&run, 5 * MINUTE_MS), EVENT_ESCAPE);
    assert_true(dragon->kills > 0);
    assert_int_equal(dragon->score, dragon->kills * dragon->tuning.demon_points);
}

TEST(full_lists_make_the_next_wait_and_fit_a_state_line) {
    Setup setup = calm_setup();
    PIN(&setup, "lives", "0", "wave_size", "0", "wave_rest_ms", "0", "gap_min_ms", "100",
        "gap_max_ms", "100", "demon_speed", "10.007", "reload_ms", "1", "fireball_speed", "50.007",
        "bolt_speed", "50", "volley_ms", "200", "volley_size", "8", "rage_health", "0");
    Dragon *dragon = begin(&run, setup);
    place(dragon, ENEMY_BOSS, 600, 0)->health = 1000;
    test_hold(&run, FIRE, 3000);
    assert_int_equal(dragon->enemy_count, ENEMY_MAX);
    assert_int_equal(dragon->fireballs.count, SHOT_MAX);
    assert_int_equal(dragon->bolts.count, SHOT_MAX);
    static Json json;
    run_describe(&run, &json);
    assert_true(json.length < sizeof json.text);
}

TEST(a_state_line_tells_that_a_bolt_took_the_last_life) {
    Setup setup = calm_setup();
    PIN(&setup, "lives", "1");
    Dragon *dragon = begin(&run, setup);
    dragon->bolts = (Shots){1, {{.box = dragon->flight.box, .left_ms = 100}}};
    test_hold(&run, 0, 1);
    assert_true(run.over);
    assert_string_equal(run.game->ended_by(dragon), "bolt");
}

static Setup setup_at_limits(Rng *rng) {
    Setup setup = test_setup("dragon", "waves", rng_next(rng));
    for (int i = 0; i < setup.game->constant_count; i++) {
        const Constant *constant = &setup.game->constants[i];
        int64_t choices[] = {constant->low, constant->high, constant->initial};
        setup.tuning.values[i] = constant_to_value(constant, choices[rng_between(rng, 0, 2)]);
    }
    return setup;
}

static void assert_sound(const Dragon *dragon) {
    static DrawList list;
    for (int i = 0; i < dragon->enemy_count; i++)
        assert_in_range(dragon->enemies[i].box.y, 0, FIELD_H - dragon->enemies[i].box.h);
    Pen window = draw_list_begin(&list, 1280, 1024, THEME_DESERT);
    Stage stage = stage_new(&window, FIELD, 0.4, (Look){.key_labels[ACTION_FIRE] = "1"});
    dragon_draw(dragon, &stage);
    dragon_draw_guides(dragon, &stage);
    dragon_draw_hud(dragon, &stage);
    assert_in_range(list.count, 1, DRAW_LIST_MAX - 1);
}

TEST(at_any_limits_enemies_stay_on_the_field_and_all_can_be_drawn) {
    Rng rng = rng_new(1, 0);
    for (int played = 0; played < 60;) {
        Setup setup = setup_at_limits(&rng);
        Message why;
        Findings findings = {{0}};
        if (!game_check(setup.game, &setup.tuning, &why)) continue;
        assert_true(dragon_explain(&setup.tuning, &findings, &why));
        const Dragon *dragon = begin(&run, setup);
        for (int i = 0; i < 40; i++) {
            test_autoplay(&run, 499);
            assert_sound(dragon);
        }
        played++;
    }
}

TEST(contradictions_are_refused_by_name) {
    const char *const cases[][5] = {{"gap_min_ms", "900", "gap_max_ms", "800"},
                                    {"start_x", "950", "dragon_width", "51"},
                                    {"start_y", "550", "dragon_height", "51"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Setup setup = calm_setup();
        pin(&setup, cases[i]);
        Message why;
        assert_false(game_check(setup.game, &setup.tuning, &why));
        assert_non_null(strstr(why.text, cases[i][0]));
        assert_non_null(strstr(why.text, cases[i][2]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_beats_the_first_boss),
        cmocka_unit_test(an_idle_player_loses_even_with_fire_held),
        cmocka_unit_test(waves_grow_and_bring_new_kinds_in_turn),
        cmocka_unit_test(classic_sends_lone_demons_for_ever_and_never_hurts),
        cmocka_unit_test(the_bot_lets_nothing_past_in_classic),
        cmocka_unit_test(full_lists_make_the_next_wait_and_fit_a_state_line),
        cmocka_unit_test(at_any_limits_enemies_stay_on_the_field_and_all_can_be_drawn),
        cmocka_unit_test(contradictions_are_refused_by_name),
        cmocka_unit_test(a_state_line_tells_that_a_bolt_took_the_last_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
