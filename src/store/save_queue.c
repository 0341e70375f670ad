#include "save_queue.h"

#include "dino/history.h"
#include "dino/progress.h"
#include "ranking.h"
#include "record_files.h"
#include "replay_parts.h"

#include <stdlib.h>

typedef struct Save {
    struct Save *next;
    Records *records;
    SaveSteps left;
    Summary run;
    Replay replay; /* until the first try has turned it into `text` */
    ReplayWriting writing;
    Bytes text;      /* empty if that cannot be done, */
    Message no_text; /* for this reason */
    Progress progress;
    bool tried;
} Save;

static bool write_replay(const Save *save, FileName name, Message *why) {
    if (!save->text.data) return refuse(why, "%s", save->no_text.text);
    return data_file_write(name, &save->text, why);
}

/* For a run outside the best ten: it stays only as the best of its day. */
static bool is_displaced(Ranking *table, RecordFiles *files, const Summary *run) {
    if (!record_day(run)) return true;
    for (const Summary *better = table->runs; better < run; better++)
        if (better->seed == run->seed && record_day(better) &&
            ranking_is_whole(table, files, better))
            return true;
    return false;
}

/* A damaged record displaces nothing, so nothing goes before the better ones are read in full. */
static bool prune(const Save *save, Message *why) {
    RecordFiles *files = &save->records->worker_files;
    Ranking table = {0};
    bool good = ranking_gather(&table, files, table_records_pattern(&save->run.table, 0), why);
    if (table.count > RECORDS_KEPT)
        ranking_check(&table, files, RECORDS_KEPT, record_day(&save->run));
    for (int i = RECORDS_KEPT; good && i < table.count; i++)
        if (is_displaced(&table, files, &table.runs[i]))
            good = data_file_remove(record_name(&table.runs[i]), why);
    ranking_free(&table);
    return good;
}

/* Another window may have erased records, or a long one may be damaged. */
static bool ranks_after_all(const Save *save) {
    Ranking table = {0};
    const Summary *run = &save->run;
    ranking_gather(&table, &save->records->worker_files, table_records_pattern(&run->table, 0),
                   &(Message){{0}});
    ranking_check(&table, &save->records->worker_files, RECORDS_KEPT, record_day(run));
    bool ranks = placing_is_kept(ranking_place(&table, run));
    ranking_free(&table);
    return ranks;
}

/* Does what it can, and crosses that off. A line of history may fit where a replay does not. */
static bool try_steps(Save *save, Message *why) {
    SaveSteps *left = &save->left;
    bool again = save->tried;
    save->tried = true;
    if (!again && left->only_if_it_ranks && !ranks_after_all(save)) {
        *left->write.text = '\0';
        left->prune = false;
    }
    if (*left->write.text && write_replay(save, left->write, why)) *left->write.text = '\0';
    bool written = !*left->write.text;
    if (left->prune && written) left->prune = !prune(save, why);
    if (left->last_run && written)
        left->last_run = !write_replay(save, (FileName){LAST_RUN_NAME}, why);
    if (left->history)
        left->history = !history_append(&save->run, save->records->launch_id, again, why);
    if (left->progress) left->progress = !progress_write(&save->progress, why);
    return written && !left->prune && !left->last_run && !left->history && !left->progress &&
           (!*left->mark.text || data_file_write(left->mark, &(Bytes){0}, why)) &&
           (!*left->remove.text || data_file_remove(left->remove, why));
}

static void save_free(Save *save) {
    progress_free(&save->progress);
    free(save->text.data);
    free(save);
}

/* One that fails goes to the end of the list, so that it holds up no other. */
static bool try_or_keep(Save *save, Message *why) {
    if (try_steps(save, why)) {
        save_free(save);
        return true;
    }
    Save **end = &save->records->unsaved;
    while (*end)
        end = &(*end)->next;
    save->next = NULL;
    *end = save;
    return false;
}

static bool write_text(void *data) {
    Save *save = data;
    return save && save->replay.setup.game && replay_writing_step(&save->writing, &save->replay);
}

static bool try_new(void *data, Message *why) {
    Save *save = data;
    if (!save) return refuse(why, "there is not enough memory to save the run");
    if (save->replay.setup.game)
        replay_writing_take(&save->writing, &save->replay, &save->text, &save->no_text);
    replay_free(&save->replay);
    for (Save *older = save->records->unsaved; older && save->left.last_run; older = older->next)
        older->left.last_run = false;
    for (Save *older = save->records->unsaved; older && save->left.progress; older = older->next) {
        older->left.progress = false; /* the new one holds all of it */
        progress_free(&older->progress);
    }
    return try_or_keep(save, why);
}

static bool try_oldest(Records *records, Message *why) {
    Save *save = records->unsaved;
    records->unsaved = save->next;
    return try_or_keep(save, why);
}

/* The player has been told already, so this reports no failure. */
static bool try_until_one_fails(void *data, Message *why) {
    Records *records = data;
    while (records->unsaved && try_oldest(records, why)) {
    }
    return true;
}

uint64_t records_launch_id(Records *records) {
    if (!records->launch_id) records->launch_id = os_random() | 1;
    return records->launch_id;
}

static Save *save_new(Records *records, SaveSteps steps) {
    records_launch_id(records); /* before the worker reads it */
    Save *save = calloc(1, sizeof *save);
    if (save) *save = (Save){.records = records, .left = steps};
    return save;
}

void progress_queue(Records *records, const Progress *progress) {
    Save *save = save_new(records, (SaveSteps){.progress = true});
    if (save && !progress_merge(&save->progress, progress, &save->no_text)) {
        save_free(save);
        save = NULL;
    }
    os_work_in_steps(&records->worker, write_text, try_new, save);
}

void save_queue_catch_up(Records *records) {
    if (os_work_is_busy(&records->worker)) return;
    records->writes_saved_game = false;
    records->leaving_count = 0;
}

void save_queue_add(Records *records, const Replay *replay, SaveSteps steps) {
    save_queue_catch_up(records);
    if (*steps.remove.text && records->leaving_count < RECORDS_LEAVING)
        records->leaving[records->leaving_count++] = steps.remove;
    Save *save = save_new(records, steps);
    if (save && replay) {
        save->run = replay_summary(replay);
        replay_share(&save->replay, replay, &save->no_text);
    }
    os_work_in_steps(&records->worker, write_text, try_new, save);
}

bool records_poll(Records *records, Message *why) {
    return os_work_poll(&records->worker, why);
}

void records_retry(Records *records) {
    if (!os_work_is_busy(&records->worker) && records->unsaved)
        os_work_in_steps(&records->worker, NULL, try_until_one_fails, records);
}

bool records_flush(Records *records, Message *why) {
    os_work_wait(&records->worker, why);
    int count = 0;
    for (const Save *save = records->unsaved; save; save = save->next)
        count++;
    for (; count > 0 && records->unsaved; count--)
        try_oldest(records, why);
    return !records->unsaved;
}

bool save_queue_close(Records *records, Message *why) {
    bool saved = records_flush(records, why);
    for (Save *save = records->unsaved, *next = NULL; save; save = next) {
        next = save->next;
        save_free(save);
    }
    record_files_free(&records->worker_files);
    return saved;
}
