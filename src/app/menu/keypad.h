/* A screen for typing a name or a seed. A keyboard types straight in; a pad, the mouse or a finger
 * presses the keys that it draws. */
#pragma once

#include "dino/player_name.h"
#include "dino/requests.h"
#include "page.h"

typedef struct Keypad {
    const char *title, *done; /* the second is the word on the last key */
    bool digits_only;
    /* Acts on the text. The keypad is still open, so the answer has to close it or stay. */
    Transition (*finish)(void *owner, const char *text);
    void *owner;

    PlayerName typed; /* a seed is no longer than the bytes of a name */
    int selected;     /* the key that a pad presses */
    bool other_case;  /* for the next letter: by itself, only a word's first is a capital */
} Keypad;

/* It holds the keypad's place in the menu's stack, but has no rows: while it is on top, these two
 * take the menu's part. */
extern const Page KEYPAD_PAGE;
Transition keypad_handle(Keypad *keypad, const DeviceEvent *event, Rect window, Requests *requests);
void keypad_draw(const Keypad *keypad, const Pen *window, bool by_pad);

/* Adds what the keyboard has typed, or what was pasted, as far as it fits. */
void keypad_type(Keypad *keypad, const char *text);

/* The keys that it draws, row by row, in text pixels. */
typedef struct KeypadLayout {
    Area panel, field, back;
    struct KeypadKey {
        enum { TYPES, CHANGES_CASE, ERASES, FINISHES } job;
        char letter;
        Area area;
    } keys[48];
    int count;
} KeypadLayout;

KeypadLayout keypad_lay_out(const Keypad *keypad, Area screen);
Area keypad_keys_area(const Keypad *keypad, Rect window);
