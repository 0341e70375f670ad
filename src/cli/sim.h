/* A game that is stepped by lines of text, whose grammar is in docs/bots.md. sim_command.c connects
 * it to the terminal. */
#pragma once

#include "dino/branch.h"
#include "dino/launch.h"

enum { SIM_SLOT_COUNT = 256 };

/* All that `save` keeps. */
typedef struct Snapshot {
    Run run;
    uint64_t seed;
    Fixed pointer_x, pointer_y; /* it stays where a line last put it */
    Branch *past;
} Snapshot;

typedef struct Sim {
    const RunOptions *run_options;
    Setup setup;
    bool recording;
    Replay replay; /* what has been recorded since `now.past` */
    unsigned saves;
    Snapshot now;
    Snapshot *slots[SIM_SLOT_COUNT];
} Sim;

void sim_start(Sim *sim, const RunOptions *run_options, const Setup *setup, bool recording);
void sim_free(Sim *sim);

/* Carries out one line, which it cuts into words. One that is not understood changes nothing. */
bool sim_obey(Sim *sim, char *text, Message *why);

/* Makes `replay` the whole run that leads to the present state: without what a `load` or a `reset`
 * undid. It empties the slots, to make room. */
bool sim_finish_replay(Sim *sim, Message *why);
