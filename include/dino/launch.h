/* What the command line asks of the window. cli/ fills it in and app/ carries it out. */
#pragma once

#include "dino/requests.h"
#include "dino/run.h"
#include "dino/settings.h"

enum { RUN_OPTIONS_MAX_SETS = 256 };

/* How to arrive at a Setup. In rising strength: config.h, the mode, the file, each --set. */
typedef struct RunOptions {
    const Game *game;
    const Mode *mode;
    bool has_seed;
    uint64_t seed;
    const char *tuning_path;                /* or NULL */
    const Asset *tuning_text;               /* if not NULL, read in place of that file */
    const char *sets[RUN_OPTIONS_MAX_SETS]; /* GAME.NAME=VALUE */
    int set_count;
} RunOptions;

/* The seed that was given; with none, today's in a daily mode and otherwise a fresh one. */
uint64_t run_options_seed(const RunOptions *options);

/* Reads the tuning file anew and checks the result. Constants of other games are checked but not
 * used. A failure leaves `setup` as it was. */
bool run_options_setup(const RunOptions *options, Setup *setup, Message *why);

typedef enum LaunchKind {
    LAUNCH_PLAY,
    LAUNCH_REPLAY,
    LAUNCH_RACE,
    LAUNCH_PARTY,
    LAUNCH_WRITE_SKIN, /* these two open no window, but need SDL for PNG files */
    LAUNCH_CLIP
} LaunchKind;

/* As typed, or NULL. What they may be depends on the run. */
typedef struct ClipWords {
    const char *path, *from, *to, *size, *fps, *theme;
} ClipWords;

enum { HERD_MAX = 4096 };

/* Paths of replays, or run codes. */
typedef struct ReplayNames {
    const char *const *words;
    int count;
} ReplayNames;

typedef struct Launch {
    LaunchKind kind;
    RunOptions run_options;
    bool is_bare;            /* nothing says what to play, so the start screen offers it all */
    ReplayNames replays;     /* for a command that takes any; they point into argv */
    const char *link_prefix; /* put before each run code that is copied, as "URL#"; or NULL */
    const char *skin;        /* a folder to use or to write; NULL where the settings decide */
    Size window;             /* 0 where the settings decide */
    bool fullscreen, mute, autoplay;
    RendererKind renderer;
    ClipWords clip;
} Launch;

typedef enum Outcome {
    OUTCOME_DONE = 0, /* the first three are the exit status */
    OUTCOME_FAILED = 1,
    OUTCOME_BAD_INPUT = 2,
    OUTCOME_LAUNCH /* nothing was run: a Launch says what the window should show */
} Outcome;

/* Parses the arguments, and runs the command if it needs no window. A failure leaves `why`. */
Outcome cli_run(int argc, char **argv, Launch *launch, Message *why);
