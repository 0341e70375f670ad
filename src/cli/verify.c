/* `verify`: plays a replay through, and prints the state in which it ends. */
#include "commands.h"

#include "dino/replay.h"

static Outcome verify(Replay *replay, const char *path, Message *why) {
    if (!replay_read(replay, path, why)) return OUTCOME_BAD_INPUT;
    Run run;
    if (!replay_verify(replay, &run, why)) {
        refuse(why, "%s: %s", path, why->text);
        return OUTCOME_FAILED;
    }
    print_state(&run);
    return OUTCOME_DONE;
}

Outcome command_verify(const Options *options, Message *why) {
    Replay replay = {0};
    Outcome outcome = verify(&replay, options->launch.replay_path, why);
    replay_free(&replay);
    return outcome;
}
