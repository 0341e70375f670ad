/* Filing a finished run, and finding the best ones. */
#include "dino/records.h"

#include "dino/history.h"
#include "ranking.h"
#include "record_files.h"
#include "replay_parts.h"
#include "save_queue.h"

#include <stdlib.h>

typedef struct KnownTable {
    TableKey key;
    int day;
    bool has_only_the_day; /* the other days are still being read ahead */
    Ranking table;
} KnownTable;

/* A table as this window knows it: what is whole on the disk, and what is on its way there. With
 * a `count` of 0 only the day's files are read. */
static Ranking read_table(Records *records, const TableKey *key, int count, int day) {
    bool all_saved = !os_work_is_busy(&records->worker) && !records->unsaved;
    if (all_saved) records->recent_count = 0;
    Ranking table = {0};
    Message why;
    ranking_gather(&table, &records->files, table_records_pattern(key, count > 0 ? 0 : day), &why);
    ranking_check(&table, &records->files, count, day);
    for (int i = 0; i < records->recent_count; i++)
        if (is_same_table(&records->recent[i].table, key)) ranking_add(&table, &records->recent[i]);
    return table;
}

static void forget_table(Records *records) {
    if (records->known) ranking_free(&records->known->table);
    free(records->known);
    records->known = NULL;
}

/* NULL without the memory. */
static Ranking *known_table(Records *records, const TableKey *key, int day) {
    KnownTable *known = records->known;
    if (known && is_same_table(&known->key, key) && known->day == day) return &known->table;
    forget_table(records);
    known = records->known = malloc(sizeof *known);
    if (!known) return NULL;
    bool only_the_day = day && records->reads_ahead;
    *known = (KnownTable){*key, day, only_the_day,
                          read_table(records, key, only_the_day ? 0 : RECORDS_KEPT, day)};
    return &known->table;
}

static void complete_known_table(Records *records) {
    KnownTable *known = records->known;
    if (!known || !known->has_only_the_day) return;
    ranking_free(&known->table);
    known->table = read_table(records, &known->key, RECORDS_KEPT, known->day);
    known->has_only_the_day = false;
}

static bool read_summary(void *files, const char *name, const char *path, Message *why) {
    return record_files_summary(files, name, path, &(Summary){0}, why);
}

/* Damage is left for whoever lists the tables to report. */
bool records_read_ahead(Records *records) {
    FileList *ahead = &records->ahead;
    Message why;
    if (!records->reads_ahead) return false;
    if (ahead->count == 0) file_list_add(ahead, records_pattern(NULL, NULL), &why);
    file_list_visit_some(ahead, read_summary, &records->files, &why);
    if (!file_list_is_visited(ahead)) return true;
    file_list_free(ahead);
    records->reads_ahead = false;
    complete_known_table(records);
    return true;
}

static void add_recent(Records *records, const Summary *run) {
    records->recent_count = (int)min_of(records->recent_count + 1, RECORDS_RECENT);
    for (int i = records->recent_count - 1; i > 0; i--)
        records->recent[i] = records->recent[i - 1];
    records->recent[0] = *run;
}

static Placing place(Records *records, const Summary *run) {
    Ranking *table = known_table(records, &run->table, record_day(run));
    complete_known_table(records);
    return table ? ranking_place(table, run) : (Placing){0};
}

static bool counts(const Summary *run) {
    return !run->bot && !run->table.mode->unranked;
}

bool records_may_rank(const Replay *replay) {
    Summary run = replay_summary(replay);
    return run.result.ms > 0 && counts(&run) && !replay->lost_ms;
}

Placing records_finish(Records *records, const Replay *replay, const FileName *saved_game) {
    if (replay->result.ms == 0 && saved_game)
        save_queue_add(records, NULL, (SaveSteps){.remove = *saved_game});
    if (replay->result.ms == 0) return (Placing){0};
    Summary run = replay_summary(replay);
    bool may_rank = records_may_rank(replay);
    Placing placing = may_rank ? place(records, &run) : (Placing){0};
    SaveSteps steps = {.last_run = true, .history = counts(&run), .prune = may_rank};
    if (may_rank) steps.write = record_name(&run);
    if (placing_is_kept(placing))
        add_recent(records, &run);
    else
        steps.only_if_it_ranks = may_rank;
    if (saved_game) steps.remove = *saved_game;
    save_queue_add(records, replay, steps);
    return placing;
}

