/* Paints one row of a sprite, stretched to its width in the window.
 *
 * Between two frames a processor forgets which way its branches went, and pixel art has a new
 * colour every few pixels. So the usual case is written without a branch on what a pixel holds. */
#pragma once

#include "dino/pixels.h"
#include "dino/span.h"

/* Where a sprite's columns, or its rows, fall in the window. In whole fractions of a pixel, so that
 * every region of a frame agrees on each edge. */
typedef struct Axis {
    int64_t origin, step;
} Axis;

enum { AXIS_BITS = 32 };
#define AXIS_PIXEL (INT64_C(1) << AXIS_BITS)

static inline Axis axis_of(double origin, double length, int count) {
    return (Axis){(int64_t)(origin * AXIS_PIXEL) + AXIS_PIXEL / 2,
                  (int64_t)(length / count * AXIS_PIXEL) + 1};
}

/* The window pixel at which the sprite's pixel `index` begins, and the other way round. */
static inline int axis_edge(Axis axis, int64_t index) {
    return (int)((axis.origin + index * axis.step) >> AXIS_BITS);
}

static inline int64_t axis_index(Axis axis, int pixel) {
    return ((pixel + 1) * AXIS_PIXEL - 1 - axis.origin) / axis.step;
}

/* What all the rows of one command share. */
typedef struct Stretch {
    const DrawCommand *command;
    const Palette *palette;
    Art art;
    Axis across;
    int left, right; /* in the window */
    int from, to;    /* the sprite's columns that show there, maybe only in part */
    /* For each ink: four pixels become (pixels | solid) & colour. */
    Four solids[INK_OWN], colours[INK_OWN];
} Stretch;

void stretch_begin(Stretch *stretch, const DrawCommand *command, Art art, const Palette *palette,
                   Rect visible);

/* `row` is a whole row of the window, and `y` a row of the sprite. */
void stretch_paint(const Stretch *stretch, uint32_t *row, int y);
