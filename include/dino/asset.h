/* Pictures, sounds and the font are compiled into the executable, so it runs from anywhere. */
#pragma once

#include "dino/palette.h"

typedef struct Asset {
    const unsigned char *start, *end;
} Asset;

/* Each kind of object file has its own words for constant data. WebAssembly also wants sizes. */
#if defined(__wasm__)
#define EMBED_OPEN(name) ".section .rodata." name ",\"\",@\n"
#define EMBED_CLOSE(name) \
    ".size " name "_start, " name "_end - " name "_start\n.size " name "_end, 0\n.text"
#elif defined(_WIN32)
#define EMBED_OPEN(name) ".section .rdata,\"dr\"\n"
#define EMBED_CLOSE(name) ".text"
#else
#define EMBED_OPEN(name) ".pushsection .rodata\n"
#define EMBED_CLOSE(name) ".popsection"
#endif

/* Declares NAME_start and NAME_end around the bytes of a file below assets/. */
#define EMBED(name, path)                                                                  \
    __asm__(EMBED_OPEN(#name) ".balign 16\n" #name "_start:\n.incbin \"" path "\"\n" #name \
                              "_end:\n" EMBED_CLOSE(#name));                               \
    extern const unsigned char name##_start[], name##_end[]

extern const Asset TYPEFACE, ICON;

/* A colour that stands for a role wherever it appears in a sheet. */
typedef struct Swatch {
    uint32_t rgb;
    Role role;
} Swatch;

enum { SWATCHES_MAX = 250 };

/* A PNG file, saved in any way, that holds one sprite or many. A colour that has no swatch is drawn
 * as it is, under the tint of its picture's subject. */
typedef struct Sheet {
    Asset png;
    const Swatch *swatches;
    int swatch_count;
    const struct Album *album; /* where its pictures are listed */
} Sheet;

typedef struct Sprite {
    const Sheet *sheet;
    int16_t x, y, w, h;
} Sprite;

/* A thing that has a name in a skin. Its frames are an animation, or several looks. */
typedef struct Picture {
    const char *name;
    Subject subject;
    const Sprite *frames;
    int frame_count;
} Picture;

/* The pictures of one file in assets/sprites. */
typedef struct Album {
    const char *name;
    const Picture *pictures;
    int picture_count;
} Album;

/* All of them, and then NULL. */
extern const Album *const ALBUMS[];
