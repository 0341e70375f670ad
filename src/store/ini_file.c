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
    const char *at, *end;
    const char *rest, *line_end; /* of the latest line */
    int number;
    bool awaits_pair; /* inih has a line that must come back as a key and a value */
    bool failed;
    Message *why;
} Parser;

typedef struct Span {
    const char *start;
    size_t length;
} Span;

static Span trim(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return (Span){start, (size_t)(end - start)};
}

static void complain(Parser *parser, const char *cause) {
    refuse(parser->why, "%s%s%s:%d: %s", parser->failed ? parser->why->text : "",
           parser->failed ? "\n" : "", parser->name, parser->number, cause);
    parser->failed = true;
}

/* The next line without its comment. It ends at LF, CRLF or CR. */
static Span take_line(Parser *parser) {
    const char *start = parser->at, *at = start, *comment = NULL;
    for (; at < parser->end && *at != '\n' && *at != '\r'; at++)
        if (!comment && (*at == '#' || *at == ';')) comment = at;
    Span line = trim(start, comment ? comment : at);
    parser->rest = line.start + line.length;
    parser->line_end = at;
    if (parser->end - at >= 2 && at[0] == '\r' && at[1] == '\n') at++;
    parser->at = at + (at < parser->end);
    parser->number++;
    return line;
}

/* Copies a line to inih's buffer, unless inih would misread it. */
static bool copy_line(Span line, char *buffer, int room, Message *why) {
    if (line.length > INI_LINE_MAX || line.length >= (size_t)room)
        return refuse(why, "the line is longer than %d bytes", INI_LINE_MAX);
    memcpy(buffer, line.start, line.length);
    buffer[line.length] = '\0';
    if (!spaces_are_plain(buffer, why)) return false;
    return *buffer != '[' || strchr(buffer, ']') == buffer + line.length - 1 ||
           refuse(why, "expected a heading such as '[name]', alone on its line");
}

static char *next_line(char *buffer, int room, void *stream) {
    Parser *parser = stream;
    if (parser->awaits_pair) complain(parser, "expected a line such as 'name = value'");
    parser->awaits_pair = false;

    while (parser->at < parser->end && (!parser->failed || parser->reader->carry_on)) {
        Span line = take_line(parser);
        if (line.length == 0) continue;
        Message cause;
        if (copy_line(line, buffer, room, &cause)) {
            parser->awaits_pair = *buffer != '[';
            return buffer;
        }
        complain(parser, cause.text);
    }
    return NULL;
}

static const char *lower_case(const char *text, char buffer[static INI_LINE_MAX + 1]) {
    Span word = trim(text, text + strlen(text));
    for (size_t i = 0; i < word.length; i++)
        buffer[i] = (char)tolower((unsigned char)word.start[i]);
    buffer[word.length] = '\0';
    return buffer;
}

static int take_pair(void *user, const char *section, const char *key, const char *value) {
    Parser *parser = user;
    if (*key == '\0' || !value) return 1;
    parser->awaits_pair = false;
    char section_buffer[INI_LINE_MAX + 1], key_buffer[INI_LINE_MAX + 1];
    IniLine line = {.section = lower_case(section, section_buffer),
                    .key = lower_case(key, key_buffer),
                    .value = value,
                    .number = parser->number,
                    .rest = parser->rest,
                    .rest_length = (int)(parser->line_end - parser->rest)};
    Message cause;
    if (!parser->reader->handle(parser->reader->context, &line, &cause))
        complain(parser, cause.text);
    return 1;
}

static bool is_utf16(const char *text, size_t size) {
    return size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
}

static bool check_is_text(Parser *parser) {
    size_t size = (size_t)(parser->end - parser->at);
    const char *nul = memchr(parser->at, '\0', size);
    if (is_utf16(parser->at, size)) {
        parser->number = 1;
        complain(parser, "the file is UTF-16; save it as UTF-8");
    } else if (nul) {
        while (parser->at <= nul)
            take_line(parser);
        complain(parser, "a NUL byte: the file is damaged, UTF-16 or not text; it must be UTF-8");
    }
    return !parser->failed;
}

IniResult ini_file_parse(const char *name, const char *text, size_t size, const IniReader *reader,
                         Message *why) {
    if (size > reader->max_size) {
        refuse(why, "%s: the file is larger than the limit of %zu bytes", name, reader->max_size);
        return INI_UNREADABLE;
    }
    Parser parser = {.name = name, .reader = reader, .at = text, .end = text + size, .why = why};
    if (!check_is_text(&parser)) return INI_UNREADABLE;
    parser.at += bom_length(text, size);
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
