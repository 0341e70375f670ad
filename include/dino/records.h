/* The best runs. A record is its replay file, so there is no table to corrupt or to fight over:
 * a table is whichever files have its key. It keeps its ten best runs, and in a daily mode also
 * the best of each day. Bot play and unranked modes set no records. */
#pragma once

#include "dino/file_list.h"
#include "dino/summary.h"

enum { RECORDS_KEPT = 10, RECORDS_RECENT = 32, RECORDS_LEAVING = 8 };

/* What has been read of the records' files, so that none is read twice. */
typedef struct RecordFiles {
    struct SeenFile *seen; /* a hash table by name */
    int count, capacity;
    /* If this is set, a long run's file counts as whole until `checker` has read it. */
    bool checks_later;
    Worker checker;
    struct Check *checks;
} RecordFiles;

/* One window's access to the data folder. It starts zeroed. Saves happen on `worker`, and one that
 * fails is kept, to be tried again. */
typedef struct Records {
    Worker worker;
    uint64_t launch_id;
    RecordFiles files;
    bool reads_ahead; /* see records_read_ahead() */
    FileList ahead;
    /* The latest records set here, which count even while the disk has not taken them. */
    Summary recent[RECORDS_RECENT];
    int recent_count;
    struct KnownTable *known; /* see records_recall() */
    /* What the worker has been asked to do to saved games since it was last idle. */
    bool writes_saved_game;
    FileName leaving[RECORDS_LEAVING];
    int leaving_count;

    /* The worker's own, while it is busy. */
    struct Save *unsaved;
    RecordFiles worker_files;
} Records;

/* Gets it ready for a window, which leaves long reading to idle time. It also gives the files of
 * 1.0.0 names that no other computer's have. */
void records_open(Records *records);

/* A number that no other launch of the game has, on any computer. */
uint64_t records_launch_id(Records *records);

/* Returns false, once, when a save has failed. It never waits. */
bool records_poll(Records *records, Message *why);

/* Where there are no threads, does a little of the saving. Returns false if none is waiting. */
bool records_work(Records *records);

/* Years of a daily mode leave thousands of records. This reads a few more of them, so that no table
 * takes long when it is asked for. Returns false if none was left. */
bool records_read_ahead(Records *records);

/* Tries failed saves again, behind the caller. */
void records_retry(Records *records);

/* Waits for every save, and tries the failed ones again. Fails if any is still unsaved. */
bool records_flush(Records *records, Message *why);

/* The same, for the last time. */
bool records_close(Records *records, Message *why);

/* Where a finished run came. */
typedef struct Placing {
    int rank;         /* 1 to RECORDS_KEPT, or 0 */
    bool best_of_day; /* in a daily mode */
} Placing;

bool records_may_rank(const Replay *stopped);

/* Ends a stopped recording: files it if it ranks, drops what it displaces, keeps it as the last
 * run, adds it to the history, and then removes `saved_game`, which it continued, unless that is
 * NULL. It returns at once, and reads nothing if the run's table was the last to be recalled. A run
 * of no length is ignored. */
Placing records_finish(Records *records, const Replay *replay, const FileName *saved_game);

/* Where that run comes once its table is read anew, since another window may have changed it.
 * Raises `to_beat` to the best score of the other runs, or of the others on the day's course. */
Placing records_place_anew(Records *records, const Summary *run, int64_t *to_beat);

/* A table's best run, or with `day` (YYYYMMDD, else 0) that day's. A match that was left has no
 * outcome, and is passed over. False if there is none. It never waits for a save. */
bool records_best(Records *records, const TableKey *key, int day, Summary *best);

/* The same among all runs, and it keeps the table in memory for the end of a run. The first always
 * reads it anew, and the second only if another was the last. */
bool records_recall(Records *records, const TableKey *key, int day, Summary *best);
bool records_remember(Records *records, const TableKey *key, int day, Summary *best);

/* Where a record and the last run are kept. Both wait for saves under way, and fail if the file
 * is not there. */
bool records_path(Records *records, const Summary *record, Path *path, Message *why);
bool records_last_path(Records *records, Path *path, Message *why);

/* Removes a table's records, damaged or not, and its history. A newer version's files stay. */
bool records_erase(Records *records, const TableKey *key, Message *why);

/* For any file of the data folder. */
bool data_file_path(FileName name, Path *path, Message *why);
bool data_file_remove(FileName name, Message *why);

/* Listing */

typedef struct Table {
    TableKey key;
    const Summary *best; /* best first */
    int best_count;
    const Summary *days; /* in a daily mode each day's best, latest first; the seed is the day */
    int day_count;
} Table;

typedef struct DamagedFile {
    FileName name;
    Message cause;
} DamagedFile;

/* Tables by game and mode, the standard ones first. */
typedef struct RecordTables {
    Table *tables;
    int table_count;
    DamagedFile *damaged; /* left out, and left alone */
    int damaged_count;
    Summary *storage;
} RecordTables;

enum { ALL_DAYS = INT32_MAX };

/* Lists one game's tables, or with NULL every game's, after waiting for saves under way. A daily
 * one gets up to `most_days` of its days. Free `all` even if it fails. */
bool records_list(Records *records, const Game *game, int most_days, RecordTables *all,
                  Message *why);
void record_tables_free(RecordTables *all);
