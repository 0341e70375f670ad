/* The C library, through its header, held to the game itself. */
#include "support/test.h"

#include "dino/replay.h"
#include "dino/rng.h"
#include "dino_runner.h"
#include "platform/painter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const MODES[] = {"endless", "classic", "journey", "practice", "training"};
static DinoError error;
static int allocations;

/* The linker sends the game's calls here. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define COUNTED(name, parameters, arguments) \
    void *__real_##name parameters;          \
    void *__wrap_##name parameters;          \
    void *__wrap_##name parameters {         \
        allocations++;                       \
        return __real_##name arguments;      \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *old, size_t size), (old, size))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static DinoBatch *open_batch(DinoOptions options) {
    DinoBatch *batch = dino_open(&options, &error);
    if (!batch) fail_msg("%s", error.text);
    return batch;
}

static void assert_refused(bool done, const char *words) {
    assert_false(done);
    if (!strstr(error.text, words)) fail_msg("'%s' does not say '%s'", error.text, words);
}

static void assert_same_state(DinoBatch *batch, int index, const Run *run) {
    static Json line;
    run_describe(run, &line);
    line.text[line.length] = '\0';
    assert_string_equal(dino_state_line(batch, index, &error), line.text);
}

/* One step of a batch of one, and the same in single ticks of the game. */
static void step_both(DinoBatch *batch, Run *run, int step_ms, int64_t action) {
    Actions keys[] = {
        [DINO_JUMP] = test_action(run->game, "jump"), [DINO_DUCK] = test_action(run->game, "duck")};
    assert_true(dino_step(batch, &action, NULL, &error));
    for (int ms = 0; ms < step_ms; ms++)
        run_step(run, (Input){.held = keys[action]});
}

static void play_at_random(DinoBatch *batch, Run *run, int steps, uint64_t seed) {
    Rng rng = rng_new(seed, 0);
    while (steps-- > 0)
        step_both(batch, run, 16, rng_between(&rng, 0, dino_action_count(batch) - 1));
}

static DinoBatch *open_beside(Run *run, const char *mode, uint64_t seed, int replay_steps) {
    Setup setup = test_setup("runner", mode, seed);
    run_start(run, &setup);
    return open_batch((DinoOptions){
        .mode = mode, .seed = seed, .autoreset = DINO_RESET_NEVER, .replay_steps = replay_steps});
}

TEST(every_mode_plays_as_the_game_does_episode_after_episode) {
    static Run run;
    for (int mode = 0; mode < COUNT_OF(MODES); mode++) {
        DinoBatch *batch = open_beside(&run, MODES[mode], 0, 0);
        for (uint64_t seed = 1; seed <= 5; seed++) {
            play_at_random(batch, &run, 900, seed);
            assert_same_state(batch, 0, &run);
            Setup setup = test_setup("runner", MODES[mode], seed);
            run_start(&run, &setup);
            assert_true(dino_reset(batch, 0, seed, &error));
        }
        dino_close(batch);
    }
}

TEST(a_restart_leaves_nothing_of_the_run_before) {
    static Run used, fresh;
    for (const Game *const *game = GAMES; game < GAMES + GAME_COUNT; game++)
        for (int mode = 0; mode < (*game)->mode_count; mode++) {
            Setup setup = setup_new(*game, &(*game)->modes[mode], 1);
            run_start(&used, &setup);
            test_autoplay(&used, 8000);
            test_hold(&used, 1, 8000);
            run_restart(&used, &setup, 2);
            setup.seed = 2;
            run_start(&fresh, &setup);
            assert_memory_equal(&used, &fresh, sizeof used);
        }
}

TEST(a_step_allocates_nothing_with_pictures_and_resets) {
    enum { RUNS = 2, W = 60, H = 20 };
    static uint8_t pictures[RUNS * W * H * 3];
    float observations[RUNS * DINO_OBSERVATION_MAX];
    bool terminated[RUNS];
    DinoView view = {observations, pictures, NULL};
    DinoBatch *batch =
        open_batch((DinoOptions){RUNS, "journey", .step_ms = 100, .autoreset = DINO_RESET_SAME_STEP,
                                 .picture_width = W, .picture_height = H});
    assert_true(allocations > 0);
    int crashes = allocations = 0;
    for (int step = 0; step < 400; step++, crashes += terminated[0])
        assert_true(dino_step(batch, (int64_t[RUNS]){0, step % 3},
                              &(DinoResults){view, .terminated = terminated, .last_view = view},
                              &error));
    assert_int_equal(allocations, 0);
    assert_true(crashes > 1);
    dino_close(batch);
}

