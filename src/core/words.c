#include "dino/words.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LETTERS_COMPARED = 48, CHOICES_LISTED = 20, SHORTEST_PART = 3 };

/* The program never leaves the C locale, so a Turkish i is an i too. */
bool same_word(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

void word_list_add(WordList *list, const char *word) {
    if (list->count < WORD_LIST_MAX) list->words[list->count++] = word;
}

typedef struct Folded {
    char text[LETTERS_COMPARED + 1];
    int length;
} Folded;

static Folded fold(const char *word) {
    Folded folded = {{0}, 0};
    for (; *word && folded.length < LETTERS_COMPARED; word++)
        folded.text[folded.length++] = (char)tolower((unsigned char)*word);
    return folded;
}

/* How many letters must be added, dropped, replaced or swapped with a neighbour. */
static int edit_distance(const Folded *a, const Folded *b) {
    int edits[LETTERS_COMPARED + 1][LETTERS_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a->length; i++)
        for (int j = 0; j <= b->length; j++) {
            edits[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            const char *x = &a->text[i - 1], *y = &b->text[j - 1];
            int64_t fewest = min_of(edits[i - 1][j], edits[i][j - 1]) + 1;
            fewest = min_of(fewest, edits[i - 1][j - 1] + (*x != *y));
            if (i > 1 && j > 1 && x[0] == y[-1] && x[-1] == y[0])
                fewest = min_of(fewest, edits[i - 2][j - 2] + 1);
            edits[i][j] = (int)fewest;
        }
    return edits[a->length][b->length];
}

/* A word is near if a third of it or less is wrong, or if what was typed is a part of it. */
const char *word_list_nearest(const WordList *list, const char *typed) {
    const Folded wanted = fold(typed);
    const char *nearest = NULL;
    int fewest = LETTERS_COMPARED;
    for (int i = 0; i < list->count; i++) {
        if (!list->words[i]) continue;
        Folded word = fold(list->words[i]);
        int edits = edit_distance(&wanted, &word);
        bool is_part = wanted.length >= SHORTEST_PART && strstr(word.text, wanted.text);
        if (edits >= fewest || (edits * 3 > max_of(wanted.length, word.length) && !is_part))
            continue;
        fewest = edits;
        nearest = list->words[i];
    }
    return nearest;
}

static void list_choices(const WordList *list, Message *why) {
    const char *before = "; choose from";
    for (int i = 0; i < list->count; i++) {
        if (!list->words[i]) continue;
        refuse(why, "%s%s %s", why->text, before, list->words[i]);
        before = ",";
    }
}

bool word_list_find(const WordList *list, const char *kind, const char *typed, int *place,
                    Message *why) {
    for (int i = 0; i < list->count; i++)
        if (list->words[i] && same_word(list->words[i], typed)) {
            *place = i;
            return true;
        }
    refuse(why, "unknown %s '%.40s'", kind, typed);
    const char *nearest = word_list_nearest(list, typed);
    if (nearest) return refuse(why, "%s; did you mean '%s'?", why->text, nearest);
    if (list->count <= CHOICES_LISTED) list_choices(list, why);
    return false;
}

bool whole_parse(const char *text, uint64_t low, uint64_t high, uint64_t *value, Message *why) {
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    /* strtoull alone would take "-1" for the largest number. */
    if (!isdigit((unsigned char)*text) || *end || errno || number < low || number > high)
        return refuse(why, "'%.40s' is not a whole number from %" PRIu64 " to %" PRIu64, text, low,
                      high);
    *value = number;
    return true;
}

char *word_trim(char *text) {
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

char *word_take(char **rest) {
    char *word = *rest + strspn(*rest, " \t");
    *rest = word + strcspn(word, " \t");
    if (**rest) *(*rest)++ = '\0';
    return *word ? word : NULL;
}

char *word_split(char *text, char mark) {
    char *found = strchr(text, mark);
    if (found) *found++ = '\0';
    return found;
}

size_t bom_length(const char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool spaces_are_plain(const char *text, Message *why) {
    const char *code = strstr(text, "\u00a0") ? "00A0" : strstr(text, "\u202f") ? "202F" : NULL;
    return !code || refuse(why, "it has a no-break space (U+%s); use plain spaces only", code);
}
