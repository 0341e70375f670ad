#include "support/test.h"

#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

typedef struct Arguments {
    char text[256];
    char *values[32];
    int count;
} Arguments;

/* Options point into the arguments, so these outlive the call. */
static Arguments *split(const char *line) {
    static Arguments arguments;
    arguments = (Arguments){.values = {"dino-runner"}, .count = 1};
    snprintf(arguments.text, sizeof arguments.text, "%s", line);
    for (char *word = strtok(arguments.text, " "); word; word = strtok(NULL, " "))
        arguments.values[arguments.count++] = word;
    return &arguments;
}

static Launch launch_of(const char *line) {
    Arguments *arguments = split(line);
    Launch launch;
    Message why = {"it ran a command"};
    if (cli_run(arguments->count, arguments->values, &launch, &why) != OUTCOME_LAUNCH)
        fail_msg("%s: %s", line, why.text);
    return launch;
}

TEST(no_arguments_open_the_first_game_in_its_first_mode) {
    Launch launch = launch_of("");
    assert_int_equal(launch.kind, LAUNCH_PLAY);
    assert_ptr_equal(launch.run_options.game, GAMES[0]);
    assert_ptr_equal(launch.run_options.mode, GAMES[0]->modes);
    assert_false(launch.run_options.has_seed || launch.fullscreen || launch.mute ||
                 launch.autoplay);
    assert_int_equal(launch.window.w, 0);
    assert_int_equal(launch.renderer, RENDERER_AUTO);
}

TEST(options_stand_anywhere_and_names_take_any_case) {
    Launch launch = launch_of("--mode Versus --seed=18446744073709551615 PONG --window 640X200 "
                              "--fullscreen --mute --autoplay --renderer software "
                              "--set pong.win_points=3 --set pong.win_margin=1");
    assert_string_equal(launch.run_options.game->name, "pong");
    assert_string_equal(launch.run_options.mode->name, "versus");
    assert_true(launch.run_options.has_seed && launch.run_options.seed == UINT64_MAX);
    assert_true(launch.window.w == 640 && launch.window.h == 200);
    assert_true(launch.fullscreen && launch.mute && launch.autoplay);
    assert_int_equal(launch.renderer, RENDERER_SOFTWARE);
    assert_int_equal(launch.run_options.set_count, 2);
    assert_string_equal(launch.run_options.sets[1], "pong.win_margin=1");
}

TEST(replay_and_race_pass_their_path_on) {
    Launch launch = launch_of("replay best.replay --mute");
    assert_int_equal(launch.kind, LAUNCH_REPLAY);
    assert_int_equal(launch.replays.count, 1);
    launch = launch_of("race -- --odd.replay");
    assert_int_equal(launch.kind, LAUNCH_RACE);
    assert_string_equal(launch.replays.words[0], "--odd.replay");
}

TEST(a_mistake_is_named) {
    static const char *const cases[][2] = {
        {"pnog", "unknown command or game 'pnog'; did you mean 'pong'?"},
        {"verfy x", "did you mean 'verify'?"},
        {"sim tetris", "unknown game 'tetris'; choose from "},
        {"pong --mode versos", "pong: unknown mode 'versos'; did you mean 'versus'?"},
        {"pong --sead=1", "unknown option '--sead=1'; did you mean '--seed'?"},
        {"pong -seed 1", "unknown option '-seed'; did you mean '--seed'?"},
        {"-x", "unknown option '-x'"},
        {"--seed", "--seed needs a value"},
        {"--tuning=", "--tuning needs a value"},
        {"--mute=1", "--mute takes no value"},
        {"--seed -1", "--seed: '-1' is not a whole number"},
        {"--seed 18446744073709551616", "not a whole number"},
        {"--window 100x100", "--window: '100x100' is not a size from 320x96"},
        {"--window 800", "not a size"},
        {"--window 800x600x2", "not a size"},
        {"--renderer vulkan", "choose from auto, gpu, software"},
        {"--tuning a --tuning b", "--tuning is given twice"},
        {"--tuning absent.ini", "absent.ini"},
        {"--set gravity=1", "write GAME.NAME=VALUE"},
        {"--record a", "--record does not apply to play"},
        {"sim --window 800x600", "--window does not apply to sim"},
        {"race a --seed 1", "--seed does not apply to race"},
        {"verify", "verify needs a replay file"},
        {"verify a b c d", "'b' is one word too many"},
        {"pong solo", "'solo' is one word too many"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arguments *arguments = split(cases[i][0]);
        Launch launch;
        Message why;
        assert_int_equal(cli_run(arguments->count, arguments->values, &launch, &why),
                         OUTCOME_BAD_INPUT);
        if (!strstr(why.text, cases[i][1])) fail_msg("%s: %s", cases[i][0], why.text);
    }
}

TEST(help_is_there_however_it_is_asked_for) {
    static const char *const lines[] = {"--help", "-h", "help", "help sim", "verify --help"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Arguments *arguments = split(lines[i]);
        Options options;
        Message why;
        assert_true(options_parse(arguments->count, arguments->values, &options, &why));
        assert_true(options.command == command_help);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_arguments_open_the_first_game_in_its_first_mode),
        cmocka_unit_test(options_stand_anywhere_and_names_take_any_case),
        cmocka_unit_test(replay_and_race_pass_their_path_on),
        cmocka_unit_test(a_mistake_is_named),
        cmocka_unit_test(help_is_there_however_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
