/* The named feels are the files in examples/, and each is fair and still a game. */
#include "play.h"
#include "search.h"
#include "support/released.h"

#include "dino/feel.h"
#include "dino/launch.h"

#include <ctype.h>

static Run run;

static Setup setup_with(int feel, const char *mode, uint64_t seed) {
    Setup setup = released_setup("runner", mode, seed);
    Message why;
    if (!feel_apply(setup.game, setup.mode, feel, &setup.tuning, &why)) fail_msg("%s", why.text);
    return setup;
}

TEST(each_has_a_title_and_a_summary_and_is_the_file_of_that_name) {
    const Game *game = game_find("runner");
    assert_true(game->feel_count >= 4);
    for (int i = 0; i < game->feel_count; i++) {
        Feel feel = feel_describe(game, i);
        assert_in_range(strlen(feel.summary), 20, 80);
        for (char *letter = feel.title; *letter; letter++)
            *letter = (char)(*letter == ' ' ? '_' : tolower(*letter));
        Message path = message(SOURCE_DIR "/examples/%s.ini", feel.title), why;
        for (const Mode *mode = game->modes; mode < game->modes + game->mode_count; mode++) {
            Setup from_file, built_in = setup_with(i, mode->name, 1);
            RunOptions options = {.game = game, .mode = mode, .tuning_path = path.text};
            if (!run_options_setup(&options, &from_file, &why)) fail_msg("%s", why.text);
            assert_memory_equal(&from_file.tuning, &built_in.tuning, sizeof(Tuning));
        }
    }
}

TEST(the_search_clears_each_up_to_top_speed) {
    for (int i = 0; i < 4 * game_find("runner")->feel_count; i++) {
        Setup setup = setup_with(i / 4, i % 2 ? "classic" : "endless", i);
        assert_true(search_shortest_ms(&setup) > 0);
        assert_true(search_clears(&setup, search_length_ms(&setup), i * 7 % SEARCH_GRID_MS, true));
    }
}

enum { SEEDS = 21, LONG_LIFE_MS = 30000 };

static int long_lives(int feel, int beat_ms, int hold_ms) {
    Setup setup = setup_with(feel, "endless", 0);
    int count = 0;
    for (setup.seed = 0; setup.seed < SEEDS; setup.seed++) {
        run_start(&run, &setup);
        while (!run.over && run.ms < LONG_LIFE_MS) {
            test_hold(&run, JUMP, hold_ms);
            test_hold(&run, 0, beat_ms - hold_ms);
        }
        count += run.ms >= LONG_LIFE_MS;
    }
    return count;
}

TEST(no_fixed_beat_has_a_median_life_of_30_s) {
    const Game *game = game_find("runner");
    for (int feel = 0; feel < game->feel_count; feel++)
        for (int beat_ms = 50; beat_ms <= 2500; beat_ms += 50)
            if (max_of(long_lives(feel, beat_ms, 1), long_lives(feel, beat_ms, beat_ms - 1)) >
                SEEDS / 2)
                fail_msg("%s can be played with a beat of %d ms", feel_describe(game, feel).title,
                         beat_ms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_title_and_a_summary_and_is_the_file_of_that_name),
        cmocka_unit_test(the_search_clears_each_up_to_top_speed),
        cmocka_unit_test(no_fixed_beat_has_a_median_life_of_30_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
