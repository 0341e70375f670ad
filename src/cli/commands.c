/* The commands that take only a few lines: opening a window, `tuning` and `verify`. */
#include "commands.h"

#include "dino/run_code.h"
#include "dino/tuning_file.h"

/* A mistake in the run options is reported now, where it was typed, and no window opens for it. */
Outcome command_launch(const Options *options, Message *why) {
    const Launch *launch = &options->launch;
    bool plays = launch->kind == LAUNCH_PLAY || launch->kind == LAUNCH_PARTY;
    bool good = !plays || run_options_setup(&launch->run_options, &(Setup){0}, why);
    return good ? OUTCOME_LAUNCH : OUTCOME_BAD_INPUT;
}

Outcome command_tuning(const Options *options, Message *why) {
    Setup setup;
    if (!run_options_setup(&options->launch.run_options, &setup, why)) return OUTCOME_BAD_INPUT;
    tuning_file_write(stdout, &setup, TUNING_ALL);
    return setup_is_playable(&setup, why) ? OUTCOME_DONE : OUTCOME_FAILED;
}

/* In one piece, since Wine flushes at each putchar() of a line's end. */
static bool print_line(Json *json) {
    json_close(json, '\n');
    fwrite(json->text, 1, json->length, stdout);
    return !ferror(stdout);
}

bool print_state(const Run *run) {
    Json json;
    run_describe(run, &json);
    return print_line(&json);
}

static void print_named_state(const Run *run, const PlayerName *player) {
    Json json;
    run_describe(run, &json);
    if (*player->text) {
        json.length--; /* opens the object again */
        json_string(&json, "name", player->text);
        json_close(&json, '}');
    }
    print_line(&json);
}

/* Loading a code has played it already. */
static Outcome verify(const char *path, Loading *loading, Replay *replay, Message *why) {
    if (!loading_finish(loading, replay, why)) return OUTCOME_BAD_INPUT;
    Run run;
    const Run *played = loading_end_of_code(loading);
    if (!played && !replay_verify(replay, &run, why)) {
        refuse(why, "%s: %s", path, why->text);
        return OUTCOME_FAILED;
    }
    print_named_state(played ? played : &run, &replay->player);
    return OUTCOME_DONE;
}

Outcome command_verify(const Options *options, Message *why) {
    const char *path = options->launch.replays.words[0];
    Replay replay = {0};
    Loading *loading = loading_begin(path, why);
    Outcome outcome = verify(path, loading, &replay, why);
    loading_free(loading);
    replay_free(&replay);
    return outcome;
}
