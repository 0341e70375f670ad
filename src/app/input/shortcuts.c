#include "shortcuts.h"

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
