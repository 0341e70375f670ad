/* inih splits long lines, joins indented ones to the key above, and knows few comments. So it is
 * fed through next_line(), which hands it one trimmed line at a time. */
#include "dino/ini_file.h"

#include "dino/os.h"
#include "dino/words.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

typedef struct Parser {
    const char *name;
    const IniReader *reader;
    Lines lines;
    IniLine line; /* the latest */
    bool failed;
    Message *why;
} Parser;

static void complain(Parser *parser, const char *cause) {
    Message placed = message("%s:%d: %s", parser->name, parser->line.number, cause);
    *parser->why = parser->failed ? message("%s\n%s", parser->why->text, placed.text) : placed;
    parser->failed = true;
}

/* Copies a line to inih's buffer with its name in lower case, unless inih would misread it. */
static bool copy_line(const char *text, size_t length, char *buffer, int room, Message *why) {
    if (length > INI_LINE_MAX || length >= (size_t)room)
        return refuse(why, "the line is longer than %d bytes", INI_LINE_MAX);
    memcpy(buffer, text, length);
    buffer[length] = '\0';
    size_t name_length = strcspn(buffer, *buffer == '[' ? "]" : "=:");
    for (size_t i = 0; i < name_length; i++)
        buffer[i] = (char)tolower((unsigned char)buffer[i]);
    if (!spaces_are_plain(buffer, why)) return false;
    if (*buffer == '[')
        return name_length == length - 1 ||
               refuse(why, "expected a heading such as '[name]', alone on its line");
    return (name_length > 0 && name_length < length) ||
           refuse(why, "expected a line such as 'name = value'");
}

static bool has_more(const Parser *parser) {
    const IniReader *reader = parser->reader;
    if (reader->finished && *reader->finished) return false;
    return parser->lines.at < parser->lines.end && (!parser->failed || reader->carry_on);
}

static char *next_line(char *buffer, int room, void *stream) {
    Parser *parser = stream;
    while (has_more(parser)) {
        Line line = line_take(&parser->lines);
        const char *start = line.start, *end = start + line_length_before_comment(line);
        while (start < end && isspace((unsigned char)*start))
            start++;
        while (end > start && isspace((unsigned char)end[-1]))
            end--;
        parser->line = (IniLine){
            .number = parser->line.number + 1, .rest = end, .rest_length = (int)(line.end - end)};
        if (start == end) continue;
        Message cause;
        if (copy_line(start, (size_t)(end - start), buffer, room, &cause)) return buffer;
        complain(parser, cause.text);
    }
    return NULL;
}

static int take_pair(void *user, const char *section, const char *key, const char *value) {
    Parser *parser = user;
    char heading[INI_LINE_MAX + 1];
    IniLine line = parser->line;
    line.section = word_trim(memcpy(heading, section, strlen(section) + 1));
    line.key = key;
    line.value = value;
    Message cause;
    if (!parser->reader->handle(parser->reader->context, &line, &cause))
        complain(parser, cause.text);
    return 1;
}

static bool check_is_text(const char *name, const char *text, size_t size, Message *why) {
    if (size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0))
        return refuse(why, "%s:1: the file is UTF-16; save it as UTF-8", name);
    const char *nul = memchr(text, '\0', size);
    if (!nul) return true;
    int number = 1;
    for (Lines before = {.at = text, .end = nul}; line_take(&before).end < nul;)
        number++;
    return refuse(why,
                  "%s:%d: a NUL byte: the file is damaged, UTF-16 or not text; it must be UTF-8",
                  name, number);
}

IniResult ini_file_parse(const char *name, const char *text, size_t size, const IniReader *reader,
                         Message *why) {
    if (size > reader->max_size) {
        refuse(why, "%s: the file is larger than the limit of %zu bytes", name, reader->max_size);
        return INI_UNREADABLE;
    }
    if (!check_is_text(name, text, size, why)) return INI_UNREADABLE;
    Parser parser = {
        name, reader, {.at = text + bom_length(text, size), .end = text + size}, .why = why};
    ini_parse_stream(next_line, &parser, take_pair, &parser);
    return parser.failed ? INI_BAD_LINE : INI_GOOD;
}

IniResult ini_file_read(const char *path, const IniReader *reader, Message *why) {
    Bytes bytes;
    if (!os_read(path, reader->max_size, &bytes, why)) return INI_UNREADABLE;
    IniResult result = ini_file_parse(path, bytes.data, bytes.size, reader, why);
    free(bytes.data);
    return result;
}
