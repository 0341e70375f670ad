/* Carries out a draw list in memory, with no GPU.
 *
 * Enlarged pixel art repeats itself, and the painter does each piece of work once. It paints only
 * the top row of each band of rows that are alike so far, and copies that down at the end. A sprite
 * that lies off the others' grid splits bands, but what is behind it is copied, not painted again.
 */
#pragma once

#include "dino/draw_list.h"

/* Pixels of 0xRRGGBB, as large as the list's window. */
typedef struct Canvas {
    uint32_t *pixels;
    int stride; /* pixels from one row to the next */
} Canvas;

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region);
