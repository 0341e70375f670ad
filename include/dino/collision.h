/* Axis-aligned boxes in field units: the lower left corner and a size, y upward. */
#pragma once

#include "dino/base.h"

typedef struct Box {
    Fixed x, y, w, h;
} Box;

/* Boxes that only touch do not overlap. */
static inline bool box_overlaps(Box a, Box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* All that a box covers while it goes by up to `right` and `up`. */
static inline Box box_swept(Box box, Fixed right, Fixed up) {
    return (Box){box.x, box.y, box.w + right, box.h + up};
}

bool box_contains(Box box, Fixed x, Fixed y);
uint64_t box_hash(uint64_t hash, Box box);

enum { SHAPE_MAX_PARTS = 8 };

/* The solid parts of a picture, in its own pixels from its lower left corner. A shape stretches
 * with its picture over whatever box the thing fills. */
typedef struct Shape {
    int w, h;
    int part_count;
    struct {
        int x, y, w, h;
    } parts[SHAPE_MAX_PARTS];
} Shape;

/* Where one part lies in the field when the picture fills `place`. */
Box shape_part(const Shape *shape, int part, Box place);

/* Whether they may touch while `a` goes from its place by up to `right` and `up`, on any path. */
bool shapes_may_meet(const Shape *a, Box a_place, Fixed right, Fixed up, const Shape *b,
                     Box b_place);

static inline bool shapes_overlap(const Shape *a, Box a_place, const Shape *b, Box b_place) {
    return shapes_may_meet(a, a_place, 0, 0, b, b_place);
}
