/* Saves pictures into the skin of skin_files.h, and tells which one a sprite shows. */
#pragma once

#include "platform/skin_pictures.h"
#include "support/png_writer.h"
#include "support/skin_files.h"

static const uint32_t RED = 0xffc02010, BLUE = 0xff1030d0, BUILT_IN = 1;
static uint32_t colours[800 * 800];

static inline void save(const char *name, int w, int h) {
    Bytes file = png_written(colours, w, h, (PngForm){.type = PNG_RGBA, .bits = 8});
    type_bytes(name, file.data, file.size);
    free(file.data);
}

static inline void save_plain(const char *name, int w, int h, uint32_t colour) {
    for (int i = 0; i < w * h; i++)
        colours[i] = colour;
    save(name, w, h);
}

/* The own colour at the sprite's top left corner, or BUILT_IN. */
static inline uint32_t shown(Sprite sprite) {
    const Pixels *pixels = skin_art(sprite).pixels;
    return pixels->own ? pixels->own[0] : BUILT_IN;
}
