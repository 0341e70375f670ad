#include "whole_files.h"

#include "array.h"
#include "replay_parts.h"

#include <stdatomic.h>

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
    uint64_t stamp = os_stamp(path->text);
    if (whole->checks_later && stamp && is_long(record))
        return check_later(whole, stamp, path, why);
    for (int i = 0; i < whole->count; i++)
        if (whole->stamps[i] == stamp) return true;
    if (!summary_read_whole(&(Summary){0}, path->text, why)) return false;
    if (array_reserve(&whole->stamps, &whole->capacity, whole->count + 1, sizeof stamp))
        whole->stamps[whole->count++] = stamp;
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
    free(whole->stamps);
    *whole = (WholeFiles){0};
}
