/* The parts of events.c that keep state of their own. Each turns SDL's events into DeviceEvents. */
#pragma once

#include "dino/events.h"

#include <SDL.h>

void window_translate(const SDL_WindowEvent *event, EventHandler handler);
void fingers_translate(const SDL_TouchFingerEvent *touch, EventHandler handler);
void pads_translate(const SDL_Event *event, EventHandler handler);

/* Reports the clipboard's text. A browser gives it later, or not at all. */
void window_paste(EventHandler handler);

/* Has SDL read the pads and look for new ones, which it reports as events. */
void pads_poll(void);

/* How long the loop may sleep before pads must be read again. */
int pads_poll_interval_ms(Activity activity);
