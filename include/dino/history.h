/* Every finished run of a table, one line each, for the plot of progress. */
#pragma once

#include "dino/file_list.h"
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

/* Removes a table's files, but not those that a newer version wrote. */
bool history_erase(const TableKey *key, Message *why);

/* A table's history, read a few files at a time. It starts zeroed. */
typedef struct HistoryReading {
    History history;
    FileList files;
    size_t prefix_length; /* of their names, up to a launch's ID */
    size_t size;          /* of those read so far */
    int file_count;
    Message failure; /* of a file that could not be read; or empty */
} HistoryReading;

/* A table with no history has an empty one. If a file cannot be read, the last step fails but
 * leaves the runs of the others. Free it even after a failure. */
bool history_reading_start(HistoryReading *reading, const TableKey *key, Message *why);
Work history_reading_step(HistoryReading *reading, Message *why);
void history_reading_free(HistoryReading *reading);

/* Adds the lines of one file. */
bool history_parse(History *history, const char *text, size_t size, Message *why);
void history_free(History *history);
