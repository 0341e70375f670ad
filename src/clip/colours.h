/* The colours of one frame of a GIF, which has room for 255 beside the clear one. A frame with no
 * more keeps each exactly. Otherwise those that would be missed least borrow their nearest. */
#pragma once

#include "dino/base.h"

enum { TABLE_SIZE = 256, SWATCH_MAX = 4096, SWATCH_SLOTS = 4 * SWATCH_MAX };

/* Both the first swatch and the first entry of the table leave a pixel as it was. */
enum { CLEAR = 0 };

typedef struct GifSwatch {
    uint32_t rgb, pixel_count;
    uint32_t distance; /* squared, from the colour of its entry */
    uint8_t entry;
} GifSwatch;

typedef struct Colours {
    uint32_t mask; /* the bits that tell two colours apart */
    int swatch_count, entry_count;
    GifSwatch swatches[SWATCH_MAX];
    uint16_t slots[SWATCH_SLOTS]; /* a hash table of swatches */
    uint32_t table[TABLE_SIZE];
} Colours;

/* Empties it. Colours that differ only in so many low bits of each channel will count as one. */
void colours_begin(Colours *colours, int ignored_bits);

/* Counts pixels of a colour, and gives its swatch; or -1 if there is no room for another. */
int colours_count(Colours *colours, uint32_t rgb, int pixel_count);

/* Fills part of the table. True once every swatch has its entry. */
bool colours_choose(Colours *colours);
