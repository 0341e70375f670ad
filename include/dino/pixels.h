/* Pictures in the form that the painter draws from: a byte a pixel, which names a role. */
#pragma once

#include "dino/draw_list.h"

/* An ink is clear, or the role of one of the sheet's swatches, or INK_OWN plus a Subject. */
enum { INK_CLEAR, INK_OWN = SWATCHES_MAX + 1 };

typedef struct Pixels {
    int w, h;
    uint8_t *inks;
    uint32_t *own; /* 0xAARRGGBB; NULL while no pixel has a colour of its own */
    uint16_t roles[INK_OWN];
    int role_count;
} Pixels;

/* Where a sprite's pixels are. A skin may give it more of them than it has by itself. */
typedef struct Art {
    const Pixels *pixels;
    Rect source;
} Art;

/* All clear. NULL if memory has run out. */
Pixels *pixels_new(int w, int h);
void pixels_free(Pixels *pixels);

/* A decoded picture, in 0xAARRGGBB. */
typedef struct Colours {
    const uint32_t *argb;
    int w, h;
    int stride; /* pixels from one row to the next */
} Colours;

/* Takes in one picture, with its top left corner at (x, y). Colours that
 * have a swatch in `sheet` become roles, unless they make up less than half of the picture: then
 * they are there by chance, as white is in a photograph. A figure's white does not count towards
 * the half: it would make a white cat all eye. */
void pixels_put(Pixels *pixels, int x, int y, Colours colours, const Sheet *sheet, Subject subject);

/* Passes one sprite of a decoded `image` to pixels_put(). */
typedef void SpriteReader(Pixels *pixels, void *image, Sprite sprite, Subject subject);

/* A whole sheet, whose PNG has been decoded to an image of `w` by `h`. NULL on failure. */
Pixels *pixels_of_sheet(const Sheet *sheet, int w, int h, SpriteReader *read, void *image,
                        Message *why);

/* GLYPH_SHEET, laid out as dino/text.h describes: at first clear, and then a dot of one glyph at a
 * time, with its rim. A dot that is outside the glyph's cell is left out. */
Pixels *pixels_new_glyph_sheet(void);
void pixels_put_glyph_dot(Pixels *pixels, int glyph, int x, int y);

/* Whether all of `pixels` is drawn as `art` is, which has the same size. */
bool pixels_are_the_same(const Pixels *pixels, Art art);

/* How many pixels are alike, from the one at an index to the right, up to `most`. */
static inline int pixels_run(const Pixels *pixels, int at, int most) {
    const uint8_t *inks = &pixels->inks[at];
    const uint32_t *own = *inks < INK_OWN ? NULL : pixels->own;
    int count = 1;
    while (count < most && inks[count] == *inks && (!own || own[at + count] == own[at]))
        count++;
    return count;
}

typedef struct Paint {
    uint32_t rgb;
    int opacity;
} Paint;

/* How to draw the pixel at an index, which must not be clear. */
static inline Paint pixels_paint(const Pixels *pixels, int64_t at, const Palette *palette) {
    int ink = pixels->inks[at];
    if (!pixels->own || ink < INK_OWN) return (Paint){palette->rgb[pixels->roles[ink]], OPAQUE};
    uint32_t own = pixels->own[at];
    return (Paint){rgb_tinted(own, &palette->tints[ink - INK_OWN]),
                   (int)((own >> 24) + (own >> 31))};
}
