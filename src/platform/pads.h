/* Game controllers. The rest of their interface is in dino/events.h. */
#pragma once

#include "dino/events.h"

#include <SDL.h>

/* How long the loop may sleep before pads must be read again. */
int pads_patience_ms(Activity activity);

/* Has SDL read the pads and look for new ones, which it reports as events. */
void pads_poll(void);
void pads_translate(const SDL_Event *event, EventHandler handler);
