/* A line is "FORMAT DATE MS SCORE ." Each states its format, since two versions may add to one
 * file, and the final dot shows that it is whole. */
#include "dino/history.h"

#include "array.h"
#include "dino/words.h"
#include "places.h"
#include "replay_parts.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_DIGITS = 18 };

bool history_append(const Summary *run, Message *why) {
    char line[96];
    snprintf(line, sizeof line, "%d %" PRId64 " %" PRId64 " %" PRId64 " .\n", HISTORY_FORMAT,
             run->date_s, run->result.ms, run->result.score);
    Path path;
    return os_make_folder(FOLDER_DATA, why) && place_path(history_name(&run->table), &path, why) &&
           os_append_line(path.text, line, why);
}

/* A whole number and the space after it. The text has no NUL for strtoll() to stop at. */
static bool take_number(const char **at, const char *end, int64_t *value) {
    bool negative = *at < end && **at == '-';
    const char *first = *at + negative, *digit = first;
    for (*value = 0; digit < end && digit - first < MAX_DIGITS && isdigit((unsigned char)*digit);
         digit++)
        *value = *value * 10 + (*digit - '0');
    if (digit == first || digit == end || *digit != ' ') return false;
    if (negative) *value = -*value;
    *at = digit + 1;
    return true;
}

static bool parse_line(const char *at, const char *end, PastRun *run) {
    int64_t format = 0;
    return take_number(&at, end, &format) && format == HISTORY_FORMAT &&
           take_number(&at, end, &run->date_s) && take_number(&at, end, &run->ms) &&
           take_number(&at, end, &run->score) && end - at == 1 && *at == '.' &&
           run->date_s == clamp(run->date_s, 0, DATE_MAX_S) &&
           run->ms == clamp(run->ms, 0, RUN_MAX_MS);
}

bool history_parse(History *history, const char *text, size_t size, Message *why) {
    *history = (History){0};
    int capacity = 0;
    const char *end = text + size;
    text += bom_length(text, size);
    while (text < end) {
        const char *line = text, *line_end = memchr(line, '\n', (size_t)(end - line));
        text = line_end ? line_end + 1 : end;
        line_end = line_end ? line_end : end;
        if (line_end > line && line_end[-1] == '\r') line_end--;

        PastRun run;
        if (!parse_line(line, line_end, &run))
            history->skipped += line_end > line;
        else if (array_reserve(&history->runs, &capacity, history->count + 1, sizeof run))
            history->runs[history->count++] = run;
        else
            return refuse(why, "out of memory");
    }
    return true;
}

bool history_read(History *history, const TableKey *key, Message *why) {
    *history = (History){0};
    Path path;
    Bytes bytes;
    if (!place_path(history_name(key), &path, why)) return false;
    if (!os_exists(path.text)) return true;
    if (!os_read(path.text, HISTORY_MAX_SIZE, &bytes, why)) return false;
    bool good = history_parse(history, bytes.data, bytes.size, why);
    free(bytes.data);
    return good;
}

void history_free(History *history) {
    free(history->runs);
    *history = (History){0};
}
