/* Filing a finished run, and finding the best ones. */
#include "dino/records.h"

#include "ranking.h"
#include "save_job.h"

#include "dino/history.h"

#include <stdlib.h>

static bool sets_records(const Summary *run) {
    return !run->bot && !run->table.mode->unranked;
}

static bool is_kept(const Ranking *table, int index) {
    return index < RECORDS_KEPT || is_best_of_day(table->runs, index);
}

/* A table as this window knows it: what can be read, and what it has set itself. */
static Ranking known_table(const Records *records, const TableKey *key) {
    Ranking table = {0};
    Message why;
    ranking_gather(&table, table_prefix(key), &why);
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

/* On the worker */

static bool is_whole(const Summary *record) {
    Path path;
    Message why;
    Replay replay = {0};
    bool whole = place_path(record_name(record), &path, &why) &&
                 replay_read(&replay, path.text, &why) && !replay.edited;
    replay_free(&replay);
    return whole;
}

/* A record that is damaged between its ends must displace nothing. So before a run is turned away
 * or removed, the ten best and the day's best are read in full, and the damaged ones passed over.
 */
static void leave_out_damaged(Ranking *table, const Summary *run) {
    int count = 0;
    for (int i = 0; i < table->count; i++) {
        const Summary *other = &table->runs[i];
        bool may_displace = count < RECORDS_KEPT || other->seed == run->seed;
        if (!may_displace || is_whole(other)) table->runs[count++] = *other;
    }
    table->count = count;
}

/* A daily run goes only if that day's best is whole. */
static bool is_safely_beaten(const Ranking *table, int index) {
    int day = record_day(&table->runs[index]), best = 0;
    while (day && record_day(&table->runs[best]) != day)
        best++;
    return !day || is_whole(&table->runs[best]);
}

/* The new record is on the disk before any old one goes. */
static bool file_in(Ranking *table, const Summary *run, const Bytes *text, Message *why) {
    if (!ranking_gather(table, table_prefix(&run->table), why)) return false;
    if (table->count >= RECORDS_KEPT) leave_out_damaged(table, run);
    int place = ranking_add(table, run);
    if (place < 0) return refuse(why, "out of memory");
    if (!is_kept(table, place)) return true;
    if (!place_write(record_name(run), text, why)) return false;
    for (int i = 0; i < table->count; i++)
        if (!is_kept(table, i) && is_safely_beaten(table, i) &&
            !place_remove(record_name(&table->runs[i]), why))
            return false;
    return true;
}

static bool file_record(const Summary *run, const Bytes *text, Message *why) {
    Ranking table = {0};
    bool good = file_in(&table, run, text, why);
    ranking_free(&table);
    return good;
}

static bool discard_continued_game(const Summary *run, Message *why) {
    FileName name = saved_game_name(run->table.game, run->table.mode);
    Path path;
    Summary saved;
    bool continued = place_path(name, &path, why) && summary_read(&saved, path.text, why) &&
                     saved.seed == run->seed && saved.date_s == run->date_s &&
                     saved.result.ms <= run->result.ms;
    return !continued || place_remove(name, why);
}

/* The most precious goes first, in case the disk fills up or the power fails. */
static bool save_finished(const Replay *replay, Message *why) {
    Summary run = replay_summary(replay);
    Bytes text;
    bool good = replay_format(replay, &text, why) &&
                (!sets_records(&run) || file_record(&run, &text, why)) &&
                place_write((FileName){LAST_RUN_NAME}, &text, why) &&
                discard_continued_game(&run, why);
    free(text.data);
    /* A line may still fit where a replay did not. */
    Message ignored;
    return (!sets_records(&run) || history_append(&run, good ? why : &ignored)) && good;
}

/* On the main thread */

Placing records_finish(Records *records, const Replay *replay) {
    if (replay->result.ms == 0) return (Placing){0};
    Summary run = replay_summary(replay);
    Placing placing = {0};
    if (sets_records(&run) && !replay->lost_ms) {
        Ranking table = known_table(records, &run.table);
        int place = ranking_add(&table, &run);
        if (place >= 0 && is_kept(&table, place)) {
            placing.rank = place < RECORDS_KEPT ? place + 1 : 0;
            placing.best_of_day = is_best_of_day(table.runs, place);
            remember(records, &run);
        }
        ranking_free(&table);
    }
    save_job_start(&records->worker, save_finished, replay);
    return placing;
}

bool records_best(const Records *records, const TableKey *key, int day, Summary *best) {
    Ranking table = known_table(records, key);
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
    return place_path(name, path, why) && (os_exists(path->text) || refuse(why, "%s", if_missing));
}

bool records_path(Records *records, const Summary *record, Path *path, Message *why) {
    return find_file(records, record_name(record), "that record is not on the disk", path, why);
}

bool records_last_path(Records *records, Path *path, Message *why) {
    return find_file(records, (FileName){LAST_RUN_NAME}, "no run has been saved yet", path, why);
}

bool records_erase(Records *records, const TableKey *key, Message *why) {
    os_work_settle(&records->worker);
    int count = 0;
    for (int i = 0; i < records->recent_count; i++)
        if (table_hash(&records->recent[i].table) != table_hash(key))
            records->recent[count++] = records->recent[i];
    records->recent_count = count;

    Ranking table = {0};
    bool good = ranking_gather(&table, table_prefix(key), why);
    for (int i = table.count - 1; good && i >= 0; i--)
        good = place_remove(record_name(&table.runs[i]), why);
    ranking_free(&table);
    return good && place_remove(history_name(key), why);
}
