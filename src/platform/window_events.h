/* What the desktop does to the window, as DeviceEvents. */
#pragma once

#include "dino/events.h"

#include <SDL.h>

void window_events_translate(const SDL_WindowEvent *event, EventHandler handler);

/* The window has moved or changed. A switch of fullscreen is told at once, and the rest by
 * window_report(). */
void window_stirred(EventHandler handler);
