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
bool ranking_gather(Ranking *ranking, WholeFiles *whole, FileName pattern, Message *why);

enum { EVERY_DAY = -1 };

/* Gathering reads only the ends of a file. This reads in full the first `count` runs and those of
 * `day` (0 for none), and leaves out the damaged ones. */
void ranking_check(Ranking *ranking, WholeFiles *whole, int count, int day);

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

/* In a ranking of one table: whether no better run stands for the same day. */
bool is_best_of_day(const Summary *runs, int index);
