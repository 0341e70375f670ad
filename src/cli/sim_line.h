/* One line of what `sim` reads. docs/bots.md gives the grammar. */
#pragma once

#include "dino/game.h"

enum { SIM_SLOT_COUNT = 256 };

typedef enum SimVerb { SIM_HOLD, SIM_AUTO, SIM_SAVE, SIM_LOAD, SIM_RESET } SimVerb;

typedef struct SimLine {
    SimVerb verb; /* a blank line is a hold for no time */
    int64_t ms;
    Input input;
    bool has_pointer;
    int64_t slot;
    bool has_seed;
    uint64_t seed;
} SimLine;

/* Cuts `text` into words as it reads. */
bool sim_line_parse(char *text, const Game *game, SimLine *line, Message *why);
