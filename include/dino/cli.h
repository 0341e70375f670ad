/* The command line, and the commands that need no window. */
#pragma once

#include "dino/launch.h"

typedef enum Outcome {
    OUTCOME_DONE = 0, /* the first three are the exit status */
    OUTCOME_FAILED = 1,
    OUTCOME_BAD_INPUT = 2,
    OUTCOME_LAUNCH /* nothing was run: `launch` says what the window should show */
} Outcome;

/* Parses the arguments, and runs the command if it needs no window. A failure leaves `why`. */
Outcome cli_run(int argc, char **argv, Launch *launch, Message *why);
