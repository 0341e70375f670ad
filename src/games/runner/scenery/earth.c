/* The ground: the track, and what a tall window shows below it. */
#include "scenery.h"
#include "sprites/runner.h"

#include <math.h>

enum { BURIED_CELL_W = 64, BORDER_REACH = 24 };

/* Where each layer of earth begins, and where the last one's fossils end. */
static const int EARTH_TOPS[EARTH_LAYERS + 1] = {EARTH_Y, 109, 131, 160, 196, 238, 290};

/* One copy for each length of the rules' ground. */
static void draw_track(const Pen *art, Sprite track, Scroll scroll) {
    Area view = pen_area(art);
    int first = (int)floor((view.x + scroll.track) / scroll.track_length);
    for (int copy = first; copy * scroll.track_length - scroll.track < view.x + view.w; copy++) {
        double left = copy * scroll.track_length - scroll.track;
        Pen part = pen_clipped(art, (Area){left, view.y, scroll.track_length, view.h});
        draw_strip(&part, track, -left, EARTH_Y - track.h);
    }
}

/* Fossils and stones, one in each cell of a layer of earth. */
static void draw_buried(const Pen *art, const Landscape *landscape, int layer, double travel) {
    Area view = scenery_view(art);
    int top = EARTH_TOPS[layer] + 1;
    int room = EARTH_TOPS[layer + 1] - landscape->seams[0].h - top;
    for (int64_t cell = (int64_t)floor((view.x + travel) / BURIED_CELL_W);
         (double)cell * BURIED_CELL_W - travel < view.x + view.w; cell++) {
        uint64_t noise = scenery_noise(cell, layer);
        uint64_t fossil = (uint64_t)(cell >> 1) + 2 * (uint64_t)layer; /* neighbours differ */
        Sprite sprite = landscape->finds[fossil % (uint64_t)landscape->find_count];
        bool stone = (cell + layer) % 2 == 0 || sprite.h > room;
        if (stone) sprite = SPRITE_EARTH_STONES[(noise >> 8) % COUNT_OF(SPRITE_EARTH_STONES)];
        Area place = {
            (double)(cell * BURIED_CELL_W + (int)((noise >> 24) % (BURIED_CELL_W - sprite.w))),
            top + (int)((noise >> 40) % (room - sprite.h + 1)), sprite.w, sprite.h};
        place.x -= travel;
        Role tint = landscape->earth + (layer == 0 ? 1 : layer - 1);
        draw_sprite_in(art, sprite, place, stone ? tint : ROLE_NONE);
    }
}

static void draw_layers(const Pen *art, const Landscape *landscape, double travel) {
    Area view = pen_area(art);
    const int last = EARTH_LAYERS - 1;
    for (int layer = 0; layer <= last; layer++) {
        int top = EARTH_TOPS[layer];
        scenery_band(art, top, layer < last ? EARTH_TOPS[layer + 1] : view.y + view.h,
                     landscape->earth + layer);
        if (layer > 0) {
            Sprite seam = landscape->seams[layer - 1];
            draw_strip(art, seam, travel, top - seam.h);
        }
        draw_buried(art, landscape, layer, travel);
    }
}

void earth_draw(const Pen *art, const Landscape *landscape, Scroll scroll) {
    if (art->clip.w == 0) return;
    scenery_band(art, TRACK_Y, EARTH_Y, landscape->floor);
    draw_track(art, *landscape->track, scroll);
    draw_layers(art, landscape, scroll.travel);
}

static void draw_between(const Pen *art, const Landscape *landscape, Scroll scroll, Area part) {
    Pen clipped = pen_clipped(art, part);
    earth_draw(&clipped, landscape, scroll);
}

/* How far the border lies from its middle: long tongues on the surface, and a winding fault below.
 */
static double border_offset(int y) {
    double ragged = (double)(scenery_noise(0, y) % 256) / 128 - 1;
    double offset = y < GROUND_Y + 8 ? 0.6 * sin(y * 0.9) + 0.4 * ragged
                                     : 0.55 * sin(y * 0.07) + 0.3 * sin(y * 0.23) + 0.1 * ragged;
    return round(offset * BORDER_REACH);
}

void earth_draw_stretches(const Pen *art, const Scene *scene) {
    const Stretch *first = scene->stretches, *last = first + scene->stretch_count - 1;
    Area view = pen_area(art);
    double from = last->left - BORDER_REACH, to = last->left + BORDER_REACH;
    if (first == last || to < view.x || from > view.x + view.w) {
        earth_draw(art, scene_landscape(scene, view.x), scene->scroll);
        return;
    }
    draw_between(art, first->landscape, scene->scroll, (Area){view.x, view.y, to - view.x, view.h});
    draw_between(art, last->landscape, scene->scroll, (Area){to, view.y, view.w, view.h});
    double bottom = scenery_view(art).y + scenery_view(art).h;
    for (int y = TRACK_Y, rows = 1; y < bottom; y += rows) {
        if (y >= EARTH_Y) rows = y < EARTH_TOPS[EARTH_LAYERS] ? 2 : 4;
        double left = last->left + border_offset(y);
        draw_between(art, last->landscape, scene->scroll, (Area){left, y, to - left, rows});
    }
}
