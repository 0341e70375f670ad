/* Pictures, sounds and the font are compiled into the executable, so it runs from anywhere. */
#pragma once

#include "dino/palette.h"

typedef struct Asset {
    const unsigned char *start, *end;
} Asset;

/* Declares NAME_start and NAME_end around the bytes of a file below assets/. */
#define EMBED(name, path)                                                                      \
    __asm__(".pushsection .rodata\n.balign 16\n" #name "_start:\n.incbin \"" path "\"\n" #name \
            "_end:\n.popsection");                                                             \
    extern const unsigned char name##_start[], name##_end[]

extern const Asset TYPEFACE, ICON;

/* An indexed PNG. Its colours are only a preview: pixel value N is drawn in roles[N]. */
typedef struct Sheet {
    Asset png;
    int role_count;
    const Role *roles;
} Sheet;

typedef struct Sprite {
    const Sheet *sheet;
    int16_t x, y, w, h;
} Sprite;
