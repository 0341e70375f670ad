/* Any bytes as the name of a skin's file, and as a picture that is fitted to the dino. */
#include "dino/pixels.h"
#include "platform/fit.h"
#include "platform/png.h"
#include "platform/skin_names.h"
#include "sprites/runner.h"

#include <stdio.h>
#include <stdlib.h>

static void try_picture(const SDL_Surface *colours) {
    Sprite box = SPRITE_DINO_STAND;
    Cutout cutout = fit_cutout(colours);
    fit_is_one_figure(cutout, box, &(Message){{0}});
    fit_is_possible(cutout, box, 2, &(Message){{0}});
    SDL_Surface *fitted = fit_to_box(cutout, box);
    if (!fitted || fitted->w < 1 || fitted->w > FIT_DETAIL_MAX * box.w) abort();
    Pixels *pixels = pixels_new(fitted->w, fitted->h);
    pixels_put(pixels, 0, 0, surface_colours(fitted), box.sheet, SUBJECT_PLAYER);
    pixels_free(pixels);
    SDL_FreeSurface(fitted);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Message why;
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)size, (const char *)data);
    Meaning meaning = skin_meaning(name, &why);
    if (meaning.name && meaning.frame >= meaning.name->frame_count) abort();

    SDL_Surface *image = png_decode((Asset){data, data + size}, &why);
    SDL_Surface *colours = image ? png_colours(image, (Rect){0, 0, image->w, image->h}) : NULL;
    SDL_FreeSurface(image);

    /* Checksums stop most changed files, so the bytes also serve as pixels. */
    int w = size > 0 ? data[0] + 1 : 1, h = (int)size / 4 / w;
    if (!colours && h > 0) {
        colours = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
        SDL_memcpy(colours->pixels, data, (size_t)w * h * 4);
    }
    if (colours) try_picture(colours);
    SDL_FreeSurface(colours);
    return 0;
}
