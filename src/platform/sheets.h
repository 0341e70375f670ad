/* Sprite sheets and the typeface, decoded on first use into one role a pixel. */
#pragma once

#include "dino/asset.h"

enum { SHEETS_MAX = 16 };

typedef struct SheetPixels {
    int number; /* below SHEETS_MAX, for those who keep something for each sheet */
    int w, h;
    uint8_t *roles;
    uint8_t *runs; /* for each pixel, how many from it to the right are alike: 1 to 255 */
} SheetPixels;

/* NULL only if memory has run out. */
const SheetPixels *sheets_get(const Sheet *sheet);
