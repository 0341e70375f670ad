/* Carries out a draw list in memory, with no GPU.
 *
 * Enlarged pixel art repeats itself, and the painter does each piece of work once: it composes a
 * row from runs of one colour, then copies it down for as long as nothing in the list changes. */
#pragma once

#include "dino/draw_list.h"

/* Pixels of 0xRRGGBB, as large as the list's window. */
typedef struct Canvas {
    uint32_t *pixels;
    int stride; /* pixels from one row to the next */
} Canvas;

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region);
