/* Finds a typed word among those that are allowed, or the one that was most likely meant. */
#include "dino/words.h"

#include <ctype.h>
#include <string.h>

enum { LETTERS_COMPARED = 48, CHOICES_LISTED = 20, SHORTEST_PART = 3 };

void word_list_add(WordList *list, const char *word) {
    if (list->count < WORD_LIST_MAX) list->words[list->count++] = word;
}

typedef struct Lowered {
    char text[LETTERS_COMPARED + 1];
    int length;
} Lowered;

static Lowered lower_case(const char *word) {
    Lowered lowered = {{0}, 0};
    for (; *word && lowered.length < LETTERS_COMPARED; word++)
        lowered.text[lowered.length++] = (char)tolower((unsigned char)*word);
    return lowered;
}

/* How many letters must be added, dropped, replaced or swapped with a neighbour. */
static int edit_distance(const Lowered *a, const Lowered *b) {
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
    const Lowered wanted = lower_case(typed);
    const char *nearest = NULL;
    int fewest = LETTERS_COMPARED;
    for (int i = 0; i < list->count; i++) {
        if (!list->words[i]) continue;
        Lowered word = lower_case(list->words[i]);
        int edits = edit_distance(&wanted, &word);
        bool is_part = wanted.length >= SHORTEST_PART && strstr(word.text, wanted.text);
        if (edits >= fewest || (edits * 3 > max_of(wanted.length, word.length) && !is_part))
            continue;
        fewest = edits;
        nearest = list->words[i];
    }
    return nearest;
}

static Message joined(const WordList *list) {
    Message all = {""};
    for (int i = 0; i < list->count; i++)
        if (list->words[i])
            all = message("%s%s%s", all.text, *all.text ? ", " : "", list->words[i]);
    return all;
}

bool word_list_find(const WordList *list, const char *unknown, const char *typed, int *place,
                    Message *why) {
    for (int i = 0; i < list->count; i++)
        if (list->words[i] && same_word(list->words[i], typed)) {
            *place = i;
            return true;
        }
    refuse(why, unknown, typed);
    const char *nearest = word_list_nearest(list, typed);
    if (nearest) return refuse(why, "%s; did you mean '%s'?", why->text, nearest);
    Message choices = list->count <= CHOICES_LISTED ? joined(list) : (Message){""};
    if (*choices.text) refuse(why, "%s; choose from %s", why->text, choices.text);
    return false;
}
