/* Cutting up and matching the lines, words and numbers that people type. */
#pragma once

#include "dino/base.h"

/* Ignores the case of ASCII letters, in every locale. */
bool same_word(const char *a, const char *b);

/* hash_add() for each byte. */
uint64_t hash_text(uint64_t hash, const char *text);

enum { WORD_LIST_MAX = 256 };

/* The words that are allowed in some place. A NULL keeps its place and matches nothing, so that
 * a word's place can be the value that it names. */
typedef struct WordList {
    const char *words[WORD_LIST_MAX];
    int count;
} WordList;

void word_list_add(WordList *list, const char *word);

/* The word that `typed` most likely stands for, or NULL if none is close. */
const char *word_list_nearest(const WordList *list, const char *typed);

/* Finds the place of `typed`. If it has none, the message is `unknown`, a format such as
 * "unknown mode '%.40s'", followed by the nearest word or else the choices. */
bool word_list_find(const WordList *list, const char *unknown, const char *typed, int *place,
                    Message *why);

/* Both read all of `text` as a whole number. A seed is any that fits 64 bits without a sign. */
bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Message *why);
bool seed_parse(const char *text, uint64_t *seed, Message *why);

/* Text that is still to be cut into lines. It needs no final NUL, and may come in pieces. */
typedef struct Lines {
    const char *at, *end;
    bool after_cr; /* an LF that comes next belongs to the line before */
} Lines;

typedef struct Line {
    const char *start, *end;
} Line;

/* The next line, without its LF, CRLF or CR. One that has no ending stops at `lines->end`. */
Line line_take(Lines *lines);

/* Cuts a whole number off the start of `rest`. After a failure, `value` means nothing. */
bool integer_take(Line *rest, int64_t low, int64_t high, int64_t *value);

/* `#` or `;` starts a comment wherever it stands. */
size_t line_length_before_comment(Line line);

/* Cuts the spaces and tabs from both ends, in place. */
char *word_trim(char *text);

/* Cuts the next word off `rest`, in place. NULL once there are no more. */
char *word_take(char **rest);

/* Ends the text at its first `mark`, and gives what follows; or NULL if it has none. */
char *word_split(char *text, char mark);

/* The length of the byte order mark that the text begins with, or 0. */
size_t bom_length(const char *text, size_t size);

/* Refuses a no-break space by name, since any other message would look like nonsense. */
bool spaces_are_plain(const char *text, Message *why);
