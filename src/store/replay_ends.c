/* Reads the first and the last section of a replay's file, which is all that a table needs. */
#include "replay_parts.h"

#include "dino/words.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_made_of(const char *text, const char *letters) {
    return *text != '\0' && text[strspn(text, letters)] == '\0';
}

bool parse_whole(const char *text, int64_t low, int64_t high, int64_t *value, Message *why) {
    errno = 0;
    *value = strtoll(text, NULL, 10);
    if (is_made_of(text + (*text == '-'), "0123456789") && !errno && *value >= low &&
        *value <= high)
        return true;
    return refuse(why, "'%.40s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                  high);
}

bool parse_hex(const char *text, int digits, uint64_t *value, Message *why) {
    *value = strtoull(text, NULL, 16);
    return ((int)strlen(text) == digits && is_made_of(text, "0123456789abcdefABCDEF")) ||
           refuse(why, "'%.40s' is not %d hexadecimal digits", text, digits);
}

static bool parse_switch(const char *text, bool *on, Message *why) {
    int64_t value = 0;
    bool good = parse_whole(text, 0, 1, &value, why);
    *on = value != 0;
    return good;
}

/* These words are shown on screens and terminals, so they hold only plain characters. */
static bool parse_words(const char *text, char *words, size_t room, Message *why) {
    size_t length = 0;
    while (isprint((unsigned char)text[length]))
        length++;
    if (text[length] != '\0' || length >= room)
        return refuse(why, "expected at most %zu plain characters", room - 1);
    memcpy(words, text, length + 1);
    return true;
}

static bool parse_format(const char *text, Message *why) {
    int64_t format = 0;
    if (!parse_whole(text, 1, INT32_MAX, &format, why)) return false;
    return format <= REPLAY_FORMAT ||
           refuse(why,
                  "the replay is from a newer version: its format is %d, and this one reads %d",
                  (int)format, REPLAY_FORMAT);
}

/* The lines of [replay], in the order in which they must stand. */
/* clang-format off */
typedef enum Field {
    FORMAT, GAME, MODE, SEED, DATE, SCORE, DURATION, OVER, DIVISION, DETAIL,
    BOT, SLOWDOWN, SOUND_CUES, WORKBENCH, RULES, CHECKSUM, SEAL, FIELD_COUNT
} Field;

static const char *const field_names[FIELD_COUNT] = {
    "format", "game", "mode", "seed", "date", "score", "ms", "over", "division", "detail",
    "bot", "slowdown", "sound_cues", "workbench", "rules", "checksum", "seal"
};
/* clang-format on */

static bool parse_field(Ends *ends, Field field, const char *text, Message *why) {
    Summary *summary = &ends->summary;
    TableKey *table = &summary->table;
    Result *result = &summary->result;
    int64_t slowdown = 0;
    switch (field) {
    case FORMAT: return parse_format(text, why);
    case GAME:
        table->game = game_find(text);
        return table->game || refuse(why, "this version has no game '%.40s'", text);
    case MODE:
        table->mode = game_find_mode(table->game, text);
        return table->mode || refuse(why, "this version has no mode '%.40s'", text);
    case SEED: return whole_parse(text, 0, UINT64_MAX, &summary->seed, why);
    case DATE: return parse_whole(text, 0, DATE_MAX_S, &summary->date_s, why);
    case SCORE: return parse_whole(text, INT64_MIN, INT64_MAX, &result->score, why);
    case DURATION: return parse_whole(text, 0, RUN_MAX_MS, &result->ms, why);
    case OVER: return parse_switch(text, &result->over, why);
    case DIVISION:
        return parse_words(text, result->division, sizeof result->division, why) &&
               parse_words(text, table->division, sizeof table->division, why);
    case DETAIL: return parse_words(text, result->detail, sizeof result->detail, why);
    case BOT: return parse_switch(text, &summary->bot, why);
    case SLOWDOWN:
        if (!parse_whole(text, 0, 99, &slowdown, why)) return false;
        table->assists.slowdown = (int)slowdown;
        return true;
    case SOUND_CUES: return parse_switch(text, &table->assists.sound_cues, why);
    case WORKBENCH: return parse_switch(text, &table->assists.workbench, why);
    case RULES: return parse_hex(text, 16, &table->rules, why);
    case CHECKSUM: return parse_hex(text, 16, &result->checksum, why);
    default: return parse_hex(text, 16, &ends->head_seal, why);
    }
}

typedef struct Head {
    Ends *ends;
    Field next;
} Head;

/* Stops the reader after the last field, by refusing it. */
static bool take_head_line(void *context, const IniLine *line, Message *why) {
    Head *head = context;
    const char *name = field_names[head->next];
    if (!same_word(line->section, "replay") || !same_word(line->key, name))
        return head->next == FORMAT ? refuse(why, "this is not a replay")
                                    : refuse(why, "expected '%s' here", name);
    if (!parse_field(head->ends, head->next, line->value, why)) return false;
    return ++head->next < FIELD_COUNT || refuse(why, "the head ends here");
}

typedef struct Tail {
    uint64_t seal;
    int lines;
} Tail;

static bool take_tail_line(void *context, const IniLine *line, Message *why) {
    Tail *tail = context;
    tail->lines++;
    if (!same_word(line->section, "end") || !same_word(line->key, "seal"))
        return refuse(why, "expected the seal");
    return parse_hex(line->value, 16, &tail->seal, why);
}

static bool parse_tail(const char *text, size_t size, uint64_t *seal) {
    size_t start = size;
    while (start > 0 && text[--start] != '[') {
    }
    Tail tail = {0};
    IniReader reader = {.handle = take_tail_line, .context = &tail, .max_size = REPLAY_MAX_SIZE};
    Message why;
    bool good = ini_file_parse("", text + start, size - start, &reader, &why) == INI_GOOD;
    *seal = tail.seal;
    return good && tail.lines == 1;
}

bool ends_parse(Ends *ends, const char *name, const char *head_text, size_t head_size,
                const char *tail_text, size_t tail_size, Message *why) {
    *ends = (Ends){0};
    Head head = {.ends = ends};
    IniReader reader = {.handle = take_head_line, .context = &head, .max_size = REPLAY_MAX_SIZE};
    IniResult result = ini_file_parse(name, head_text, head_size, &reader, why);
    /* A file that is foreign or newer need not end as ours do. */
    if (head.next == FORMAT)
        return result == INI_GOOD && refuse(why, "%s: the file is empty, or not a replay", name);
    if (!parse_tail(tail_text, tail_size, &ends->body_seal))
        return refuse(why, "%s: the replay is cut short, or damaged at its end", name);
    return head.next == FIELD_COUNT ||
           (result == INI_GOOD && refuse(why, "%s: the head of the replay is too long", name));
}

bool summary_read(Summary *summary, const char *path, Message *why) {
    FileEnds file;
    Ends ends;
    if (!os_read_ends(path, &file, why) ||
        !ends_parse(&ends, path, file.head, file.head_size, file.tail, file.tail_size, why))
        return false;
    *summary = ends.summary;
    return summary_seal(summary) == ends.head_seal ||
           refuse(why, "%s: the file was edited: it does not match its seal", path);
}
