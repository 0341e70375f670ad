/* The commands that the arguments choose from. They print to standard output, and leave `why` when
 * they fail. */
#pragma once

#include "dino/launch.h"

typedef struct Options {
    Outcome (*command)(const struct Options *options, Message *why);
    Launch launch; /* its run options and replays serve the commands without a window too */
    bool game_named;
    const char *record_path; /* or NULL */
    const char *name;        /* for a code; or NULL */
} Options;

/* Checks the arguments against each other, and opens no file. `options` points into `argv`. */
bool options_parse(int argc, char **argv, Options *options, Message *why);

Outcome command_launch(const Options *options, Message *why);
Outcome command_help(const Options *options, Message *why);
Outcome command_version(const Options *options, Message *why);
Outcome command_sim(const Options *options, Message *why);
Outcome command_tuning(const Options *options, Message *why);
Outcome command_verify(const Options *options, Message *why);
Outcome command_share(const Options *options, Message *why);
Outcome command_scores(const Options *options, Message *why);

/* Prints a run's state line. False if it could not be written. */
bool print_state(const Run *run);
