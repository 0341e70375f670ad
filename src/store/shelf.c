/* Every table, for the Records screen and `scores`. */
#include "dino/records.h"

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

static int compare_days(const void *first, const void *second) {
    return (int)((const Summary *)second)->seed - (int)((const Summary *)first)->seed;
}

/* `runs` begins with one table's. Each day's best is copied to `days`. Gives the runs it used. */
static int fill_table(Table *table, const Summary *runs, int available, Summary *days) {
    *table = (Table){.key = runs->table, .best = runs, .days = days};
    int count = 0;
    for (; count < available && table_hash(&runs[count].table) == table_hash(&table->key); count++)
        if (is_best_of_day(runs, count)) days[table->day_count++] = runs[count];
    table->best_count = (int)min_of(count, RECORDS_KEPT);
    qsort(days, (size_t)table->day_count, sizeof *days, compare_days);
    return count;
}

bool records_list(Records *records, const Game *game, Shelf *shelf, Message *why) {
    os_work_settle(&records->worker);
    Ranking all = {0};
    bool good = ranking_gather(&all, game_prefix(game), why);
    ranking_check(&all, &records->whole, all.count, EVERY_DAY);
    *shelf =
        (Shelf){.damaged = all.damaged, .damaged_count = all.damaged_count, .storage = all.runs};
    if (!good || all.count == 0) return good;

    /* The second half of the storage is for the days. */
    Summary *runs = realloc(all.runs, 2 * (size_t)all.count * sizeof *runs);
    if (runs) shelf->storage = runs;
    shelf->tables = malloc((size_t)all.count * sizeof(Table));
    if (!runs || !shelf->tables) return refuse(why, "out of memory");
    for (int at = 0; at < all.count;)
        at += fill_table(&shelf->tables[shelf->table_count++], runs + at, all.count - at,
                         runs + all.count + at);
    qsort(shelf->tables, (size_t)shelf->table_count, sizeof(Table), compare_tables);
    return true;
}

void shelf_free(Shelf *shelf) {
    free(shelf->tables);
    free(shelf->damaged);
    free(shelf->storage);
    *shelf = (Shelf){0};
}
