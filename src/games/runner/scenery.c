#include "scenery.h"

#include "sprites/runner.h"

#include <math.h>

enum { TRACK_Y = GROUND_Y - 7, BURIED_CELL_W = 64 };

static const Prop MESAS[] = {{&SPRITE_MESA[0], 52, HORIZON_Y},  {&SPRITE_MESA[4], 140, HORIZON_Y},
                             {&SPRITE_MESA[2], 246, HORIZON_Y}, {&SPRITE_MESA[3], 352, HORIZON_Y},
                             {&SPRITE_MESA[1], 486, HORIZON_Y}, {&SPRITE_MESA[3], 610, HORIZON_Y}};
static const Layer MESA_LAYER = {MESAS, COUNT_OF(MESAS), .period = 720, .parallax = 0.06};
static const double RANGE_PARALLAX = 0.025, DUNE_PARALLAX = 0.2;

/* Where each layer of earth begins, and where the last one's fossils end. */
static const int EARTH_TOPS[] = {TRACK_Y + 21, 109, 131, 160, 196, 238, 290};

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

void scenery_layer(const Pen *art, const Layer *layer, double travel) {
    Area view = scenery_view(art);
    for (const Prop *prop = layer->props; prop < layer->props + layer->prop_count; prop++) {
        double x = prop->x - travel * layer->parallax;
        int first = (int)ceil((view.x - prop->sprite->w - x) / layer->period);
        for (int copy = first; x + copy * layer->period < view.x + view.w; copy++)
            draw_sprite(art, *prop->sprite, x + copy * layer->period, prop->y - prop->sprite->h);
    }
}

/* One copy for each length of the rules' ground. */
static void draw_track(const Pen *art, Scroll scroll) {
    Area view = pen_area(art);
    int first = (int)floor((view.x + scroll.track) / scroll.track_length);
    for (int copy = first; copy * scroll.track_length - scroll.track < view.x + view.w; copy++) {
        double left = copy * scroll.track_length - scroll.track;
        Pen part = pen_clipped(art, (Area){left, view.y, scroll.track_length, view.h});
        draw_strip(&part, SPRITE_TRACK, -left, TRACK_Y);
    }
}

/* Fossils and stones, one in each cell of a layer of earth. */
static void draw_buried(const Pen *art, int layer, double travel) {
    Area view = scenery_view(art);
    int top = EARTH_TOPS[layer] + 1;
    int room = EARTH_TOPS[layer + 1] - SPRITE_EARTH_SEAM[0].h - top;
    for (int64_t cell = (int64_t)floor((view.x + travel) / BURIED_CELL_W);
         (double)cell * BURIED_CELL_W - travel < view.x + view.w; cell++) {
        uint64_t noise = scenery_noise(cell, layer);
        uint64_t fossil = (uint64_t)(cell >> 1) + 2 * (uint64_t)layer; /* neighbours differ */
        Sprite sprite = SPRITE_EARTH_FIND[fossil % COUNT_OF(SPRITE_EARTH_FIND)];
        bool stone = (cell + layer) % 2 == 0 || sprite.h > room;
        if (stone) sprite = SPRITE_EARTH_STONES[(noise >> 8) % COUNT_OF(SPRITE_EARTH_STONES)];
        Area place = {
            (double)(cell * BURIED_CELL_W + (int)((noise >> 24) % (BURIED_CELL_W - sprite.w))),
            top + (int)((noise >> 40) % (room - sprite.h + 1)), sprite.w, sprite.h};
        place.x -= travel;
        Role tint = layer == 0 ? ROLE_EARTH_1 : ROLE_EARTH_0 + layer - 1;
        draw_sprite_in(art, sprite, place, stone ? tint : ROLE_NONE);
    }
}

static void draw_earth(const Pen *art, double travel) {
    Area view = pen_area(art);
    const int last = COUNT_OF(EARTH_TOPS) - 2;
    for (int layer = 0; layer <= last; layer++) {
        int top = EARTH_TOPS[layer];
        scenery_band(art, top, layer < last ? EARTH_TOPS[layer + 1] : view.y + view.h,
                     ROLE_EARTH_0 + layer);
        if (layer > 0) {
            Sprite seam = SPRITE_EARTH_SEAM[layer - 1];
            draw_strip(art, seam, travel, top - seam.h);
        }
        draw_buried(art, layer, travel);
    }
}

void scenery_draw(const Pen *art, Scroll scroll) {
    draw_strip(art, SPRITE_FAR_RANGE, scroll.travel * RANGE_PARALLAX,
               HORIZON_Y - SPRITE_FAR_RANGE.h);
    scenery_layer(art, &MESA_LAYER, scroll.travel);
    scenery_band(art, HORIZON_Y, EARTH_TOPS[0], ROLE_SAND);
    draw_strip(art, SPRITE_DUNES, scroll.travel * DUNE_PARALLAX, HORIZON_Y + 1 - SPRITE_DUNES.h);
    draw_track(art, scroll);
    draw_earth(art, scroll.travel);
}
