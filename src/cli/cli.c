#include "commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A mistake in the run options is reported now, where it was typed, and no window opens for it. */
static Outcome check_run_options(const RunOptions *run_options, Message *why) {
    Setup setup;
    return run_options_setup(run_options, &setup, why) ? OUTCOME_LAUNCH : OUTCOME_BAD_INPUT;
}

static Outcome run_command(Options *options, Message *why) {
    switch (options->verb) {
    case VERB_SIM: return command_sim(options, why);
    case VERB_TUNING: return command_tuning(options, why);
    case VERB_VERIFY: return command_verify(options, why);
    case VERB_SCORES: return command_scores(options, why);
    case VERB_HELP: return command_help();
    case VERB_VERSION: puts("dino-runner " DINO_VERSION); return OUTCOME_DONE;
    case VERB_REPLAY: options->launch.kind = LAUNCH_REPLAY; return OUTCOME_LAUNCH;
    case VERB_RACE: options->launch.kind = LAUNCH_RACE; return OUTCOME_LAUNCH;
    default: return check_run_options(&options->launch.run_options, why);
    }
}

Outcome cli_run(int argc, char **argv, Launch *launch, Message *why) {
    Options options;
    if (!options_parse(argc, argv, &options, why)) return OUTCOME_BAD_INPUT;
    Outcome outcome = run_command(&options, why);
    *launch = options.launch;
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (written || outcome != OUTCOME_DONE) return outcome;
    refuse(why, "cannot write to standard output: %s", strerror(errno));
    return OUTCOME_FAILED;
}
