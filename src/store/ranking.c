#include "ranking.h"

#include "array.h"
#include "record_files.h"

#include <string.h>

/* A quicker answer than their hashes give, for the many runs of one table. */
bool is_same_table(const TableKey *a, const TableKey *b) {
    const Assists *one = &a->assists, *other = &b->assists;
    return a->mode == b->mode && a->rules == b->rules && strcmp(a->division, b->division) == 0 &&
           one->slowdown == other->slowdown && one->sound_cues == other->sound_cues &&
           one->workbench == other->workbench && one->rehearsed == other->rehearsed;
}

/* Of equal scores the earlier stands. No two runs tie, so windows that
 * prune at once agree on what goes. */
int compare_records(const void *first, const void *second) {
    const Summary *a = first, *b = second;
    if (!is_same_table(&a->table, &b->table)) {
        RETURN_IF_DIFFERENT(table_hash(&a->table), table_hash(&b->table));
    }
    RETURN_IF_DIFFERENT(b->result.score, a->result.score);
    RETURN_IF_DIFFERENT(a->date_s, b->date_s);
    RETURN_IF_DIFFERENT(summary_seal(a), summary_seal(b));
    return 0;
}

static bool make_room(Ranking *ranking) {
    return array_reserve(&ranking->runs, &ranking->capacity, ranking->count + 1, sizeof(Summary));
}

static void note_damage(Ranking *ranking, const char *name, const char *path, const Message *why) {
    /* Another window may have pruned it since it was listed. */
    if (os_exists(path) && array_reserve(&ranking->damaged, &ranking->damaged_capacity,
                                         ranking->damaged_count + 1, sizeof(DamagedFile)))
        ranking->damaged[ranking->damaged_count++] = (DamagedFile){message("%s", name), *why};
}

typedef struct Gathering {
    Ranking *ranking;
    RecordFiles *files;
} Gathering;

static bool gather_file(void *context, const char *name, const char *path, Message *why) {
    const Gathering *gathering = context;
    Ranking *ranking = gathering->ranking;
    if (!make_room(ranking)) return refuse(why, "out of memory");
    Summary *run = &ranking->runs[ranking->count];
    Message cause;
    bool counts = record_files_summary(gathering->files, name, path, run, &cause);
    if (!counts) note_damage(ranking, name, path, &cause);
    ranking->count += counts;
    return true;
}

bool ranking_gather(Ranking *ranking, RecordFiles *files, FileName pattern, Message *why) {
    bool good = os_list(FOLDER_DATA, pattern.text, gather_file, &(Gathering){ranking, files}, why);
    if (ranking->count)
        qsort(ranking->runs, (size_t)ranking->count, sizeof(Summary), compare_records);
    return good;
}

bool ranking_is_whole(Ranking *ranking, RecordFiles *files, const Summary *record) {
    FileName name = record_name(record);
    Path path;
    Message why;
    if (!data_file_path(name, &path, &why)) return false;
    if (record_files_check(files, name.text, &path, record, &why)) return true;
    note_damage(ranking, name.text, path.text, &why);
    return false;
}

void ranking_check(Ranking *ranking, RecordFiles *files, int count, int day) {
    int kept = 0;
    for (int i = 0; i < ranking->count; i++) {
        const Summary *run = &ranking->runs[i];
        bool of_day = day && run->seed == (uint64_t)day && record_day(run);
        if ((kept >= count && !of_day) || ranking_is_whole(ranking, files, run))
            ranking->runs[kept++] = *run;
    }
    ranking->count = kept;
}

int ranking_add(Ranking *ranking, const Summary *run) {
    int index = 0;
    for (; index < ranking->count; index++) {
        int order = compare_records(&ranking->runs[index], run);
        if (order == 0) return index;
        if (order > 0) break;
    }
    if (!make_room(ranking)) return -1;
    Summary *place = &ranking->runs[index];
    memmove(place + 1, place, (size_t)(ranking->count++ - index) * sizeof *place);
    *place = *run;
    return index;
}

static bool is_best_of_day(const Summary *runs, int index) {
    if (!record_day(&runs[index])) return false;
    for (int i = 0; i < index; i++)
        if (runs[i].seed == runs[index].seed && record_day(&runs[i])) return false;
    return true;
}

Placing ranking_place(Ranking *ranking, const Summary *run) {
    int index = ranking_add(ranking, run);
    return (Placing){.rank = index < RECORDS_KEPT ? index + 1 : 0,
                     .best_of_day = index >= 0 && is_best_of_day(ranking->runs, index)};
}

void ranking_free(Ranking *ranking) {
    free(ranking->runs);
    free(ranking->damaged);
    *ranking = (Ranking){0};
}

int record_day(const Summary *run) {
    int day = run->table.mode->daily ? os_day_of(run->date_s) : 0;
    return run->seed == (uint64_t)day ? day : 0;
}
