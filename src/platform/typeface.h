/* Sets the game's typeface through SDL2_ttf, once, so that drawing text allocates nothing. */
#pragma once

#include "dino/pixels.h"

/* The pixels of GLYPH_SHEET, or NULL on failure. */
Pixels *typeface_set_glyphs(void);
