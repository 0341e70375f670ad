/* The one reader of INI text, for tuning files, settings and replays.
 *
 * It takes files as people type them: a BOM, any line ending, any letter case, indented and blank
 * lines, and comments of any length. `#` or `;` starts a comment wherever it stands, so no value
 * but a path holds either. What it cannot read it refuses as "FILE:LINE: cause"; nothing is skipped
 * unseen. */
#pragma once

#include "dino/os.h"
#include "dino/words.h"

/* The longest line, without its indentation and comment. */
enum { INI_LINE_MAX = 190 };

/* The longest path as it is written, even if it is all quotes. */
enum { INI_PATH_MAX = 2 * sizeof(Path) };

/* One `key = value`. All three are trimmed, and the section and the key are in lower case. */
typedef struct IniLine {
    const char *section; /* "" before the first heading */
    const char *key;
    const char *value;
    int number;
    /* What follows the value on its line, spaces and comment, where it lies in the whole text. */
    const char *rest;
    int rest_length;
} IniLine;

typedef struct IniReader {
    /* Refuses a line by giving the cause alone; the reader puts the file and line before it. */
    bool (*handle)(void *context, const IniLine *line, Message *why);
    void *context;
    size_t max_size;
    /* Goes on after a bad line. The message then has one line for each, as far as they fit. */
    bool carry_on;
    const bool *finished; /* or NULL; reading stops once `handle` has set this */
    /* The keys, if any, whose value is a path or like one. It may be long, and a comment after it
     * needs a space before its mark. Between double quotes it may hold anything, with "" for a
     * quote. */
    const char *path_keys[2];
} IniReader;

typedef enum IniResult {
    INI_GOOD,
    INI_BAD_LINE,
    INI_UNREADABLE /* missing, a folder, too large, or not UTF-8 text: no line was handled */
} IniResult;

IniResult ini_file_read(const char *path, const IniReader *reader, Message *why);

/* The same for text in memory, which needs no final NUL. `name` is for messages. */
IniResult ini_file_parse(const char *name, const char *text, size_t size, const IniReader *reader,
                         Message *why);

/* How far a text has been read. It starts zeroed. */
typedef struct IniPlace {
    Lines lines;
    int line_number;
    char section[INI_LINE_MAX + 1];
} IniPlace;

/* The same again, but only for about `bytes` more, or until the reader is finished. */
IniResult ini_file_parse_on(const char *name, const char *text, size_t size,
                            const IniReader *reader, IniPlace *place, size_t bytes, Message *why);

/* From the value of one of the `path_keys` to the path, and back. `value` has room for INI_PATH_MAX
 * + 1. */
bool ini_path_read(const char *value, Path *path, Message *why);
void ini_path_write(const Path *path, char *value);
