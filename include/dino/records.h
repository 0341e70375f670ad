/* The best runs. A record is its replay file, so there is no table to corrupt or to fight over:
 * a table is whichever files have its key. It keeps its ten best runs, and in a daily mode also
 * the best of each day. Bot play and unranked modes set no records. */
#pragma once

#include "dino/summary.h"

enum { RECORDS_KEPT = 10, RECORDS_RECENT = 32 };

/* One window's access to the data folder. It starts zeroed. Saves happen on `worker`: ask
 * os_work_poll() for failures while it is busy, and call os_work_wait() before exit. */
typedef struct Records {
    Worker worker;
    /* The latest records set here, which count even while the disk has not taken them. */
    Summary recent[RECORDS_RECENT];
    int recent_count;
} Records;

/* Where a finished run came. */
typedef struct Placing {
    int rank;         /* 1 to RECORDS_KEPT, or 0 */
    bool best_of_day; /* in a daily mode */
} Placing;

/* Ends a stopped recording: files it if it ranks, drops what it displaces, keeps it as the last
 * run, adds it to the history, and discards the saved game that it continued. It returns at once
 * and works on a copy. A run of no length is ignored. */
Placing records_finish(Records *records, const Replay *replay);

/* A table's best run, or with `day` (YYYYMMDD, else 0) that day's. False if there is none. It
 * reads only the ends of the table's files, and never waits for a save. */
bool records_best(const Records *records, const TableKey *key, int day, Summary *best);

/* Where a record and the last run are kept. Both wait for saves under way, and fail if the file
 * is not there. */
bool records_path(Records *records, const Summary *record, Path *path, Message *why);
bool records_last_path(Records *records, Path *path, Message *why);

/* Removes a table's records and its history. Damaged files stay. */
bool records_erase(Records *records, const TableKey *key, Message *why);

/* Listing */

typedef struct Table {
    TableKey key;
    const Summary *best; /* best first */
    int best_count;
    const Summary *days; /* in a daily mode each day's best, latest first; the seed is the day */
    int day_count;
} Table;

/* Tables by game and mode, the standard ones first. */
typedef struct Shelf {
    Table *tables;
    int table_count;
    Message *damaged; /* for each file that was left out, and left alone */
    int damaged_count;
    Summary *storage;
} Shelf;

/* Lists one game's tables, or with NULL every game's, after waiting for saves under way. Free the
 * shelf even if it fails. */
bool records_list(Records *records, const Game *game, Shelf *shelf, Message *why);
void shelf_free(Shelf *shelf);
