#include "shortcuts.h"

/* A layout without Latin letters has the shortcuts where a US keyboard has them. */
static bool is_ctrl_and(char letter, const DeviceState *devices, const DeviceEvent *event) {
    if (event->kind != DEVICE_KEY || !event->down || !event->ctrl || event->alt) return false;
    unsigned char printed = (unsigned char)*devices->printed[event->key];
    return printed > ' ' && printed <= '~' ? printed == letter
                                           : (int)event->key == KEY_A + letter - 'A';
}

bool is_paste_key(const DeviceState *devices, const DeviceEvent *event) {
    return is_ctrl_and('V', devices, event) ||
           (event->kind == DEVICE_KEY && event->down && event->shift && event->key == KEY_INSERT);
}

bool is_copy_key(const DeviceState *devices, const DeviceEvent *event) {
    return is_ctrl_and('C', devices, event);
}
