/* What every game must do in every mode. A row in games.c is enough to be tested here. */
#include "random_player.h"
#include "support/screen.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { PLAY_MS = 20000, LIMIT_PLAY_MS = 15000, LOOK_EVERY_MS = 1500, MIXED_TUNINGS = 60 };

static Setup setup_of(void **cmocka_state) {
    return *(const Setup *)*cmocka_state;
}

/* The bot gets far into a game, and the random player gets into its odd corners. */
static Input mixed_input(Run *run, RandomPlayer *player) {
    return run->ms % 4000 < 2500 ? run_bot(run) : random_input(player, run->game);
}

/* The state line, which must fit its buffer and close all that it opens. */
static const char *state_line(const Run *run, Json *json) {
    run_describe(run, json);
    assert_true(json->length < sizeof json->text);
    json->text[json->length] = '\0';
    int depth = 0;
    for (const char *at = json->text; *at; at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        assert_int_equal(depth == 0, at[1] == '\0');
    }
    return json->text;
}

/* Draws all that the game can, in a window and a look that change from call to call. */
static void draw_everything(const Run *run, Rng *rng) {
    static const int windows[][2] = {
        {300, 90}, {1280, 720}, {3840, 400}, {600, 2000}, {7680, 4320}};
    static DrawList list;
    const Game *game = run->game;
    const int *size = windows[rng_between(rng, 0, COUNT_OF(windows) - 1)];
    Look look = {.waiting = run->ms == 0,
                 .still_ms = run->ms == 0 || run->over ? rng_between(rng, 0, 5000) : 0,
                 .best = rng_between(rng, 0, 200),
                 .reduced_motion = rng_between(rng, 0, 3) == 0,
                 .daylight = (Daylight)rng_between(rng, 0, DAYLIGHT_COUNT - 1)};
    for (int i = 0; i < ACTION_COUNT; i++)
        look.key_labels[i] = "Right bracket";
    Pen window = draw_list_begin(&list, size[0], size[1], THEME_DESERT);
    Stage stage = stage_new(&window, game->field, game->art_per_unit, look);
    game->draw(run->state, &stage);
    if (game->draw_ghost) game->draw_ghost(run->state, run->state, &stage);
    stage.look.timing_marks = true;
    if (game->draw_guides) game->draw_guides(run->state, &stage);
    game_draw_hud(game, run->state, &stage);
    assert_in_range(list.count, 1, DRAW_LIST_MAX - 1);
    assert_in_range(list.darkness, DARKNESS_DAY, DARKNESS_NIGHT);
}

static void look_at(const Run *run, Rng *rng) {
    Json json;
    state_line(run, &json);
    draw_everything(run, rng);
    assert_true(run_standing(run).score >= 0);
}

/* One run asks the bot and is looked at; the other is given nothing but the inputs. */
TEST(equal_inputs_give_equal_checksums) {
    Setup setup = setup_of(cmocka_state);
    for (setup.seed = 1; setup.seed <= 3; setup.seed++) {
        Run watched;
        Run blind;
        run_start(&watched, &setup);
        run_start(&blind, &setup);
        RandomPlayer player = random_player(setup.seed);
        while (watched.ms < PLAY_MS && !watched.over) {
            if (watched.ms % LOOK_EVERY_MS == 0) look_at(&watched, &player.rng);
            Input input = mixed_input(&watched, &player);
            assert_int_equal(input.held & ~game_actions(setup.game, &(Mode){0}), 0);
            assert_int_equal(run_step(&watched, input), run_step(&blind, input));
            assert_int_equal(run_checksum(&watched), run_checksum(&blind));
        }
    }
}

static uint64_t checksum_after(const Setup *setup, Actions held) {
    Run run;
    run_start(&run, setup);
    test_hold(&run, held, 200);
    return run_checksum(&run);
}

TEST(the_checksum_sees_the_seed_and_the_inputs_in_use) {
    Setup setup = setup_of(cmocka_state);
    uint64_t idle = checksum_after(&setup, 0);
    Actions noticed = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (setup.game->controls[action] && checksum_after(&setup, ACTION_BIT(action)) != idle)
            noticed |= ACTION_BIT(action);
    assert_int_not_equal(noticed, 0);
    assert_int_equal(noticed & setup.mode->unused, 0);
    setup.seed++;
    assert_int_not_equal(checksum_after(&setup, 0), idle);
}

