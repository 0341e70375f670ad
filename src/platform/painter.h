/* Carries out a draw list in memory, with no GPU.
 *
 * Enlarged pixel art repeats itself, and the painter does each piece of work once. It paints only
 * the top row of each band of rows that are alike so far, and copies that down at the end. A sprite
 * that lies off the others' grid splits bands, but what is behind it is copied, not painted again.
 */
#pragma once

#include "dino/draw_list.h"

#include <stddef.h>

/* Pixels of 0xRRGGBB, as large as the list's window. */
typedef struct Canvas {
    uint32_t *pixels;
    int stride; /* pixels from one row to the next */
} Canvas;

static inline uint32_t *canvas_row(Canvas canvas, int y) {
    return &canvas.pixels[(ptrdiff_t)y * canvas.stride];
}

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region);

/* Is given each band of like rows, from the top down. It may change the canvas as far down as the
 * band's last row. */
typedef void (*BandHandler)(Canvas canvas, Rect band);

/* As painter_paint(), but only the top row of each band is painted, and `finish` does the rest. */
void painter_paint_bands(Canvas canvas, const DrawList *list, const Palette *palette, Rect region,
                         BandHandler finish);

/* Fills a band with its top row. */
void painter_copy_down(Canvas canvas, Rect band);