static void assert_same_picture(DinoBatch *batch, const Run *run) {
    enum { W = 700, H = 260 };
    static DrawList list;
    static uint32_t expected[W * H];
    static uint8_t rgb[W * H][3];
    Pen pen = draw_list_begin(&list, W, H, THEME_DESERT);
    Stage stage = stage_new(&pen, run->game->field, run->game->art_per_unit, (Look){0});
    run->game->draw(run->state, &stage);
    game_draw_hud(run->game, run->state, &stage);
    Palette palette;
    palette_fill(&palette, list.theme, list.darkness);
    painter_paint((Canvas){expected, W}, &list, &palette, pen.clip);

    assert_true(dino_render(batch, 0, W, H, rgb[0], &error));
    for (int i = 0; i < W * H; i++)
        assert_int_equal(rgb[i][0] << 16 | rgb[i][1] << 8 | rgb[i][2], expected[i] & 0xffffff);
}

/* The game reads its art with SDL, and its letters from the font. */
TEST(the_picture_is_the_games_own_and_observations_keep_their_bounds_in_every_land) {
    static Run run;
    for (const char *land = "01234"; *land; land++) {
        DinoConstant first_land = {"first_land", (char[]){*land, '\0'}};
        Setup setup = test_setup("runner", "training", 3);
        test_set(&setup, first_land.name, first_land.value);
        run_start(&run, &setup);
        DinoBatch *batch = open_batch((DinoOptions){
            .mode = "training", .seed = 3, .constants = &first_land, .constant_count = 1});
        for (int step = 1; step <= 600; step++) {
            play_at_random(batch, &run, 3, (uint64_t)step);
            if (step % 200 == 0) assert_same_picture(batch, &run);
            float numbers[DINO_OBSERVATION_MAX];
            assert_true(dino_observe(batch, &(DinoView){.observations = numbers}, &error));
            for (int i = 0; i < dino_observation_size(batch); i++)
                assert_true(numbers[i] >= dino_feature(batch, i)->low &&
                            numbers[i] <= dino_feature(batch, i)->high);
        }
        dino_close(batch);
    }
}

static void assert_replay_leads_to(const DinoBatch *batch, const Run *run) {
    static Run played;
    char path[] = "/tmp/dino-library-XXXXXX";
    close(mkstemp(path));
    Replay replay = {0};
    Message why;
    assert_true(dino_write_replay(batch, 0, path, &error));
    assert_true(replay_read(&replay, path, &why) && replay_verify(&replay, &played, &why));
    assert_int_equal(run_checksum(&played), run_checksum(run));
    replay_free(&replay);
    remove(path);
}

TEST(an_episode_is_a_replay_up_to_the_limit_and_after_a_reset) {
    static Run run;
    for (int limit = 63; limit <= 65; limit++) {
        DinoBatch *batch = open_beside(&run, "practice", 7, limit);
        assert_refused(dino_write_replay(batch, 0, "unused", &error), "no step");
        for (int step = 0; step < limit; step++) {
            play_at_random(batch, &run, 1, (uint64_t)step);
            if (step % 32 < 2 || step >= 62) assert_replay_leads_to(batch, &run);
        }
        assert_true(dino_reset_next(batch, 0, &error));
        assert_replay_leads_to(batch, &run);
        play_at_random(batch, &run, limit + 1, 1);
        assert_refused(dino_write_replay(batch, 0, "unused", &error), "raise replay_steps");
        dino_close(batch);
    }
}

