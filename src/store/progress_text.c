/* The text of a file of progress. */
#include "dino/progress.h"

#include "array.h"
#include "dino/words.h"
#include "seal.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LINE_MAX_SIZE = 128 };

uint64_t progress_seal(const Progress *progress) {
    uint64_t seal = HASH_START;
    for (int i = 0; i < progress->count; i++)
        seal = hash_add(hash_add_word(seal, progress->facts[i].name), progress->facts[i].value);
    return seal;
}

bool progress_format(const Progress *progress, Bytes *text, Message *why) {
    size_t room = ((size_t)progress->count + 2) * LINE_MAX_SIZE;
    char *data = malloc(room);
    if (!data) return refuse(why, "out of memory");
    size_t size = (size_t)snprintf(data, room, "format = %d\n", PROGRESS_FORMAT);
    for (int i = 0; i < progress->count; i++)
        size += (size_t)snprintf(data + size, room - size, "%s = %" PRId64 "\n",
                                 progress->facts[i].name, progress->facts[i].value);
    size += (size_t)snprintf(data + size, room - size, "seal = %016" PRIx64 "\n",
                             progress_seal(progress));
    *text = (Bytes){data, size};
    return true;
}

typedef struct Parser {
    Progress *found;
    bool has_format, is_sealed;
} Parser;

static bool parse_format(Parser *parser, const char *name, const char *value, Message *why) {
    int64_t format = 0;
    if (strcmp(name, "format") != 0) return refuse(why, "it is not a file of progress");
    parser->has_format = true;
    return integer_parse(value, 1, INT32_MAX, &format, why) &&
           (format == PROGRESS_FORMAT || refuse(why, "it is from a newer version of the game"));
}

static bool parse_seal(Parser *parser, const char *value, Message *why) {
    uint64_t seal = 0;
    parser->is_sealed = true;
    return parse_hex(value, 16, &seal, why) &&
           (seal == progress_seal(parser->found) ||
            refuse(why, "the file was edited or damaged: it does not match its seal"));
}

static bool is_name_of_fact(const char *name) {
    int length = 0;
    while ((name[length] >= 'a' && name[length] <= 'z') ||
           (name[length] >= '0' && name[length] <= '9') || name[length] == '_' ||
           name[length] == '.')
        length++;
    return name[length] == '\0' && length > 0 && length <= FACT_NAME_MAX;
}

/* The facts stand in order, so each goes at the end. */
static bool parse_fact(Progress *found, const char *name, const char *value, Message *why) {
    if (!is_name_of_fact(name)) return refuse(why, "that is not the name of a fact");
    if (found->count > 0 && strcmp(found->facts[found->count - 1].name, name) >= 0)
        return refuse(why, "'%s' is out of order", name);
    if (!array_reserve(&found->facts, &found->capacity, found->count + 1, sizeof(Fact)))
        return refuse(why, "out of memory");
    Fact *fact = &found->facts[found->count++];
    memcpy(fact->name, name, strlen(name) + 1);
    return integer_parse(value, 1, FACT_MAX, &fact->value, why);
}

static bool parse_line(Parser *parser, Line line, Message *why) {
    char text[LINE_MAX_SIZE] = "";
    size_t length = line_length_before_comment(line);
    if (length >= sizeof text) return refuse(why, "the line is too long");
    for (size_t i = 0; i < length; i++)
        text[i] = (char)tolower((unsigned char)line.start[i]);
    char *value = word_split(text, '=');
    const char *name = word_trim(text);
    if (!value) return *name == '\0' || refuse(why, "expected NAME = NUMBER");
    value = word_trim(value);
    if (!parser->has_format) return parse_format(parser, name, value, why);
    if (strcmp(name, "seal") == 0) return parse_seal(parser, value, why);
    return parse_fact(parser->found, name, value, why);
}

bool progress_parse(Progress *found, const char *text, size_t size, Message *why) {
    Lines lines = {.at = text + bom_length(text, size), .end = text + size};
    Parser parser = {.found = found};
    bool good = true;
    for (int number = 1; good && !parser.is_sealed && lines.at < lines.end; number++)
        good = parse_line(&parser, line_take(&lines), why) ||
               refuse(why, "line %d: %s", number, why->text);
    if (good && parser.is_sealed) return true;
    progress_free(found);
    return good && refuse(why, "the file is cut short");
}
