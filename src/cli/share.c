/* `share`: a run as a code. */
#include "commands.h"

#include "dino/run_code.h"

#include <stdio.h>
#include <stdlib.h>

/* --name, or else the name on a code that is shared on, or else the player's own. */
static bool choose_name(const Options *options, const Replay *replay, PlayerName *name,
                        Message *why) {
    if (options->name)
        return player_name_parse(options->name, name, why) || refuse(why, "--name: %s", why->text);
    Settings settings = {.name = replay->player};
    if (!replay->is_from_code && !settings_load(&settings, why))
        fprintf(stderr, "dino-runner: %s\n", why->text);
    *name = settings.name;
    return true;
}

static Outcome share(const Options *options, Replay *replay, Message *why) {
    const char *path = options->launch.replays.words[0];
    PlayerName name;
    Bytes code;
    Run run;
    if (!replay_load(replay, path, why) || !choose_name(options, replay, &name, why))
        return OUTCOME_BAD_INPUT;
    if (!run_code_write(replay, &name, &code, why) ||
        !(replay->is_from_code || replay_verify(replay, &run, why))) {
        free(code.data);
        refuse(why, "%s: %s", path, why->text);
        return OUTCOME_FAILED;
    }
    puts(code.data);
    if (code.size > RUN_CODE_CHAT_LENGTH)
        fprintf(stderr, "dino-runner: %s\n", run_code_length_advice(code.size).text);
    free(code.data);
    return OUTCOME_DONE;
}

Outcome command_share(const Options *options, Message *why) {
    Replay replay = {0};
    Outcome outcome = share(options, &replay, why);
    replay_free(&replay);
    return outcome;
}
