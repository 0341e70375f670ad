/* The pictures and colours that the skin in use replaces. */
#pragma once

#include "dino/pixels.h"

/* Takes up a new listing of the skin's folder. Pictures whose files are unchanged are kept. */
void skin_pictures_match(void);

/* A picture is read when it is first drawn. This reads the rest of that game's pictures, so that
 * none holds up a frame in play. */
void skin_pictures_read_ahead(void);

/* What to draw for a sprite: the skin's picture, or else the built-in one. */
Art skin_art(Sprite sprite);

/* palette_fill(), with the colours of the skin's charts. */
void skin_palette_fill(Palette *palette, Theme theme, int darkness);