TEST(a_saved_run_goes_on_in_another_batch_and_damage_is_refused) {
    static Run run, unused;
    for (int mode = 0; mode < COUNT_OF(MODES); mode++) {
        DinoBatch *from = open_beside(&run, MODES[mode], 1, 0),
                  *to = open_beside(&unused, MODES[mode], 2, 0),
                  *other = open_batch((DinoOptions){.mode = MODES[mode], .step_ms = 8});
        play_at_random(from, &run, 70, 1);
        play_at_random(to, &unused, 900, 2);
        DinoBytes saved;
        assert_true(dino_save(from, 0, &saved, &error));
        assert_refused(dino_restore(other, 0, saved, &error), "step_ms");
        char *bytes = (char *)saved.data;
        for (size_t at = 0; at < saved.size; at += 37) {
            assert_refused(dino_restore(to, 0, (DinoBytes){bytes, at}, &error), "cut short");
            bytes[at] ^= 1;
            assert_refused(dino_restore(to, 0, saved, &error), "damaged");
            bytes[at] ^= 1;
        }
        assert_same_state(to, 0, &unused);
        assert_true(dino_restore(to, 0, saved, &error));
        play_at_random(to, &run, 600, 3);
        assert_same_state(to, 0, &run);
        assert_replay_leads_to(to, &run);
        dino_close(from);
        dino_close(to);
        dino_close(other);
    }
}

TEST(a_run_restored_past_max_steps_is_truncated_by_its_next_step) {
    DinoBatch *from = open_batch((DinoOptions){0}), *to = open_batch((DinoOptions){.max_steps = 2});
    const int64_t action = DINO_NOTHING;
    for (int step = 0; step < 3; step++)
        assert_true(dino_step(from, &action, NULL, &error));
    DinoBytes saved;
    assert_true(dino_save(from, 0, &saved, &error) && dino_restore(to, 0, saved, &error));
    bool truncated = false;
    assert_true(dino_step(to, &action, &(DinoResults){.truncated = &truncated}, &error));
    assert_true(truncated);
    dino_close(from);
    dino_close(to);
}

TEST(mistakes_are_named_and_change_nothing) {
    assert_refused(dino_open(&(DinoOptions){.runs = -1}, &error), "runs: -1");
    assert_refused(dino_open(&(DinoOptions){.step_ms = 1001}, &error), "step_ms");
    assert_refused(dino_open(&(DinoOptions){.mode = "clasic"}, &error), "did you mean 'classic'");
    assert_refused(dino_open(&(DinoOptions){.picture_width = 9}, &error), "height");
    assert_refused(dino_open(&(DinoOptions){.constant_count = 1}, &error), "constant_count");
    assert_null(dino_open(&(DinoOptions){.runs = -1}, NULL));

    DinoBatch *batch = open_batch((DinoOptions){.runs = 2});
    uint8_t picture[3];
    assert_refused(dino_step(batch, (int64_t[]){0, 3}, NULL, &error), "run 1 is 3");
    assert_refused(dino_step(batch, (int64_t[]){0, -1}, NULL, &error), "run 1 is -1");
    assert_refused(dino_step(batch, NULL, NULL, &error), "NULL");
    assert_refused(
        dino_step(batch, (int64_t[2]){0}, &(DinoResults){.view.pictures = picture}, &error),
        "picture_width");
    assert_refused(dino_reset(batch, 2, 0, &error), "run: 2");
    assert_refused(dino_reset(NULL, 0, 0, &error), "NULL");
    assert_refused(dino_render(batch, 0, 0, 1, picture, &error), "width");
    assert_null(dino_feature(batch, dino_observation_size(batch)));
    assert_non_null(strstr(dino_state_line(batch, 0, &error), "\"ms\":0,"));
    dino_close(batch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_plays_as_the_game_does_episode_after_episode),
        cmocka_unit_test(a_restart_leaves_nothing_of_the_run_before),
        cmocka_unit_test(a_step_allocates_nothing_with_pictures_and_resets),
        cmocka_unit_test(
            the_picture_is_the_games_own_and_observations_keep_their_bounds_in_every_land),
        cmocka_unit_test(an_episode_is_a_replay_up_to_the_limit_and_after_a_reset),
        cmocka_unit_test(a_saved_run_goes_on_in_another_batch_and_damage_is_refused),
        cmocka_unit_test(a_run_restored_past_max_steps_is_truncated_by_its_next_step),
        cmocka_unit_test(mistakes_are_named_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
