/* What the desktop does to the window, as DeviceEvents. */
#pragma once

#include "dino/devices.h"

#include <SDL.h>

void window_events_translate(const SDL_WindowEvent *event, Listener listener);
