/* The built-in sprite sheets and the typeface, each decoded on first use. */
#pragma once

#include "pixels.h"

/* NULL if memory has run out, or the file in assets/ is damaged. */
const Pixels *sheets_get(const Sheet *sheet);

/* What to draw for a sprite. */
Art sheets_art(Sprite sprite);
