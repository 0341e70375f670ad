/* Writes a picture in any of the forms that PNG allows, sharing no code with what reads it. */
#pragma once

#include "dino/os.h"

typedef enum PngType {
    PNG_GREY = 0,
    PNG_RGB = 2,
    PNG_INDEXED = 3,
    PNG_GREY_ALPHA = 4,
    PNG_RGBA = 6
} PngType;

typedef struct PngForm {
    PngType type;
    int bits; /* a sample */
    bool interlaced;
    bool backward; /* the palette's order */
    bool gamma;    /* with a gAMA chunk that is not sRGB's */
} PngForm;

/* `colours` are 0xAARRGGBB, and must be ones that the form can hold. A grey or RGB file marks what
 * is clear with the colour of its first clear pixel. The caller frees the bytes. */
Bytes png_written(const uint32_t *colours, int w, int h, PngForm form);
