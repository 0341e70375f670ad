/* Sets the game's typeface through SDL2_ttf, once, so that drawing text allocates nothing. */
#pragma once

#include <SDL.h>

/* An 8-bit picture laid out as dino/text.h describes, in which ink is not 0. NULL on failure. */
SDL_Surface *typeface_set_glyphs(void);
