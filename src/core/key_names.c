#include "dino/device_event.h"

const char *key_name(Key key) {
    /* No name holds a comma or a comment sign, so any may stand in a list in settings.ini. */
    // clang-format off
    static const char *const names[KEY_COUNT] = {
        [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P",
        "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
        [KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
        [KEY_ENTER] = "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equals",
        "Left bracket", "Right bracket", "Backslash", "Hash", "Semicolon", "Apostrophe", "Grave",
        [KEY_COMMA] = "Comma", "Period", "Slash", "Caps lock",
        [KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        [KEY_INSERT] = "Insert", "Home", "Page up", "Delete", "End", "Page down",
        [KEY_RIGHT] = "Right", "Left", "Down", "Up", "Num lock", "Keypad divide",
        "Keypad multiply", "Keypad minus", "Keypad plus",
        [KEY_KEYPAD_ENTER] = "Keypad enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4",
        "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad period",
        "Extra backslash",
        [KEY_LEFT_CTRL] = "Left ctrl", "Left shift", "Left alt", NULL,
        "Right ctrl", "Right shift", "Right alt", NULL};
    // clang-format on
    return names[key];
}

const char *button_name(Button button) {
    // clang-format off
    static const char *const names[BUTTON_COUNT] = {
        [BUTTON_A] = "A", "B", "X", "Y", "Back", "Start", "LS", "RS", "LB", "RB", "LT", "RT",
        [BUTTON_UP] = "Up", "Down", "Left", "Right"};
    // clang-format on
    return names[button];
}
