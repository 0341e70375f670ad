/* Sets the game's typeface through SDL2_ttf, once, so that drawing text allocates nothing. */
#pragma once

#include <SDL.h>

/* White letters on a clear ground, laid out as dino/text.h describes. NULL on failure. */
SDL_Surface *typeface_set_glyphs(void);
