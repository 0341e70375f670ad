/* Reads the lettering back out of a draw list, so that a test sees what a player sees. */
#pragma once

#include "dino/text.h"

/* A piece of one line. Letters that a panel hides are left out. */
typedef struct Phrase {
    char text[512];
    Rect place;
} Phrase;

/* The last phrase drawn that begins with `text`, or NULL. It is valid until the next call. */
const Phrase *screen_find(const DrawList *list, const char *text);

/* All the phrases, a space between each two, so that a wrapped sentence reads on. */
const char *screen_text(const DrawList *list);

/* Fails if a letter is cut off, as by the edge of the window, or lies on another. */
bool screen_is_tidy(const DrawList *list, Message *why);
