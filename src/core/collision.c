#include "dino/collision.h"

bool box_contains(Box box, Fixed x, Fixed y) {
    return x >= box.x && x <= box.x + box.w && y >= box.y && y <= box.y + box.h;
}

uint64_t box_hash(uint64_t hash, Box box) {
    return HASH_ALL(hash, box.x, box.y, box.w, box.h);
}

bool shapes_overlap(const Shape *a, Box a_place, const Shape *b, Box b_place) {
    if (!box_overlaps(a_place, b_place)) return false;
    for (int i = 0; i < a->part_count; i++) {
        Box part = shape_part(a, i, a_place);
        if (!box_overlaps(part, b_place)) continue;
        for (int k = 0; k < b->part_count; k++)
            if (box_overlaps(part, shape_part(b, k, b_place))) return true;
    }
    return false;
}
