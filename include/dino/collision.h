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

/* Larger by `across` on either side, and by `up` above and below. */
static inline Box box_grown(Box box, Fixed across, Fixed up) {
    return (Box){box.x - across, box.y - up, box.w + 2 * across, box.h + 2 * up};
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
static inline Box shape_part(const Shape *shape, int part, Box place) {
    Fixed across = place.w / shape->w;
    Fixed up = place.h / shape->h;
    return (Box){place.x + shape->parts[part].x * across, place.y + shape->parts[part].y * up,
                 shape->parts[part].w * across, shape->parts[part].h * up};
}

bool shapes_overlap(const Shape *a, Box a_place, const Shape *b, Box b_place);
