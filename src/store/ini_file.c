/* inih splits long lines, joins indented ones to the key above, and knows few comments. So it is
 * fed through next_line(), which hands it one trimmed line at a time. */
#include "dino/ini_file.h"

#include "dino/os.h"
#include "dino/words.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Parser {
    const char *name;
    const IniReader *reader;
    IniPlace *place;
    const char *stop; /* no line that begins from here on is read */
    IniLine line;     /* the latest */
    bool failed;
    bool has_path; /* the latest line's value is here, since inih has no room for it */
    char path[INI_PATH_MAX + 1];
    Message *why;
} Parser;

static void complain(Parser *parser, const char *cause) {
    Message placed = message("%s:%d: %s", parser->name, parser->line.number, cause);
    *parser->why = parser->failed ? message("%s\n%s", parser->why->text, placed.text) : placed;
    parser->failed = true;
}

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && isspace((unsigned char)*at))
        at++;
    return at;
}

static bool refuse_long_path(Message *why) {
    return refuse(why, "the path is longer than %d bytes", (int)sizeof(Path) - 1);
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

/* Where the value begins, if the line gives this key. Otherwise NULL. */
static const char *path_start(const char *key, const char *at, const char *end) {
    if (!key || (size_t)(end - at) <= strlen(key) || strncasecmp(at, key, strlen(key)) != 0)
        return NULL;
    at = skip_spaces(at + strlen(key), end);
    return at < end && (*at == '=' || *at == ':') ? skip_spaces(at + 1, end) : NULL;
}

static const char *path_end(const char *start, const char *end) {
    bool quoted = false;
    const char *at = start;
    for (; at < end; at++) {
        if (*at == '"' && *start == '"') quoted = !quoted;
        bool stands_apart = isspace((unsigned char)at[-1]) || at[-1] == '"';
        if (!quoted && stands_apart && (*at == '#' || *at == ';')) break;
    }
    return at;
}

static bool copy_path(Parser *parser, const char *start, const char *end, Message *why) {
    int length = (int)min_of(max_of(end - start, 0), INI_PATH_MAX + 1);
    snprintf(parser->path, sizeof parser->path, "%.*s", length, start);
    return length <= INI_PATH_MAX || refuse_long_path(why);
}

static bool has_more(const Parser *parser) {
    const IniReader *reader = parser->reader;
    if (reader->finished && *reader->finished) return false;
    return parser->place->lines.at < parser->stop && (!parser->failed || reader->carry_on);
}

static void hand_over(Parser *parser, const char *key, const char *value) {
    IniLine line = parser->line;
    line.section = parser->place->section;
    line.key = key;
    line.value = value;
    Message cause;
    if (!parser->reader->handle(parser->reader->context, &line, &cause))
        complain(parser, cause.text);
}

/* A replay has millions of lines such as "4438 = jump". With no comment and nothing to trim, they
 * need neither inih nor the care that goes before it. */
static bool take_numbered_line(Parser *parser) {
    Lines *lines = &parser->place->lines;
    const char *start = lines->at;
    int room = (int)min_of(lines->end - start, INI_LINE_MAX + 1), key_length = 0;
    char text[INI_LINE_MAX + 1];
    for (; key_length < room && start[key_length] >= '0' && start[key_length] <= '9'; key_length++)
        text[key_length] = start[key_length];
    int length = key_length + 2;
    if (key_length == 0 || length >= room || memcmp(start + key_length, " =", 2) != 0) return false;
    for (char last = '='; length < room && start[length] != '\n'; length++) {
        char next = text[length] = start[length];
        if (next == ' ' ? last == ' ' : next <= '#' || next == ';' || next > '~') return false;
        last = next;
    }
    if (length == room || start[length - 1] == ' ') return false;
    text[key_length] = text[length] = '\0';
    *lines = (Lines){.at = start + length + 1, .end = lines->end};
    parser->line = (IniLine){.number = ++parser->place->line_number, .rest = start + length};
    hand_over(parser, text, text + key_length + 2 + (start[key_length + 2] == ' '));
    return true;
}

static void note_section(IniPlace *place, const char *heading) {
    char name[INI_LINE_MAX + 1];
    snprintf(name, sizeof name, "%.*s", (int)strlen(heading) - 2, heading + 1);
    snprintf(place->section, sizeof place->section, "%s", word_trim(name));
}

static char *next_line(char *buffer, int room, void *stream) {
    Parser *parser = stream;
    IniPlace *place = parser->place;
    while (has_more(parser)) {
        if (take_numbered_line(parser)) continue;
        Line line = line_take(&place->lines);
        const char *start = skip_spaces(line.start, line.end);
        const char *path = NULL;
        for (int i = 0; !path && i < COUNT_OF(parser->reader->path_keys); i++)
            path = path_start(parser->reader->path_keys[i], start, line.end);
        const char *end =
            path ? path_end(path, line.end) : line.start + line_length_before_comment(line);
        while (end > start && isspace((unsigned char)end[-1]))
            end--;
        parser->line = (IniLine){
            .number = ++place->line_number, .rest = end, .rest_length = (int)(line.end - end)};
        if (start == end) continue;
        Message cause;
        parser->has_path = path != NULL;
        if (copy_line(start, (size_t)((path ? path : end) - start), buffer, room, &cause) &&
            (!path || copy_path(parser, path, end, &cause))) {
            if (*buffer == '[') note_section(place, buffer);
            return buffer;
        }
        complain(parser, cause.text);
    }
    return NULL;
}

static int take_pair(void *user, const char *section, const char *key, const char *value) {
    Parser *parser = user;
    (void)section; /* inih forgets it from one stretch of a text to the next */
    hand_over(parser, key, parser->has_path ? parser->path : value);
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

IniResult ini_file_parse_on(const char *name, const char *text, size_t size,
                            const IniReader *reader, IniPlace *place, size_t bytes, Message *why) {
    Lines *lines = &place->lines;
    if (size > reader->max_size) {
        refuse(why, "%s: the file is larger than the limit of %zu bytes", name, reader->max_size);
        return INI_UNREADABLE;
    }
    if (!lines->at) {
        if (!check_is_text(name, text, size, why)) return INI_UNREADABLE;
        *lines = (Lines){.at = text + bom_length(text, size), .end = text + size};
    }
    const char *stop = lines->at + min_of((int64_t)bytes, lines->end - lines->at);
    Parser parser = {name, reader, place, stop, .why = why};
    ini_parse_stream(next_line, &parser, take_pair, &parser);
    return parser.failed ? INI_BAD_LINE : INI_GOOD;
}

IniResult ini_file_parse(const char *name, const char *text, size_t size, const IniReader *reader,
                         Message *why) {
    return ini_file_parse_on(name, text, size, reader, &(IniPlace){0}, size, why);
}

IniResult ini_file_read(const char *path, const IniReader *reader, Message *why) {
    Bytes bytes;
    if (!os_read(path, reader->max_size, &bytes, why)) return INI_UNREADABLE;
    IniResult result = ini_file_parse(path, bytes.data, bytes.size, reader, why);
    free(bytes.data);
    return result;
}

bool ini_path_read(const char *value, Path *path, Message *why) {
    Path read = {{0}};
    size_t length = 0;
    bool quoted = *value == '"';
    const char *at = value + quoted;
    for (; *at && !(quoted && at[0] == '"' && at[1] != '"'); at++) {
        if (length == sizeof read.text - 1) return refuse_long_path(why);
        at += quoted && *at == '"';
        read.text[length++] = *at;
    }
    if (quoted && strcmp(at, "\"") != 0)
        return refuse(why, "a path that begins with a quote must end with one");
    *path = read;
    return true;
}

void ini_path_write(const Path *path, char *value) {
    *value++ = '"';
    for (const char *at = path->text; *at; at++) {
        if (*at == '"') *value++ = '"';
        *value++ = *at;
    }
    memcpy(value, "\"", 2);
}
