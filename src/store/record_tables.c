/* Every table, for the Records screen and `scores`. */
#include "dino/records.h"

#include "array.h"
#include "ranking.h"

#include <stdlib.h>
#include <string.h>

static int compare_tables(const void *first, const void *second) {
    const TableKey *a = &((const Table *)first)->key, *b = &((const Table *)second)->key;
    if (a->game != b->game) return game_index(a->game) - game_index(b->game);
    if (a->mode != b->mode) return (int)(a->mode - b->mode);
    int order = table_is_standard(b) - table_is_standard(a);
    if (order == 0) order = table_has_released_rules(b) - table_has_released_rules(a);
    if (order == 0) order = strcmp(table_label(a).text, table_label(b).text);
    return order != 0 ? order : strcmp(a->division, b->division);
}

/* The latest day first, and within a day the best run. */
static int compare_days(const void *first, const void *second) {
    const Summary *a = first, *b = second;
    RETURN_IF_DIFFERENT(b->seed, a->seed);
    return compare_records(a, b);
}

/* Only the files that are listed are read in full. */
typedef struct Listing {
    Ranking found;
    RecordFiles *files;
    int most_days;
} Listing;

/* Moves the runs up over the damaged ones, and gives the number that are left. */
static int drop_damaged(Listing *listing, Summary *runs, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool only_for_its_day = kept >= RECORDS_KEPT && record_day(&runs[i]);
        if (only_for_its_day || ranking_is_whole(&listing->found, listing->files, &runs[i]))
            runs[kept++] = runs[i];
    }
    return kept;
}

/* Copies each day's best to `days`, which has room for all the runs, and gives their number. */
static int pick_days(Listing *listing, const Summary *runs, int count, Summary *days) {
    int candidates = 0, picked = 0;
    for (int i = 0; i < count; i++)
        if (record_day(&runs[i])) days[candidates++] = runs[i];
    qsort(days, (size_t)candidates, sizeof *days, compare_days);
    for (int i = 0; i < candidates && picked < listing->most_days; i++)
        if ((picked == 0 || days[i].seed != days[picked - 1].seed) &&
            ranking_is_whole(&listing->found, listing->files, &days[i]))
            days[picked++] = days[i];
    return picked;
}

/* The second half of the storage is for the days. */
static bool make_tables(Listing *listing, RecordTables *all, Message *why) {
    int total = listing->found.count;
    if (total == 0) return true;
    Summary *runs = realloc(all->storage, 2 * (size_t)total * sizeof *runs);
    if (runs) all->storage = runs;
    all->tables = malloc((size_t)total * sizeof(Table));
    if (!runs || !all->tables) return refuse(why, "out of memory");
    for (Summary *first = runs, *end = runs; first < runs + total; first = end) {
        while (end < runs + total && is_same_table(&end->table, &first->table))
            end++;
        int count = drop_damaged(listing, first, (int)(end - first));
        if (count == 0) continue;
        all->tables[all->table_count++] = (Table){
            first->table, .best = first, .best_count = (int)min_of(count, RECORDS_KEPT),
            .days = first + total, .day_count = pick_days(listing, first, count, first + total)};
    }
    qsort(all->tables, (size_t)all->table_count, sizeof(Table), compare_tables);
    return true;
}

bool records_list(Records *records, const Game *game, int most_days, RecordTables *all,
                  Message *why) {
    os_work_settle(&records->worker);
    Listing listing = {.files = &records->files, .most_days = most_days};
    bool good = ranking_gather(&listing.found, listing.files, records_pattern(game, NULL), why);
    *all = (RecordTables){.storage = listing.found.runs};
    good = good && make_tables(&listing, all, why);
    all->damaged = listing.found.damaged;
    all->damaged_count = listing.found.damaged_count;
    return good;
}

void record_tables_free(RecordTables *all) {
    free(all->tables);
    free(all->damaged);
    free(all->storage);
    *all = (RecordTables){0};
}
