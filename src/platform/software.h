/* Paints what has changed straight into the window's surface. */
#pragma once

#include "damage.h"

#include <SDL.h>

#define SOFTWARE_FORMAT SDL_PIXELFORMAT_RGB888

/* Returns false if the frame was not shown. */
bool software_show(SDL_Window *window, const DrawList *list, const Palette *palette,
                   const Damage *damage);
