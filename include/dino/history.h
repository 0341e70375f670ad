/* Every finished run of a table, one line each, for the plot of progress. */
#pragma once

#include "dino/summary.h"

enum { HISTORY_FORMAT = 1, HISTORY_MAX_SIZE = 64 << 20 /* over a million runs */ };

typedef struct PastRun {
    int64_t date_s, ms, score;
    uint64_t launch_id; /* of the file that it stands in; 0 for a file of 1.0.0 */
    int file;
} PastRun;

typedef struct History {
    PastRun *runs; /* oldest first */
    int count, capacity;
    int skipped; /* lines that are torn, damaged or from a newer version */
} History;

/* With `again`, an earlier try has failed, perhaps after it had written the line. */
bool history_append(const Summary *run, uint64_t launch_id, bool again, Message *why);

/* A table with no history has an empty one. Free it even if this fails. */
bool history_read(History *history, const TableKey *key, Message *why);

/* Adds the lines of one file. */
bool history_parse(History *history, const char *text, size_t size, Message *why);
void history_free(History *history);
