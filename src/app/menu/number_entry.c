#include "number_entry.h"

#include <string.h>

char number_entry_character(Key key) {
    static const char in_order_of_keys[] = "1234567890.";
    if (key >= KEY_1 && key < KEY_ENTER) return in_order_of_keys[key - KEY_1];
    if (key >= KEY_KEYPAD_1 && key <= KEY_KEYPAD_PERIOD)
        return in_order_of_keys[key - KEY_KEYPAD_1];
    return key == KEY_PERIOD || key == KEY_COMMA ? '.' : '\0';
}

void number_entry_press(NumberEntry *entry, Key key) {
    size_t length = strlen(entry->text);
    if (key == KEY_BACKSPACE && length > 0) entry->text[length - 1] = '\0';
    if (length + 1 < sizeof entry->text) entry->text[length] = number_entry_character(key);
}
