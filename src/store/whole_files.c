#include "whole_files.h"

#include "replay_parts.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct SeenFile {
    uint64_t stamp; /* 0 in a free place */
    Summary summary;
    bool is_whole; /* it has been read to its end */
} SeenFile;

/* With the path in it, since a system need not give two files different stamps. */
static uint64_t stamp_of(const char *path) {
    uint64_t stamp = os_stamp(path);
    return stamp ? hash_add_word(stamp, path) | 1 : 0;
}

static SeenFile *place_for(const WholeFiles *whole, uint64_t stamp) {
    int index = (int)((stamp >> 1) % (uint64_t)whole->capacity);
    while (whole->seen[index].stamp && whole->seen[index].stamp != stamp)
        index = (index + 1) % whole->capacity;
    return &whole->seen[index];
}

static SeenFile *find_seen(const WholeFiles *whole, uint64_t stamp) {
    SeenFile *place = whole->count > 0 ? place_for(whole, stamp) : NULL;
    return place && place->stamp ? place : NULL;
}

static bool grow(WholeFiles *whole) {
    int old_capacity = whole->capacity, capacity = (int)max_of(4 * old_capacity, 32);
    SeenFile *old = whole->seen, *seen = calloc((size_t)capacity, sizeof *seen);
    if (!seen) return false;
    whole->seen = seen;
    whole->capacity = capacity;
    for (int i = 0; i < old_capacity; i++)
        if (old[i].stamp) *place_for(whole, old[i].stamp) = old[i];
    free(old);
    return true;
}

bool whole_files_summary(WholeFiles *whole, Summary *summary, const char *path, Message *why) {
    uint64_t stamp = stamp_of(path);
    const SeenFile *seen = find_seen(whole, stamp);
    if (seen) *summary = seen->summary;
    if (seen || !summary_read(summary, path, why)) return seen != NULL;
    if (!stamp || (2 * whole->count >= whole->capacity && !grow(whole))) return true;
    *place_for(whole, stamp) = (SeenFile){stamp, .summary = *summary};
    whole->count++;
    return true;
}

/* A long file, which the checker reads. */
typedef struct Check {
    struct Check *next;
    uint64_t stamp;
    atomic_bool is_damaged, is_called_off;
    Message damage;
    struct Reader *reader; /* the checker's own */
} Check;

typedef struct Reader {
    Path path;
    Bytes file;
    Replay replay;
    ReplayReading reading;
    Work work;
} Reader;

/* Its file takes more than a millisecond or so to read. */
static bool is_long(const Summary *record) {
    return record->result.ms > (record->table.game->has_pointer ? 1 : 30) * 60 * THOUSAND;
}

static bool read_on(void *data) {
    Check *check = data;
    Reader *reader = check->reader;
    const char *path = reader->path.text;
    if (check->is_called_off) return false;
    if (reader->file.data)
        reader->work = replay_reading_step(&reader->reading, &check->damage);
    else if (!os_read(path, REPLAY_MAX_SIZE, &reader->file, &check->damage) ||
             !replay_reading_start(&reader->reading, &reader->replay, path, reader->file.data,
                                   reader->file.size, &check->damage))
        reader->work = WORK_FAILED;
    return reader->work == WORK_LEFT;
}

static bool give_verdict(void *data, Message *why) {
    (void)why;
    Check *check = data;
    Reader *reader = check->reader;
    check->is_damaged = reader->work == WORK_FAILED ||
                        !replay_is_unedited(&reader->replay, reader->path.text, &check->damage);
    replay_free(&reader->replay);
    free(reader->file.data);
    free(reader);
    return true;
}

static bool check_later(WholeFiles *whole, uint64_t stamp, const Path *path, Message *why) {
    for (const Check *check = whole->checks; check; check = check->next)
        if (check->stamp == stamp)
            return !check->is_damaged || refuse(why, "%s", check->damage.text);
    Check *check = malloc(sizeof *check);
    Reader *reader = malloc(sizeof *reader);
    if (!check || !reader) {
        free(check);
        free(reader);
        return true;
    }
    *reader = (Reader){.path = *path, .work = WORK_LEFT};
    *check = (Check){whole->checks, stamp, .reader = reader};
    whole->checks = check;
    os_work_in_steps(&whole->checker, read_on, give_verdict, check);
    return true;
}

bool whole_files_check(WholeFiles *whole, const Summary *record, const Path *path, Message *why) {
    uint64_t stamp = stamp_of(path->text);
    if (whole->checks_later && stamp && is_long(record))
        return check_later(whole, stamp, path, why);
    SeenFile *seen = find_seen(whole, stamp);
    if (seen && seen->is_whole) return true;
    if (!summary_read_whole(&(Summary){0}, path->text, why)) return false;
    if (seen) seen->is_whole = true;
    return true;
}

void whole_files_free(WholeFiles *whole) {
    for (Check *check = whole->checks; check; check = check->next)
        check->is_called_off = true;
    os_work_wait(&whole->checker, &(Message){{0}});
    for (Check *check = whole->checks, *next = NULL; check; check = next) {
        next = check->next;
        free(check);
    }
    free(whole->seen);
    *whole = (WholeFiles){0};
}
