#include "screen.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct Letter {
    unsigned codepoint;
    Rect ink; /* as tall as a capital */
    int zoom, command, phrase;
} Letter;

static Letter letters[DRAW_LIST_MAX];
static Phrase phrases[DRAW_LIST_MAX];
static int letter_count, phrase_count;

static bool meet(Rect a, Rect b) {
    return rect_intersect(a, b).w > 0;
}

static bool is_covered(const DrawList *list, const Letter *letter) {
    for (int i = letter->command + 1; i < list->count; i++) {
        const DrawCommand *over = &list->commands[i];
        if (!over->sprite.sheet && over->opacity == OPAQUE && meet(over->visible, letter->ink))
            return true;
    }
    return false;
}

static void append(Phrase *phrase, unsigned codepoint) {
    size_t length = strlen(phrase->text);
    char *end = phrase->text + length;
    size_t room = sizeof phrase->text - length;
    unsigned last = 0x80 | (codepoint & 0x3f);
    if (codepoint < 0x80)
        snprintf(end, room, "%c", codepoint);
    else if (codepoint < 0x800)
        snprintf(end, room, "%c%c", 0xc0 | codepoint >> 6, last);
    else
        snprintf(end, room, "%c%c%c", 0xe0 | codepoint >> 12, 0x80 | (codepoint >> 6 & 0x3f), last);
}

/* A letter goes on the phrase before it if it is on that line, at most two spaces further on. */
static void add_letter(Letter letter) {
    Phrase *phrase = &phrases[max_of(phrase_count - 1, 0)];
    int gap = (letter.ink.x - phrase->place.x - phrase->place.w) / letter.zoom - 1;
    int space = GLYPHS[0].advance;
    if (phrase_count == 0 || letter.ink.y != phrase->place.y || gap < 0 || gap > 2 * space) {
        phrase = &phrases[phrase_count++];
        *phrase = (Phrase){.place = letter.ink};
    } else if (gap >= space) {
        append(phrase, ' ');
    }
    append(phrase, letter.codepoint);
    phrase->place.w = letter.ink.x + letter.ink.w - phrase->place.x;
    letter.phrase = phrase_count - 1;
    letters[letter_count++] = letter;
}

static void read_list(const DrawList *list) {
    letter_count = phrase_count = 0;
    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];
        if (command->sprite.sheet != &GLYPH_SHEET || command->sprite.y != 0) continue;
        const Glyph *glyph = &GLYPHS[command->sprite.x / GLYPH_CELL_W];
        int zoom = (int)max_of(lroundf(command->h / GLYPH_CELL_H), 1);
        Rect ink = {(int)command->x + zoom, (int)command->y + (TEXT_ABOVE + 1) * zoom,
                    (glyph->advance - 1) * zoom, TEXT_HEIGHT * zoom};
        Letter letter = {.codepoint = glyph->codepoint, .ink = ink, .zoom = zoom, .command = i};
        if (!is_covered(list, &letter)) add_letter(letter);
    }
}

const Phrase *screen_find(const DrawList *list, const char *text) {
    read_list(list);
    const Phrase *found = NULL;
    for (const Phrase *phrase = phrases; phrase < phrases + phrase_count; phrase++)
        if (strncmp(phrase->text, text, strlen(text)) == 0) found = phrase;
    return found;
}

const char *screen_text(const DrawList *list) {
    static char text[4 * DRAW_LIST_MAX + 1];
    char *end = text;
    *end = '\0';
    read_list(list);
    for (int i = 0; i < phrase_count; i++)
        end = stpcpy(stpcpy(end, phrases[i].text), " ");
    return text;
}

bool screen_is_tidy(const DrawList *list, Message *why) {
    read_list(list);
    for (const Letter *letter = letters; letter < letters + letter_count; letter++) {
        const char *text = phrases[letter->phrase].text;
        Rect shown = rect_intersect(letter->ink, list->commands[letter->command].visible);
        if (shown.w != letter->ink.w || shown.h != letter->ink.h)
            return refuse(why, "'%s' is cut off", text);
        for (const Letter *other = letters; other < letter; other++)
            if (meet(letter->ink, other->ink))
                return refuse(why, "'%s' lies on '%s'", text, phrases[other->phrase].text);
    }
    return true;
}
