/* The painter (dino/painter.h), with the skin in use and the game's sheets. */
#pragma once

#include "dino/painter.h"

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region);

/* The same, but only the top row of each band is painted, and `finish` does the rest. */
void painter_paint_bands(Canvas canvas, const DrawList *list, const Palette *palette, Rect region,
                         BandHandler finish);
