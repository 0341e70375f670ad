/* Shows what the painter paints. */
#pragma once

#include "damage.h"

#include <SDL.h>

#define SOFTWARE_FORMAT SDL_PIXELFORMAT_RGB888

/* Without a renderer it paints straight into the window's surface. Where there is no such surface,
 * as on Wayland, the picture goes through a texture. Returns false if the frame was not shown. */
bool software_show(SDL_Window *window, SDL_Renderer *renderer, const DrawList *list,
                   const Palette *palette, const Damage *damage);
void software_drop_texture(void);
