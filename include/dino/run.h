/* One run of any game. The window, `sim` and `verify` all play through these functions. */
#pragma once

#include "dino/game.h"

/* Any run ends after 100 hours, which keeps every game's arithmetic far from overflow. */
#define RUN_MAX_MS INT64_C(360000000)

/* With the timed inputs, all that decides a run. */
typedef struct Setup {
    const Game *game;
    const Mode *mode;
    Tuning tuning;
    uint64_t seed;
} Setup;

/* Assignment takes a snapshot. */
typedef struct Run {
    const Game *game;
    uint64_t seed;
    int64_t ms;
    bool over;
    Input input; /* of the last tick */
    int64_t state[GAME_STATE_MAX / sizeof(int64_t)];
    int64_t bot_memory[BOT_MEMORY_MAX / sizeof(int64_t)];
} Run;

/* A mode as config.h has it. */
Setup setup_new(const Game *game, const Mode *mode, uint64_t seed);

void run_start(Run *run, const Setup *setup);

/* The same with another seed, and quicker, for a run that was started with this setup. */
void run_restart(Run *run, const Setup *setup, uint64_t seed);

/* Advances by one millisecond. Time stops when the run is over. */
Events run_step(Run *run, Input input);

/* The same as `ms` steps with one input, but quicker. It gives the events of them all. */
Events run_hold(Run *run, Input input, int64_t ms);

/* What the built-in bot would hold during the next tick. */
Input run_bot(Run *run);

/* The same for up to `ms`, which it sets to how long the bot would keep to that. The caller must
 * play all of that time. */
Input run_bot_for(Run *run, int64_t *ms);

Standing run_standing(const Run *run);
uint64_t run_checksum(const Run *run);

/* Replaces `json` with the run's state line, without a newline. */
void run_describe(const Run *run, Json *json);
