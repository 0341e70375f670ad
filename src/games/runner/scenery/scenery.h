/* All that is drawn around the action: land, sky and effects. It fills any window, and none of it
 * can be hit. Lengths are art pixels from the field's top left corner. */
#pragma once

#include "../draw/view.h"
#include "landscape.h"

/* Where a parachute's picture begins: so far above and left of that of the dino. */
enum { PARACHUTE_ABOVE = 12, PARACHUTE_LEFT = 5 };

/* Where the run has got to among the lands, and at what time of day. */
Scene scene_new(const Runner *runner, const Stage *stage);

/* Where a border between lands is at the moment when the clock changes land: at the dino. */
double scene_border_x(const Scene *scene);

/* The land whose ground is at `x`. */
const Landscape *scene_landscape(const Scene *scene, double x);

/* Fills all that `art` reaches. */
void scenery_draw(const Pen *art, const Scene *scene);

/* One land's floor, track and earth: all that `art` reaches from TRACK_Y down. */
void earth_draw(const Pen *art, const Landscape *landscape, Scroll scroll);

/* The same for each land in the scene, with a ragged border between two. */
void earth_draw_stretches(const Pen *art, const Scene *scene);

/* `moved` is how far the layer has scrolled. */
void scenery_props(const Pen *art, const Layer *layer, double moved);
void weather_draw(const Pen *art, const Weather *weather, const Scene *scene, double moved);

/* Only those whose middle lies from `left` to `right`. */
void scenery_props_between(const Pen *art, const Layer *layer, double moved, double left,
                           double right);

/* A stripe across the whole window. */
void scenery_band(const Pen *art, double top, double bottom, Role role);

/* The part of the window that gets stars and fossils: all of it, unless it is so narrow that
 * it shows more scenery than the draw list can hold. */
Area scenery_view(const Pen *art);

/* A random number that belongs to a cell of a grid. */
uint64_t scenery_noise(int64_t column, int row);

Sky sky_at(const Runner *runner, Daylight daylight);

/* Fills all that `art` reaches down to the horizon. */
void sky_draw_bands(const Pen *art, Role lowest);

/* Sun, moon and stars. */
void sky_draw_lights(const Pen *art, Sky sky);

/* The same stage, jolted if the dino has just crashed. */
Stage effects_shaken(const Runner *runner, const Stage *stage);

void effects_draw_dust(const Runner *runner, const Stage *stage);
void effects_draw_air_jump(const Runner *runner, const View *view);
void effects_draw_crash(const Runner *runner, const Stage *stage);
