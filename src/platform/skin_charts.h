/* The plain colours that the skin in use replaces: see Chart. */
#pragma once

#include "dino/palette.h"

/* Takes up a new listing of the skin's folder, and reads the charts that have changed. */
void skin_charts_match(void);

/* palette_fill(), with the colours of the skin's charts. */
void skin_palette_fill(Palette *palette, Theme theme, int darkness);
