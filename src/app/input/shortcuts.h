/* The keys that no binding changes: the clipboard's, the desktop's and those that work a menu. */
#pragma once

#include "device_state.h"

/* Ctrl+V or Shift+Insert, and Ctrl+C, by the letters of the player's layout. */
bool is_paste_key(const DeviceState *devices, const DeviceEvent *event);
bool is_copy_key(const DeviceState *devices, const DeviceEvent *event);

/* One such as Alt+Tab or Super+P, with a modifier that is not bound. */
bool is_desktop_shortcut(const Bindings *bindings, const DeviceEvent *event, bool in_play);

/* The pad's button that a key stands for outside a game, or BUTTON_NONE. */
Button button_for_key(Key key);
