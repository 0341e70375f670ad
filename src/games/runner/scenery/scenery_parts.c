/* What the sky, the earth and every land are drawn with. */
#include "scenery.h"

#include <math.h>

void scenery_band(const Pen *art, double top, double bottom, Role role) {
    Area view = pen_area(art);
    draw_rect(art, (Area){view.x, top, view.w, bottom - top}, role);
}

Area scenery_view(const Pen *art) {
    Pen near = pen_clipped(art, (Area){-450, -500, 1200, 1000});
    return pen_area(&near);
}

uint64_t scenery_noise(int64_t column, int row) {
    return hash_add(hash_add(hash_add(HASH_START, column), row), 0);
}

void scenery_props_between(const Pen *art, const Layer *layer, double moved, double left,
                           double right) {
    Area view = scenery_view(art);
    for (const Prop *prop = layer->props; prop < layer->props + layer->prop_count; prop++) {
        Sprite sprite = *prop->sprite;
        double x = prop->x - moved;
        int first = (int)ceil((view.x - sprite.w - x) / layer->period);
        for (int copy = first; x + copy * layer->period < view.x + view.w; copy++) {
            double at = x + copy * layer->period, middle = at + sprite.w / 2.0;
            if (middle >= left && middle < right) draw_sprite(art, sprite, at, prop->y - sprite.h);
        }
    }
}

void scenery_props(const Pen *art, const Layer *layer, double moved) {
    scenery_props_between(art, layer, moved, -INFINITY, INFINITY);
}
