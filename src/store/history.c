/* A line is "FORMAT DATE MS SCORE ." Each states its format, since two versions may add to one
 * file, and the final dot shows that it is whole. */
#include "dino/history.h"

#include "array.h"
#include "data_files.h"
#include "dino/words.h"
#include "replay_parts.h"

#include <inttypes.h>
#include <string.h>

#define SCORE_MAX INT64_C(999999999999999999)

static bool holds_line(const char *path, const char *line) {
    Bytes bytes;
    bool holds =
        os_read(path, HISTORY_MAX_SIZE, &bytes, &(Message){{0}}) && strstr(bytes.data, line);
    free(bytes.data);
    return holds;
}

static bool note_line_count(void *most, const char *name, const char *path, Message *why) {
    (void)path, (void)why;
    *(long *)most = (long)max_of(*(long *)most, strtol(strrchr(name, '-') + 1, NULL, 10));
    return true;
}

/* The file gets a new name with each line, so that an earlier copy can never replace it. */
bool history_append(const Summary *run, uint64_t launch_id, bool again, Message *why) {
    Message line = message("%d %" PRId64 " %" PRId64 " %" PRId64 " .", HISTORY_FORMAT, run->date_s,
                           run->result.ms, run->result.score);
    long lines = 0;
    Path path, longer;
    return os_make_folder(FOLDER_DATA, why) &&
           os_list(FOLDER_DATA, launch_history_pattern(&run->table, launch_id).text,
                   note_line_count, &lines, why) &&
           data_file_path(history_name(&run->table, launch_id, lines), &path, why) &&
           data_file_path(history_name(&run->table, launch_id, lines + 1), &longer, why) &&
           ((again && holds_line(path.text, line.text)) ||
            os_append_line(path.text, line.text, why)) &&
           os_rename(path.text, longer.text, why);
}

static void skip_blanks(Line *rest) {
    while (rest->start < rest->end && (*rest->start == ' ' || *rest->start == '\t'))
        rest->start++;
}

/* A whole number, and the blanks that must follow it. */
static bool take_field(Line *rest, int64_t low, int64_t high, int64_t *value) {
    if (!integer_take(rest, low, high, value)) return false;
    const char *after = rest->start;
    skip_blanks(rest);
    return rest->start > after;
}

static bool parse_line(Line rest, PastRun *run) {
    bool whole = take_field(&rest, HISTORY_FORMAT, HISTORY_FORMAT, &(int64_t){0}) &&
                 take_field(&rest, 0, DATE_MAX_S, &run->date_s) &&
                 take_field(&rest, 0, RUN_MAX_MS, &run->ms) &&
                 take_field(&rest, -SCORE_MAX, SCORE_MAX, &run->score) && rest.start < rest.end &&
                 *rest.start++ == '.';
    skip_blanks(&rest);
    return whole && rest.start == rest.end;
}

static bool erase_unless_newer(void *context, const char *name, const char *path, Message *why) {
    (void)context, (void)name;
    FileEnds file;
    if (!os_read_ends(path, &file, why)) file.head_size = 0;
    Line first = {file.head + bom_length(file.head, (size_t)file.head_size),
                  file.head + file.head_size};
    skip_blanks(&first);
    return take_field(&first, HISTORY_FORMAT + 1, INT32_MAX, &(int64_t){0}) || os_remove(path, why);
}

bool history_erase(const TableKey *key, Message *why) {
    return os_list(FOLDER_DATA, history_pattern(key).text, erase_unless_newer, NULL, why);
}

bool history_parse(History *history, const char *text, size_t size, Message *why) {
    Lines lines = {.at = text + bom_length(text, size), .end = text + size};
    while (lines.at < lines.end) {
        Line line = line_take(&lines);
        PastRun run = {0};
        skip_blanks(&line);
        if (!parse_line(line, &run))
            history->skipped += line.end > line.start;
        else if (array_reserve(&history->runs, &history->capacity, history->count + 1, sizeof run))
            history->runs[history->count++] = run;
        else
            return refuse(why, "out of memory");
    }
    return true;
}

static bool read_file(void *context, const char *name, const char *path, Message *why) {
    HistoryReading *reading = context;
    History *history = &reading->history;
    int first = history->count;
    Bytes bytes = {0};
    if (reading->size > HISTORY_MAX_SIZE) return true;
    bool good = os_read(path, HISTORY_MAX_SIZE, &bytes, why) &&
                history_parse(history, bytes.data, bytes.size, why);
    reading->size += bytes.size;
    free(bytes.data);
    const char *rest = name + reading->prefix_length;
    uint64_t launch_id = *rest == '-' ? strtoull(rest + 1, NULL, 16) : 0;
    for (PastRun *run = history->runs + first; first++ < history->count; run++) {
        run->launch_id = launch_id;
        run->file = reading->file_count;
    }
    reading->file_count++;
    return good || !os_exists(path); /* another window has just renamed it */
}

/* 0 for one run that stands in two files, as it does in a file and its copy. */
static int compare_lines(const PastRun *a, const PastRun *b) {
    RETURN_IF_DIFFERENT(a->date_s, b->date_s);
    RETURN_IF_DIFFERENT(a->launch_id, b->launch_id);
    RETURN_IF_DIFFERENT(a->ms, b->ms);
    RETURN_IF_DIFFERENT(a->score, b->score);
    return 0;
}

static int compare_runs(const void *first, const void *second) {
    const PastRun *a = first, *b = second;
    int order = compare_lines(a, b);
    return order != 0 ? order : a->file - b->file;
}

static void merge_files(History *history) {
    PastRun *runs = history->runs;
    qsort(runs, (size_t)history->count, sizeof *runs, compare_runs);
    int kept = 1;
    for (int i = 1; i < history->count; i++)
        if (runs[i].file == runs[kept - 1].file || compare_lines(&runs[i], &runs[kept - 1]) != 0)
            runs[kept++] = runs[i];
    history->count = kept;
}

bool history_reading_start(HistoryReading *reading, const TableKey *key, Message *why) {
    FileName pattern = history_pattern(key);
    history_reading_free(reading);
    reading->prefix_length = strcspn(pattern.text, "*");
    return file_list_add(&reading->files, pattern, why);
}

Work history_reading_step(HistoryReading *reading, Message *why) {
    if (file_list_is_visited(&reading->files)) {
        if (reading->file_count > 1 && reading->history.count > 0) merge_files(&reading->history);
        *why = reading->failure;
        return *why->text ? WORK_FAILED : WORK_DONE;
    }
    if (!file_list_visit_some(&reading->files, read_file, reading, why)) reading->failure = *why;
    if (reading->size <= HISTORY_MAX_SIZE) return WORK_LEFT;
    history_free(&reading->history);
    refuse(why, "this table's history is larger than the limit of %d MiB", HISTORY_MAX_SIZE >> 20);
    return WORK_FAILED;
}

void history_reading_free(HistoryReading *reading) {
    history_free(&reading->history);
    file_list_free(&reading->files);
    *reading = (HistoryReading){0};
}

void history_free(History *history) {
    free(history->runs);
    *history = (History){0};
}
