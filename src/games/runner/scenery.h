/* All that is drawn around the action: land, sky and effects. It fills any window, and none of it
 * can be hit. Lengths are art pixels from the field's top left corner. */
#pragma once

#include "view.h"

enum { HORIZON_Y = 75, GROUND_Y = 85 };

/* Where a parachute's picture begins: so far above and left of that of the dino. */
enum { PARACHUTE_ABOVE = 12, PARACHUTE_LEFT = 5 };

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

/* The part of the window that gets stars and fossils: all of it, unless it is so narrow that
 * it shows more scenery than the draw list can hold. */
Area scenery_view(const Pen *art);

/* A random number that belongs to a cell of a grid. */
uint64_t scenery_noise(int64_t column, int row);

/* The time of day. It follows from the score, so a replay sees the same sunsets. */
typedef struct Sky {
    int darkness;     /* from DARKNESS_DAY to DARKNESS_NIGHT */
    double nightfall; /* the same from 0 to 1, without the steps */
    int64_t night;    /* the one that is falling, or the next; the first is 0 */
} Sky;

Sky sky_at(const Runner *runner, Daylight daylight);

/* Fills all that `art` reaches down to the horizon. Clouds drift with `travel`, in art pixels. */
void sky_draw(const Pen *art, Sky sky, double travel);

/* The same stage, jolted if the dino has just crashed. */
Stage effects_shaken(const Runner *runner, const Stage *stage);

void effects_draw_dust(const Runner *runner, const Stage *stage);
void effects_draw_air_jump(const Runner *runner, const View *view);
void effects_draw_crash(const Runner *runner, const Stage *stage);
