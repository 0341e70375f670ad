/* Filing a finished run, and finding the best ones. */
#include "dino/records.h"

#include "ranking.h"
#include "replay_parts.h"
#include "save_queue.h"

/* A table as this window knows it: what is whole on the disk, and what is on its way there. */
static Ranking known_table(Records *records, const TableKey *key, int count, int day) {
    bool all_saved = !os_work_is_busy(&records->worker) && !records->unsaved;
    if (all_saved) records->recent_count = 0;
    Ranking table = {0};
    Message why;
    ranking_gather(&table, table_records_pattern(key), &why);
    ranking_check(&table, &records->whole, count, day);
    for (int i = 0; i < records->recent_count; i++)
        if (table_hash(&records->recent[i].table) == table_hash(key))
            ranking_add(&table, &records->recent[i]);
    return table;
}

static void remember(Records *records, const Summary *run) {
    records->recent_count = (int)min_of(records->recent_count + 1, RECORDS_RECENT);
    for (int i = records->recent_count - 1; i > 0; i--)
        records->recent[i] = records->recent[i - 1];
    records->recent[0] = *run;
}

static Placing place(Records *records, const Summary *run) {
    Ranking table = known_table(records, &run->table, RECORDS_KEPT, record_day(run));
    int index = ranking_add(&table, run);
    Placing placing = {.rank = index < RECORDS_KEPT ? index + 1 : 0,
                       .best_of_day = index >= 0 && is_best_of_day(table.runs, index)};
    ranking_free(&table);
    return placing;
}

Placing records_finish(Records *records, const Replay *replay, const FileName *saved_game) {
    if (replay->result.ms == 0 && saved_game)
        save_queue_add(records, NULL, (SaveSteps){.remove = *saved_game});
    if (replay->result.ms == 0) return (Placing){0};
    Summary run = replay_summary(replay);
    bool counts = !run.bot && !run.table.mode->unranked;
    Placing placing = counts && !replay->lost_ms ? place(records, &run) : (Placing){0};
    SaveSteps steps = {.last_run = true, .history = counts};
    if (placing.rank > 0 || placing.best_of_day) {
        remember(records, &run);
        steps.write = record_name(&run);
        steps.prune = true;
    }
    if (saved_game) steps.remove = *saved_game;
    save_queue_add(records, replay, steps);
    return placing;
}

bool records_best(Records *records, const TableKey *key, int day, Summary *best) {
    Ranking table = known_table(records, key, 1, day);
    int index = 0;
    while (index < table.count && day && record_day(&table.runs[index]) != day)
        index++;
    bool found = index < table.count;
    if (found) *best = table.runs[index];
    ranking_free(&table);
    return found;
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
    int count = 0;
    for (int i = 0; i < records->recent_count; i++)
        if (table_hash(&records->recent[i].table) != table_hash(key))
            records->recent[count++] = records->recent[i];
    records->recent_count = count;

    bool erased =
        os_list(FOLDER_DATA, table_records_pattern(key).text, erase_unless_newer, NULL, why);
    return os_list(FOLDER_DATA, history_pattern(key).text, erase_unless_newer, NULL, why) && erased;
}
