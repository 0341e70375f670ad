/* The commands that need no window, one file each. They print to standard output, and leave
 * `why` when they fail. */
#pragma once

#include "dino/cli.h"
#include "options.h"

Outcome command_help(void);
Outcome command_sim(const Options *options, Message *why);
Outcome command_tuning(const Options *options, Message *why);
Outcome command_verify(const Options *options, Message *why);
Outcome command_scores(const Options *options, Message *why);

/* Prints a run's state line. False if it could not be written. */
bool print_state(const Run *run);
