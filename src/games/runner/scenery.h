/* The land behind and below the action. It fills any window, and none of it can be hit. Lengths
 * are art pixels from the field's top left corner. */
#pragma once

#include "dino/draw_list.h"

enum { HORIZON_Y = 75, GROUND_Y = 85 };

/* A picture that stands with its lower left corner at (x, y). */
typedef struct Prop {
    const Sprite *sprite;
    int x, y;
} Prop;

/* Props that come round again each `period`, and move at `parallax` times the ground's speed. */
typedef struct Layer {
    const Prop *props;
    int prop_count;
    double period, parallax;
} Layer;

/* How far things have moved. */
typedef struct Scroll {
    double track, track_length; /* the rules' ground: its offset, and the length of one copy */
    double travel;              /* for all that is only decoration; 0 holds it still */
} Scroll;

/* Fills all that `art` reaches below the horizon, and stands the mountains on it. */
void scenery_draw(const Pen *art, Scroll scroll);

void scenery_layer(const Pen *art, const Layer *layer, double travel);

/* A stripe across the whole window. */
void scenery_band(const Pen *art, double top, double bottom, Role role);

/* The part of the window that gets stars and fossils: all of it, unless it is a mere slit, whose
 * endless scenery would fill the draw list. */
Area scenery_view(const Pen *art);

/* A random number that belongs to a cell of a grid. */
uint64_t scenery_luck(int64_t column, int row);
