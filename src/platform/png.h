/* Reads a PNG file to the same colours however it was saved, and whichever decoder SDL2_image was
 * built with. Gamma and colour profiles are ignored. */
#pragma once

#include "dino/pixels.h"

#include <SDL.h>

enum { PNG_SIDE_MAX = 4096 };

/* The file is judged before it is decoded. The surface may be in any format: see png_colours(). */
SDL_Surface *png_decode(Asset file, Message *why);

/* A part of a decoded picture as a new surface of 0xAARRGGBB, with no gap between its rows.
 * NULL if memory has run out. */
SDL_Surface *png_colours(SDL_Surface *decoded, Rect part);

static inline Colours surface_colours(const SDL_Surface *colours) {
    return (Colours){colours->pixels, colours->w, colours->h, colours->w};
}
