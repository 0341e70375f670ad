/* The built-in sprite sheets and the typeface, each decoded on first use. */
#pragma once

#include "dino/pixels.h"

/* NULL if memory has run out, or the file in assets/ is damaged. */
const Pixels *sheets_get(const Sheet *sheet);

/* What to draw for a sprite. */
Art sheets_art(Sprite sprite);

enum { SHEET_IDLE_FRAMES = 600 };

/* Call it once a frame. It frees each sheet but the typeface's that has not been asked for in so
 * many frames, as that of a land left behind, and tells whether there was one. */
bool sheets_drop_idle(void);
