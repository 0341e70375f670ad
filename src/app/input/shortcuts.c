#include "shortcuts.h"

#include "action_map.h"

static bool is_key_press(const DeviceEvent *event) {
    return event->kind == DEVICE_KEY && event->down && !event->repeat;
}

/* A layout without Latin letters has the shortcuts where a US keyboard has them. */
static bool is_ctrl_and(int letter, const DeviceState *devices, const DeviceEvent *event) {
    if (!is_key_press(event) || !event->ctrl || event->alt) return false;
    int printed = (unsigned char)*devices->printed[event->key];
    return printed > ' ' && printed <= '~' ? printed == letter
                                           : (int)event->key == KEY_A + letter - 'A';
}

bool is_paste_key(const DeviceState *devices, const DeviceEvent *event) {
    return is_ctrl_and('V', devices, event) ||
           (is_key_press(event) && event->shift && event->key == KEY_INSERT);
}

bool is_copy_key(const DeviceState *devices, const DeviceEvent *event) {
    return is_ctrl_and('C', devices, event);
}

static bool binds_either(const Bindings *bindings, Key left) {
    return bindings_have_key(bindings, left) ||
           bindings_have_key(bindings, left + KEY_RIGHT_CTRL - KEY_LEFT_CTRL);
}

/* In play a finger may well lie on Ctrl. Alt+Enter is the game's own. */
bool is_desktop_shortcut(const Bindings *bindings, const DeviceEvent *event, bool in_play) {
    if (event->kind != DEVICE_KEY || !event->down || event->key >= KEY_LEFT_CTRL) return false;
    return event->super || (event->ctrl && !in_play && !binds_either(bindings, KEY_LEFT_CTRL)) ||
           (event->alt && event->key != KEY_ENTER && !binds_either(bindings, KEY_LEFT_ALT));
}

Button button_for_key(Key key) {
    // clang-format off
    static const Button buttons[KEY_COUNT] = {
        [KEY_UP] = BUTTON_UP,       [KEY_W] = BUTTON_UP,
        [KEY_DOWN] = BUTTON_DOWN,   [KEY_S] = BUTTON_DOWN,
        [KEY_LEFT] = BUTTON_LEFT,   [KEY_A] = BUTTON_LEFT,
        [KEY_RIGHT] = BUTTON_RIGHT, [KEY_D] = BUTTON_RIGHT,
        [KEY_ENTER] = BUTTON_A,     [KEY_SPACE] = BUTTON_A,     [KEY_KEYPAD_ENTER] = BUTTON_A,
        [KEY_ESCAPE] = BUTTON_B,    [KEY_BACKSPACE] = BUTTON_B, [KEY_P] = BUTTON_START};
    // clang-format on
    return buttons[key];
}
