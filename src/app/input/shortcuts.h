/* The desktop's usual keys for the clipboard, by the letters of the player's layout. */
#pragma once

#include "device_state.h"

/* Ctrl+V or Shift+Insert. */
bool is_paste_key(const DeviceState *devices, const DeviceEvent *event);

/* Ctrl+C. */
bool is_copy_key(const DeviceState *devices, const DeviceEvent *event);