Placing records_place_anew(Records *records, const Summary *run, int64_t *to_beat) {
    int day = record_day(run);
    Ranking table = read_table(records, &run->table, RECORDS_KEPT, day);
    for (int i = 0; i < table.count; i++) {
        const Summary *other = &table.runs[i];
        if ((day && record_day(other) != day) || compare_records(other, run) == 0) continue;
        *to_beat = max_of(*to_beat, other->result.score);
        break;
    }
    Placing placing = ranking_place(&table, run);
    ranking_free(&table);
    return placing;
}

static bool find_best(const Ranking *table, int day, Summary *best) {
    int index = 0;
    while (index < table->count && day && record_day(&table->runs[index]) != day)
        index++;
    if (index < table->count) *best = table->runs[index];
    return index < table->count;
}

static bool is_match_that_was_left(const Summary *run) {
    return *run->result.detail && !run->result.over;
}

static void drop_matches_that_were_left(Ranking *table) {
    int kept = 0;
    for (int i = 0; i < table->count; i++)
        if (!is_match_that_was_left(&table->runs[i])) table->runs[kept++] = table->runs[i];
    table->count = kept;
}

bool records_best(Records *records, const TableKey *key, int day, Summary *best) {
    Ranking table = read_table(records, key, day ? 0 : 1, day);
    if (!day && table.count > 0 && is_match_that_was_left(table.runs)) {
        ranking_free(&table); /* only its first file has been checked */
        table = read_table(records, key, RECORDS_KEPT, 0);
    }
    drop_matches_that_were_left(&table);
    bool found = find_best(&table, day, best);
    ranking_free(&table);
    return found;
}

bool records_remember(Records *records, const TableKey *key, int day, Summary *best) {
    const Ranking *table = known_table(records, key, day);
    return table && find_best(table, day, best);
}

bool records_recall(Records *records, const TableKey *key, int day, Summary *best) {
    forget_table(records);
    return records_remember(records, key, day, best);
}

static bool find_file(Records *records, FileName name, const char *if_missing, Path *path,
                      Message *why) {
    os_work_settle(&records->worker);
    return data_file_path(name, path, why) &&
           (os_exists(path->text) || refuse(why, "%s", if_missing));
}

bool records_path(Records *records, const Summary *record, Path *path, Message *why) {
    return find_file(records, record_name(record), "that record is not on the disk", path, why);
}

bool records_last_path(Records *records, Path *path, Message *why) {
    return find_file(records, (FileName){LAST_RUN_NAME}, "no run has been saved yet", path, why);
}

static bool erase_unless_newer(void *context, const char *name, const char *path, Message *why) {
    (void)context, (void)name;
    Ends ends;
    ends_read(&ends, path, &(Message){{0}});
    return ends.format > REPLAY_FORMAT || os_remove(path, why);
}

bool records_erase(Records *records, const TableKey *key, Message *why) {
    os_work_settle(&records->worker);
    forget_table(records);
    int count = 0;
    for (int i = 0; i < records->recent_count; i++)
        if (!is_same_table(&records->recent[i].table, key))
            records->recent[count++] = records->recent[i];
    records->recent_count = count;

    bool erased =
        os_list(FOLDER_DATA, table_records_pattern(key, 0).text, erase_unless_newer, NULL, why);
    return history_erase(key, why) && erased;
}

void records_open(Records *records) {
    records->files.checks_later = records->reads_ahead = true;
    data_files_migrate();
}

bool records_work(Records *records) {
    return os_work_step(&records->worker) || os_work_step(&records->files.checker);
}

bool records_close(Records *records, Message *why) {
    bool saved = save_queue_close(records, why);
    forget_table(records);
    file_list_free(&records->ahead);
    record_files_free(&records->files);
    *records = (Records){0};
    return saved;
}
