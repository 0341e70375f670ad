/* Fits a skin's picture, of any size, to the box of the sprite that it replaces. */
#pragma once

#include "dino/asset.h"
#include "dino/draw_list.h"

#include <SDL.h>

/* A picture keeps up to this many pixels, across and down, for each of the sprite's. */
enum { FIT_DETAIL_MAX = 4, FIT_STRETCH_MAX = 3 };

/* A picture in the proportions of the box is taken whole. Any other loses its clear margins and is
 * stretched, so that it fills the box as hitboxes do. */
typedef struct Cutout {
    const SDL_Surface *colours; /* as png_colours() gives them */
    Rect drawn;                 /* what lies within the clear margins */
} Cutout;

Cutout fit_cutout(const SDL_Surface *colours);

/* Refuses a picture that would have to be stretched too far, or that is a row of frames. */
bool fit_is_possible(Cutout cutout, Sprite box, int frame_count, Message *why);

/* Refuses a wide picture that clear columns part into equal cells: frames of another size. */
bool fit_is_one_figure(Cutout cutout, Sprite box, Message *why);

/* A new surface, or NULL if memory has run out. */
SDL_Surface *fit_to_box(Cutout cutout, Sprite box);
