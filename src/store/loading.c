/* Reads what someone has named as a run, whether a replay or a code. */
#include "dino/run_code.h"

#include "replay_parts.h"
#include "run_code/code_reading.h"

#include <stdlib.h>
#include <string.h>

struct Loading {
    Path path; /* empty for a code that is in no file */
    Bytes file;
    Replay replay;
    bool is_code;
    ReplayReading text;
    CodeReading code;
};

void loading_free(Loading *loading) {
    if (!loading) return;
    replay_free(&loading->replay);
    free(loading->file.data);
    free(loading);
}

static Loading *loading_new(Message *why) {
    Loading *loading = calloc(1, sizeof *loading);
    if (!loading) refuse(why, "out of memory");
    return loading;
}

static Loading *keep_if(bool good, Loading *loading) {
    if (!good) loading_free(loading);
    return good ? loading : NULL;
}

static bool name_the_file(const Loading *loading, Message *why) {
    return *loading->path.text && refuse(why, "%s: %s", loading->path.text, why->text);
}

static bool start_code(Loading *loading, const char *text, size_t size, Message *why) {
    loading->is_code = true;
    return code_reading_start(&loading->code, &loading->replay, text, size, why) ||
           name_the_file(loading, why);
}

Loading *loading_begin_code(const char *text, size_t size, Message *why) {
    Loading *loading = loading_new(why);
    return keep_if(loading && start_code(loading, text, size, why), loading);
}

/* A replay may have a code in its mail signature, and stays a replay even if it is damaged. */
static bool start_either(Loading *loading, const char *path, Message *why) {
    const Bytes *file = &loading->file;
    strncat(loading->path.text, path, sizeof loading->path.text - 1);
    if (replay_reading_start(&loading->text, &loading->replay, loading->path.text, file->data,
                             file->size, why))
        return true;
    return !strstr(file->data, "[replay]") && run_code_is_in(file->data, file->size) &&
           start_code(loading, file->data, file->size, why);
}

Loading *loading_begin(const char *path_or_code, Message *why) {
    Loading *loading = loading_new(why);
    if (!loading) return NULL;
    if (os_read(path_or_code, REPLAY_MAX_SIZE, &loading->file, why))
        return keep_if(start_either(loading, path_or_code, why), loading);
    size_t size = strlen(path_or_code);
    return keep_if(run_code_is_in(path_or_code, size) &&
                       start_code(loading, path_or_code, size, why),
                   loading);
}

Work loading_step(Loading *loading, Replay *replay, Message *why) {
    Work work = loading->is_code ? code_reading_step(&loading->code, why)
                                 : replay_reading_step(&loading->text, why);
    if (work == WORK_FAILED && loading->is_code) name_the_file(loading, why);
    if (work != WORK_DONE) return work;
    replay_free(replay);
    *replay = loading->replay;
    loading->replay = (Replay){0};
    return WORK_DONE;
}

int loading_percent(const Loading *loading) {
    if (loading->is_code)
        return (int)(100 * loading->code.playback.run.ms / max_of(loading->replay.result.ms, 1));
    const char *at = loading->text.place.lines.at;
    return at ? (int)(INT64_C(100) * (at - loading->file.data) / (int64_t)loading->file.size) : 0;
}

const Run *loading_end_of_code(const Loading *loading) {
    return loading->is_code ? &loading->code.playback.run : NULL;
}

bool loading_finish(Loading *loading, Replay *replay, Message *why) {
    Work work = loading ? WORK_LEFT : WORK_FAILED;
    while (work == WORK_LEFT)
        work = loading_step(loading, replay, why);
    return work == WORK_DONE;
}

static bool finish_and_free(Loading *loading, Replay *replay, Message *why) {
    bool good = loading_finish(loading, replay, why);
    loading_free(loading);
    return good;
}

bool run_code_read(Replay *replay, const char *text, size_t size, Message *why) {
    return finish_and_free(loading_begin_code(text, size, why), replay, why);
}

bool replay_load(Replay *replay, const char *path_or_code, Message *why) {
    return finish_and_free(loading_begin(path_or_code, why), replay, why);
}
