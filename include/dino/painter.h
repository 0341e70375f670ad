/* Carries out a draw list in memory, with no GPU, no SDL and no state of its own.
 *
 * Enlarged pixel art repeats itself, and the painter does each piece of work once. It paints only
 * the top row of each band of rows that are alike so far, and copies that down at the end. A sprite
 * that lies off the others' grid splits bands, but what is behind it is copied, not painted again.
 */
#pragma once

#include "dino/pixels.h"

/* Pixels of 0xRRGGBB, as large as the list's window. */
typedef struct Canvas {
    uint32_t *pixels;
    int stride; /* pixels from one row to the next */
} Canvas;

static inline uint32_t *canvas_row(Canvas canvas, int y) {
    return &canvas.pixels[(ptrdiff_t)y * canvas.stride];
}

/* Is given each band of like rows, from the top down, with only its top row painted. It may change
 * the canvas as far down as the band's last row. */
typedef void (*BandHandler)(Canvas canvas, Rect band);

typedef struct Brushes {
    const Palette *palette;
    Art (*art_of)(const void *sheets, Sprite sprite);
    const void *sheets;
    BandHandler finish; /* as a rule, painter_copy_down() */
} Brushes;

void painter_paint_with(const Brushes *brushes, Canvas canvas, const DrawList *list, Rect region);

/* Fills a band with its top row. */
void painter_copy_down(Canvas canvas, Rect band);
