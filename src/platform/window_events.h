/* What the desktop does to the window, as DeviceEvents. */
#pragma once

#include "dino/devices.h"

#include <SDL.h>

void window_events_translate(const SDL_WindowEvent *event, Listener listener);

/* Tells what has become of the window's place, size and state since the last call, if anything. */
void window_report(Listener listener);