static void play(Run *run, RandomPlayer player, int ms) {
    for (; ms > 0; ms--)
        run_step(run, mixed_input(run, &player));
}

/* The original is wiped before its copy goes on, which a pointer in the state would not survive. */
TEST(a_restored_snapshot_continues_identically) {
    Setup setup = setup_of(cmocka_state);
    for (int saved_at_ms = 0; saved_at_ms < PLAY_MS; saved_at_ms += 2111) {
        Run run;
        Json first;
        Json second;
        run_start(&run, &setup);
        test_autoplay(&run, saved_at_ms);
        Run snapshot = run;
        play(&run, random_player(7), 5000);
        state_line(&run, &first);
        memset(&run, 0xa5, sizeof run);
        play(&snapshot, random_player(7), 5000);
        assert_string_equal(state_line(&snapshot, &second), first.text);
    }
}

static void set_to_limit(Setup *setup, int index, bool high) {
    const Constant *constant = &setup->game->constants[index];
    setup->tuning.values[index] =
        constant_to_value(constant, high ? constant->high : constant->low);
}

static bool is_accepted(const Setup *setup) {
    Message why;
    return game_check(setup->game, &setup->tuning, &why);
}

static void play_at_random(const Setup *setup) {
    Run run;
    run_start(&run, setup);
    RandomPlayer player = random_player(setup->seed);
    while (run.ms < LIMIT_PLAY_MS && !run.over) {
        if (run.ms % LOOK_EVERY_MS == 0) look_at(&run, &player.rng);
        if (run.ms % LOOK_EVERY_MS < 20) {
            run_bot(&run);
            if (run.game->cue) run.game->cue(run.state);
        }
        run_step(&run, random_input(&player, run.game));
    }
    look_at(&run, &player.rng);
}

/* This test and the next show most under the sanitizers. */
TEST(each_constant_is_safe_at_both_limits) {
    for (int i = 0; i < 2 * setup_of(cmocka_state).game->constant_count; i++) {
        Setup setup = setup_of(cmocka_state);
        setup.seed = (uint64_t)i;
        set_to_limit(&setup, i / 2, i % 2);
        if (is_accepted(&setup)) play_at_random(&setup);
    }
}

/* Takes the constants to their limits in a random order, but for those that check() refuses. */
TEST(many_constants_are_safe_at_their_limits_together) {
    for (int trial = 0; trial < MIXED_TUNINGS; trial++) {
        Setup setup = setup_of(cmocka_state);
        setup.seed = (uint64_t)trial;
        Rng rng = rng_new(setup.seed, 1);
        int count = setup.game->constant_count;
        for (int changes = count * (1 + trial % 3); changes > 0; changes--) {
            Setup changed = setup;
            int choice = (int)rng_between(&rng, 0, 2 * count - 1);
            set_to_limit(&changed, choice / 2, choice % 2);
            if (is_accepted(&changed)) setup = changed;
        }
        play_at_random(&setup);
    }
}

TEST(the_state_line_has_the_documented_fields) {
    static const char *const fields[][8] = {
        {NULL, "{\"ms\":0,", "\"score\":", "\"over\":false", "\"checksum\":\"",
         "\"field\":{\"w\":"},
        {"runner", "\"speed\":", "\"dino\":{\"x\":", "\"vy\":", "\"pose\":\"", "\"obstacles\":["},
        {"dragon", "\"dragon\":{\"x\":", "\"fireballs\":[", "\"enemies\":[", "\"lives\":"},
        {"pong", "\"ball\":{\"x\":", "\"paddles\":[{\"x\":", "\"points\":[0,0]"},
        {"bounce", "\"ball\":{\"x\":"}};
    Setup setup = setup_of(cmocka_state);
    Run run;
    Json json;
    run_start(&run, &setup);
    const char *line = state_line(&run, &json);
    for (int row = 0; row < COUNT_OF(fields); row++) {
        if (fields[row][0] && strcmp(fields[row][0], setup.game->name) != 0) continue;
        for (const char *const *field = &fields[row][1]; *field; field++)
            if (!strstr(line, *field)) fail_msg("no %s in %s", *field, line);
    }
}

