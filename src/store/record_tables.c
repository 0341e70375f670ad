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

bool records_list(Records *records, const Game *game, RecordTables *all, Message *why) {
    os_work_settle(&records->worker);
    Ranking found = {0};
    bool good = ranking_gather(&found, &records->whole, game_records_pattern(game), why);
    ranking_check(&found, &records->whole, found.count, EVERY_DAY);
    *all = (RecordTables){
        .damaged = found.damaged, .damaged_count = found.damaged_count, .storage = found.runs};
    if (!good || found.count == 0) return good;

    /* The second half of the storage is for the days. */
    Summary *runs = realloc(found.runs, 2 * (size_t)found.count * sizeof *runs);
    if (runs) all->storage = runs;
    all->tables = malloc((size_t)found.count * sizeof(Table));
    if (!runs || !all->tables) return refuse(why, "out of memory");
    for (int at = 0; at < found.count;)
        at += fill_table(&all->tables[all->table_count++], runs + at, found.count - at,
                         runs + found.count + at);
    qsort(all->tables, (size_t)all->table_count, sizeof(Table), compare_tables);
    return true;
}

void record_tables_free(RecordTables *all) {
    free(all->tables);
    free(all->damaged);
    free(all->storage);
    *all = (RecordTables){0};
}
