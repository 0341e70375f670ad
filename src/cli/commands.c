/* The commands that take only a few lines: opening a window, `tuning` and `verify`. */
#include "commands.h"

#include "dino/replay.h"
#include "dino/tuning_file.h"

/* A mistake in the run options is reported now, where it was typed, and no window opens for it. */
Outcome command_launch(const Options *options, Message *why) {
    const Launch *launch = &options->launch;
    bool good =
        launch->kind != LAUNCH_PLAY || run_options_setup(&launch->run_options, &(Setup){0}, why);
    return good ? OUTCOME_LAUNCH : OUTCOME_BAD_INPUT;
}

Outcome command_tuning(const Options *options, Message *why) {
    Setup setup;
    if (!run_options_setup(&options->launch.run_options, &setup, why)) return OUTCOME_BAD_INPUT;
    tuning_file_write(stdout, &setup, TUNING_ALL);
    return setup_is_playable(&setup, why) ? OUTCOME_DONE : OUTCOME_FAILED;
}

bool print_state(const Run *run) {
    Json json;
    run_describe(run, &json);
    fwrite(json.text, 1, json.length, stdout);
    putchar('\n');
    return !ferror(stdout);
}

Outcome command_verify(const Options *options, Message *why) {
    const char *path = options->launch.replay_path;
    Replay replay = {0};
    Run run;
    if (!replay_read(&replay, path, why)) return OUTCOME_BAD_INPUT;
    bool verified = replay_verify(&replay, &run, why) || refuse(why, "%s: %s", path, why->text);
    replay_free(&replay);
    if (verified) print_state(&run);
    return verified ? OUTCOME_DONE : OUTCOME_FAILED;
}
