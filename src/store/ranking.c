#include "ranking.h"

#include "array.h"

#include <string.h>

#define RETURN_IF_DIFFERENT(a, b) \
    if ((a) != (b)) return (a) < (b) ? -1 : 1

/* By table, then best first. Of equal scores the earlier stands. No two runs tie, so windows that
 * prune at once agree on what goes. */
static int compare_runs(const void *first, const void *second) {
    const Summary *a = first, *b = second;
    RETURN_IF_DIFFERENT(table_hash(&a->table), table_hash(&b->table));
    RETURN_IF_DIFFERENT(b->result.score, a->result.score);
    RETURN_IF_DIFFERENT(a->date_s, b->date_s);
    RETURN_IF_DIFFERENT(summary_seal(a), summary_seal(b));
    return 0;
}

static bool make_room(Ranking *ranking) {
    bool room =
        array_reserve(&ranking->runs, &ranking->capacity, ranking->count + 1, sizeof(Summary));
    ranking->out_of_memory |= !room;
    return room;
}

static void note_damage(Ranking *ranking, const Message *why) {
    if (array_reserve(&ranking->damaged, &ranking->damaged_capacity, ranking->damaged_count + 1,
                      sizeof(Message)))
        ranking->damaged[ranking->damaged_count++] = *why;
}

static void gather_file(void *context, const char *name) {
    Ranking *ranking = context;
    const char *suffix = strrchr(name, '.');
    Path path;
    Message why;
    Summary run;
    if (!suffix || strcmp(suffix, REPLAY_SUFFIX) != 0 || !os_path(FOLDER_DATA, name, &path, &why))
        return;
    if (!summary_read(&run, path.text, &why)) {
        /* Another window may have pruned it since it was listed. */
        if (os_exists(path.text)) note_damage(ranking, &why);
    } else if (strcmp(record_name(&run).text, name) != 0) {
        refuse(&why, "%s: the file was renamed or copied, so it does not count", path.text);
        note_damage(ranking, &why);
    } else if (make_room(ranking)) {
        ranking->runs[ranking->count++] = run;
    }
}

bool ranking_gather(Ranking *ranking, FileName prefix, Message *why) {
    if (!os_list(FOLDER_DATA, prefix.text, gather_file, ranking, why)) return false;
    if (ranking->count) qsort(ranking->runs, (size_t)ranking->count, sizeof(Summary), compare_runs);
    return !ranking->out_of_memory || refuse(why, "out of memory");
}

int ranking_add(Ranking *ranking, const Summary *run) {
    int index = 0;
    for (; index < ranking->count; index++) {
        int order = compare_runs(&ranking->runs[index], run);
        if (order == 0) return index;
        if (order > 0) break;
    }
    if (!make_room(ranking)) return -1;
    Summary *place = &ranking->runs[index];
    memmove(place + 1, place, (size_t)(ranking->count++ - index) * sizeof *place);
    *place = *run;
    return index;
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

bool is_best_of_day(const Summary *runs, int index) {
    if (!record_day(&runs[index])) return false;
    for (int i = 0; i < index; i++)
        if (runs[i].seed == runs[index].seed && record_day(&runs[i])) return false;
    return true;
}