TEST(the_mode_is_playable_and_fits_the_menus) {
    Setup setup = setup_of(cmocka_state);
    const Game *game = setup.game;
    Message why;
    Findings findings = {""};
    assert_true(is_accepted(&setup));
    if (game->explain && !game->explain(&setup.tuning, &findings, &why)) fail_msg("%s", why.text);
    assert_ptr_equal(game_find(game->name), game);
    assert_ptr_equal(game_find_mode(game, setup.mode->name), setup.mode);
    assert_in_range(strlen(setup.mode->summary), 1, 80);
    assert_true(text_is_drawable(setup.mode->title) && text_is_drawable(setup.mode->summary));
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (game->controls[action])
            assert_int_equal(game_find_action(game, game->controls[action]->name), action);
    /* The settings know a control by its name. */
    const ControlList all = *controls_to_bind();
    assert_true(all.count < CONTROL_MAX);
    for (int i = 0; i < all.count; i++) {
        Action action = game_find_action(game, all.list[i]->name);
        assert_true(action < 0 || game->controls[action] == all.list[i]);
    }
}

TEST(without_a_display_of_its_own_it_shows_the_score) {
    static DrawList list;
    Setup setup = setup_of(cmocka_state);
    Game plain = *setup.game;
    plain.draw_hud = NULL;
    Run run;
    run_start(&run, &setup);
    test_autoplay(&run, 20000);
    Pen window = draw_list_begin(&list, 1200, 720, THEME_DESERT);
    Stage stage = stage_new(&window, plain.field, plain.art_per_unit, (Look){0});
    game_draw_hud(&plain, run.state, &stage);
    assert_int_equal(strtoll(screen_text(&list), NULL, 10), run_standing(&run).score);
    assert_in_range(strlen(screen_text(&list)), 5, 12);
}

TEST(tapping_a_choice_chooses_it) {
    Setup setup = setup_of(cmocka_state);
    Run run;
    run_start(&run, &setup);
    for (int i = 0; i < setup.game->option_count; i++) {
        const Option *option = &setup.game->options[i];
        if (has_action(setup.mode->unused, option->first)) continue;
        for (int choice = 0; choice < option->choice_count; choice++) {
            assert_true(has_action(game_actions(setup.game, &(Mode){0}), option->first + choice));
            test_hold(&run, ACTION_BIT(option->first + choice), 1);
            assert_int_equal(option->chosen(run.state), choice);
        }
    }
}

static int test_mode(const Game *game, const Mode *mode) {
    Setup setup = setup_new(game, mode, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(without_a_display_of_its_own_it_shows_the_score, &setup),
        cmocka_unit_test_prestate(equal_inputs_give_equal_checksums, &setup),
        cmocka_unit_test_prestate(the_checksum_sees_the_seed_and_the_inputs_in_use, &setup),
        cmocka_unit_test_prestate(a_restored_snapshot_continues_identically, &setup),
        cmocka_unit_test_prestate(each_constant_is_safe_at_both_limits, &setup),
        cmocka_unit_test_prestate(many_constants_are_safe_at_their_limits_together, &setup),
        cmocka_unit_test_prestate(the_state_line_has_the_documented_fields, &setup),
        cmocka_unit_test_prestate(the_mode_is_playable_and_fits_the_menus, &setup),
        cmocka_unit_test_prestate(tapping_a_choice_chooses_it, &setup),
    };
    print_message("%s, %s\n", game->name, mode->name);
    return cmocka_run_group_tests_name(game->name, tests, NULL, NULL);
}

/* With the name of a game, tests only that one. */
int main(int argc, char **argv) {
    int failed = 0;
    for (int i = 0; i < GAME_COUNT; i++)
        for (int k = 0; k < GAMES[i]->mode_count; k++)
            if (argc < 2 || game_find(argv[1]) == GAMES[i])
                failed += test_mode(GAMES[i], &GAMES[i]->modes[k]);
    return failed != 0;
}
