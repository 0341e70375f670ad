/* Writes to the data folder off the main thread, while the player goes on to the next run. */
#pragma once

#include "dino/records.h"

/* What to do with one run, in this order: the most precious goes first, in case the power fails.
 * An empty name asks for nothing. */
typedef struct SaveSteps {
    bool only_if_it_ranks; /* it does not, unless the table has changed since it was read */
    FileName write;        /* the replay, as a record or a saved game */
    bool prune;            /* remove the records that it displaces */
    bool last_run;         /* the replay again */
    bool history;          /* its line */
    bool progress;         /* see progress_queue() */
    FileName mark;         /* an empty file */
    FileName remove;       /* only once all else is done */
} SaveSteps;

/* Works on a copy of `replay`, which may be NULL if no step needs it. */
void save_queue_add(Records *records, const Replay *replay, SaveSteps steps);

/* Once the worker is idle, the disk says all there is to know of saved games. */
void save_queue_catch_up(Records *records);

/* As records_flush(), and then drops what could not be saved. */
bool save_queue_close(Records *records, Message *why);
