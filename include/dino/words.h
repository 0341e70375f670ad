/* Cutting up and matching the words that people type. */
#pragma once

#include "dino/base.h"

/* Ignores the case of ASCII letters, in every locale. */
bool same_word(const char *a, const char *b);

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

/* Finds the place of `typed`. If it has none, the message names the nearest word or else the
 * choices: "unknown mode 'clasic'; did you mean 'classic'?", where `kind` is "mode". */
bool word_list_find(const WordList *list, const char *kind, const char *typed, int *place,
                    Message *why);

/* Reads all of `text` as a whole number from `low` to `high`. */
bool whole_parse(const char *text, uint64_t low, uint64_t high, uint64_t *value, Message *why);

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
