/* Reads the first and the last section of a replay's file, which is all that a table needs. */
#include "replay_parts.h"

#include "dino/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool parse_switch(const char *text, bool *on, Message *why) {
    int64_t value = 0;
    bool good = integer_parse(text, 0, 1, &value, why);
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

static bool parse_format(const char *text, int64_t *format, Message *why) {
    if (!integer_parse(text, 1, INT32_MAX, format, why)) return false;
    return *format <= REPLAY_FORMAT ||
           refuse(why,
                  "the replay is from a newer version: its format is %d, and this one reads %d",
                  (int)*format, REPLAY_FORMAT);
}

/* The lines of [replay], in the order in which they must stand. */
/* clang-format off */
typedef enum Field {
    FORMAT, GAME, MODE, SEED, DATE, SCORE, DURATION, OVER, DIVISION, DETAIL,
    BOT, SLOWDOWN, SOUND_CUES, WORKBENCH, REHEARSED, RULES, CHECKSUM, SEAL, FIELD_COUNT
} Field;

static const char *const field_names[FIELD_COUNT] = {
    "format", "game", "mode", "seed", "date", "score", "ms", "over", "division", "detail",
    "bot", "slowdown", "sound_cues", "workbench", "rehearsed", "rules", "checksum", "seal"
};
/* clang-format on */

static bool parse_field(Ends *ends, Field field, const char *text, Message *why) {
    Summary *summary = &ends->summary;
    TableKey *table = &summary->table;
    Result *result = &summary->result;
    int64_t slowdown = 0;
    switch (field) {
    case FORMAT: return parse_format(text, &ends->format, why);
    case GAME:
        table->game = game_find(text);
        return table->game || refuse(why, "this version has no game '%.40s'", text);
    case MODE:
        table->mode = game_find_mode(table->game, text);
        return table->mode || refuse(why, "this version has no mode '%.40s'", text);
    case SEED: return seed_parse(text, &summary->seed, why);
    case DATE: return integer_parse(text, 0, DATE_MAX_S, &summary->date_s, why);
    case SCORE: return integer_parse(text, INT64_MIN, INT64_MAX, &result->score, why);
    case DURATION: return integer_parse(text, 0, RUN_MAX_MS, &result->ms, why);
    case OVER: return parse_switch(text, &result->over, why);
    case DIVISION:
        return parse_words(text, result->division, sizeof result->division, why) &&
               parse_words(text, table->division, sizeof table->division, why);
    case DETAIL: return parse_words(text, result->detail, sizeof result->detail, why);
    case BOT: return parse_switch(text, &summary->bot, why);
    case SLOWDOWN:
        if (!integer_parse(text, 0, 99, &slowdown, why)) return false;
        table->assists.slowdown = (int)slowdown;
        return true;
    case SOUND_CUES: return parse_switch(text, &table->assists.sound_cues, why);
    case WORKBENCH: return parse_switch(text, &table->assists.workbench, why);
    case REHEARSED: return parse_switch(text, &table->assists.rehearsed, why);
    case RULES: return parse_hex(text, 16, &table->rules, why);
    case CHECKSUM: return parse_hex(text, 16, &result->checksum, why);
    default: return parse_hex(text, 16, &ends->head_seal, why);
    }
}

static bool take_head_line(void *context, const IniLine *line, Message *why) {
    Ends *ends = context;
    if (ends->next == REHEARSED && !same_word(line->key, field_names[REHEARSED])) ends->next++;
    const char *name = field_names[ends->next];
    if (!same_word(line->section, "replay") || !same_word(line->key, name))
        return ends->next == FORMAT ? refuse(why, "this is not a replay")
                                    : refuse(why, "expected '%s' here", name);
    if (!parse_field(ends, (Field)ends->next, line->value, why)) return false;
    ends->has_head = ++ends->next == FIELD_COUNT;
    return true;
}

const char *find_heading(const char *text, const char *end, const char *section) {
    size_t length = strlen(section);
    for (const char *at = text; (at = memchr(at, '[', (size_t)(end - at))); at++) {
        const char *before = at, *name = at + 1;
        while (before > text && isblank((unsigned char)before[-1]))
            before--;
        while (name < end && isblank((unsigned char)*name))
            name++;
        if (before > text && strchr("\r\n", before[-1]) && (size_t)(end - name) > length &&
            strncasecmp(name, section, length) == 0 && !isalpha((unsigned char)name[length]))
            return at;
    }
    return NULL;
}

/* Reading stops at the seal, since a mail signature may follow. */
static bool take_seal(void *context, const IniLine *line, Message *why) {
    Ends *ends = context;
    ends->is_sealed = same_word(line->section, "end") && same_word(line->key, "seal") &&
                      parse_hex(line->value, 16, &ends->body_seal, why);
    return ends->is_sealed || refuse(why, "expected the seal here");
}

static bool parse_tail(Ends *ends, const char *name, const char *text, size_t size, Message *why) {
    const char *end = text + size, *tail = find_heading(text, end, "end");
    IniReader reader = {take_seal, ends, REPLAY_MAX_SIZE, .finished = &ends->is_sealed};
    if (tail) ini_file_parse(name, tail, (size_t)(end - tail), &reader, &(Message){{0}});
    if (!tail || !ends->is_sealed)
        return refuse(why, "%s: the replay is cut short, or damaged at its end", name);
    return !find_heading(tail, end, "replay") ||
           refuse(why, "%s: a second replay follows the first; give each a file of its own", name);
}

bool ends_parse(Ends *ends, const char *name, const char *head_text, size_t head_size,
                const char *tail_text, size_t tail_size, Message *why) {
    *ends = (Ends){0};
    IniReader reader = {take_head_line, ends, REPLAY_MAX_SIZE, .finished = &ends->has_head};
    IniResult result = ini_file_parse(name, head_text, head_size, &reader, why);
    /* A file that is foreign or newer need not end as ours do. */
    if (ends->next == FORMAT)
        return result == INI_GOOD && refuse(why, "%s: the file is empty, or not a replay", name);
    if (!parse_tail(ends, name, tail_text, tail_size, why)) return false;
    return ends->has_head ||
           (result == INI_GOOD && refuse(why, "%s: the head of the replay is cut short", name));
}

bool ends_read(Ends *ends, const char *path, Message *why) {
    FileEnds file;
    *ends = (Ends){0};
    return os_read_ends(path, &file, why) &&
           ends_parse(ends, path, file.head, (size_t)file.head_size, file.tail,
                      (size_t)file.tail_size, why);
}
