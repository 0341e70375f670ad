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

/* How a row is painted, which follows from how many pixels wide its columns are. */
typedef enum Method {
    BY_RUNS,    /* any width, and colours of the sprite's own */
    BY_TWOS,    /* from two to four, if opaque */
    BY_FOURS,   /* from four to eight */
    BY_ONE_FOUR /* exactly four, as in the default window */
} Method;

/* Four pixels under an ink become (pixels | solid) & colour. */
typedef struct Ink {
    _Alignas(16) Four solid;
    _Alignas(16) Four colour;
} Ink;

/* What all the rows of one command share. It is kept from one command to the next: most are from
 * the same sheet, and then `inks` stay as they are. */
typedef struct Stretch {
    const Palette *palette;
    Art art;
    Role role;
    int opacity;
    Method method;
    Axis across;
    int left, right;          /* in the window */
    int from, to;             /* the sprite's columns that show there, maybe only in part */
    int whole_from, whole_to; /* those of them that show whole */
    Ink inks[INK_OWN];
} Stretch;

static inline void stretch_start(Stretch *stretch, const Palette *palette) {
    stretch->palette = palette;
    stretch->art.pixels = NULL;
}

/* Turns to a command, whose first row to be painted is `first_y`. */
void stretch_aim(Stretch *stretch, const DrawCommand *command, Art art, Rect visible, int first_y);

/* `row` is a whole row of the window, and `y` a row of the sprite. */
void stretch_paint(const Stretch *stretch, uint32_t *row, int y);
