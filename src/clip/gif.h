/* A looping GIF in memory, written through giflib a few rows at a time. A frame holds only what
 * differs from the one before, and has a table of colours of its own. */
#pragma once

#include "dino/clip_order.h"

typedef struct Gif Gif;

/* How many rows of this width make a step. */
static inline int gif_rows_per_step(int width) {
    return 1 + 40000 / width;
}

/* NULL if memory has run out. */
Gif *gif_open(ClipFormat format);

/* Where to paint the next frame, as rows of 0xRRGGBB without gaps. */
uint32_t *gif_canvas(Gif *gif);

/* Works on the frame in the canvas. True once it is in the file, and the next may be painted. */
bool gif_step(Gif *gif);

size_t gif_size(const Gif *gif);

/* Frees it, and gives the file; which has no data if memory ran out on the way. */
Bytes gif_close(Gif *gif);
