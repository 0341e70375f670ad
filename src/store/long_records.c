#include "long_records.h"

#include "replay_parts.h"

#include <stdatomic.h>
#include <stdlib.h>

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

bool long_record_check(RecordFiles *files, uint64_t stamp, const Path *path, Message *why) {
    for (const Check *check = files->checks; check; check = check->next)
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
    *check = (Check){files->checks, stamp, .reader = reader};
    files->checks = check;
    os_work_in_steps(&files->checker, read_on, give_verdict, check);
    return true;
}

void long_records_free(RecordFiles *files) {
    for (Check *check = files->checks; check; check = check->next)
        check->is_called_off = true;
    os_work_wait(&files->checker, &(Message){{0}});
    for (Check *check = files->checks, *next = NULL; check; check = next) {
        next = check->next;
        free(check);
    }
}
