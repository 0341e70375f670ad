/* The arguments, read and checked against each other. No file is opened here. */
#pragma once

#include "dino/launch.h"

typedef enum Verb {
    VERB_PLAY, /* it has no word: it is what happens without one */
    VERB_SIM,
    VERB_TUNING,
    VERB_REPLAY,
    VERB_RACE,
    VERB_VERIFY,
    VERB_SCORES,
    VERB_HELP,
    VERB_VERSION,
    VERB_COUNT
} Verb;

typedef struct Options {
    Verb verb;
    Launch launch; /* its run options and replay_path serve the commands without a window too */
    bool game_named;
    const char *record_path; /* or NULL */
} Options;

/* `options` points into `argv`. */
bool options_parse(int argc, char **argv, Options *options, Message *why);
