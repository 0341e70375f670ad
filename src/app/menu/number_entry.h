/* A number that is being typed. Keys go by position, so digits need no Shift on any layout. */
#pragma once

#include "dino/device_event.h"

typedef struct NumberEntry {
    bool active;
    char text[12];
} NumberEntry;

/* The digit or the point that a key types, or 0. A comma is a point too. */
char number_entry_character(Key key);

/* Adds that, or for Backspace takes the last one away. */
void number_entry_press(NumberEntry *entry, Key key);
