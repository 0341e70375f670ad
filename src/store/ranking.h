/* Records gathered from the data folder and put in order. */
#pragma once

#include "data_files.h"

/* It starts zeroed. */
typedef struct Ranking {
    Summary *runs;
    int count, capacity;
    DamagedFile *damaged; /* left out */
    int damaged_count, damaged_capacity;
} Ranking;

/* Adds every record whose name fits `pattern`, and sorts. */
bool ranking_gather(Ranking *ranking, RecordFiles *files, FileName pattern, Message *why);

/* Gathering reads only the ends of a file. This reads it in full, and notes any damage. */
bool ranking_is_whole(Ranking *ranking, RecordFiles *files, const Summary *record);

/* Does that for the first `count` runs and those of `day` (0 for none), and leaves out the damaged
 * ones. */
void ranking_check(Ranking *ranking, RecordFiles *files, int count, int day);

/* Adds a run unless it is there already, and gives its index once sorted; -1 without memory. */
int ranking_add(Ranking *ranking, const Summary *run);

/* Adds a run to a ranking of its table, and says where it came. */
Placing ranking_place(Ranking *ranking, const Summary *run);

static inline bool placing_is_kept(Placing placing) {
    return placing.rank > 0 || placing.best_of_day;
}

void ranking_free(Ranking *ranking);

/* The day whose best a run may be, or 0: a daily run must have the seed of its own date. */
int record_day(const Summary *run);

/* For qsort(): by table, then best first. */
int compare_records(const void *first, const void *second);
bool is_same_table(const TableKey *a, const TableKey *b);
