#include "sheets.h"

#include "dino/text.h"
#include "typeface.h"

#include <SDL_image.h>

static struct {
    const Sheet *sheet;
    SheetPixels pixels;
} decoded[SHEETS_MAX];

static SDL_Surface *decode(const Sheet *sheet) {
    if (sheet == &GLYPH_SHEET) return typeface_set_glyphs();
    int size = (int)(sheet->png.end - sheet->png.start);
    return IMG_LoadTyped_RW(SDL_RWFromConstMem(sheet->png.start, size), true, "PNG");
}

static Role role_of(const Sheet *sheet, uint8_t value) {
    if (value < sheet->role_count) return sheet->roles[value];
    return value == 0 ? ROLE_NONE : ROLE_TEXT;
}

static void read_row(const Sheet *sheet, const uint8_t *values, SheetPixels *pixels, int y) {
    uint8_t *roles = &pixels->roles[y * pixels->w];
    uint8_t *runs = &pixels->runs[y * pixels->w];
    for (int x = pixels->w - 1; x >= 0; x--) {
        roles[x] = (uint8_t)role_of(sheet, values[x]);
        bool goes_on = x + 1 < pixels->w && roles[x + 1] == roles[x];
        runs[x] = goes_on ? (uint8_t)min_of(runs[x + 1] + 1, UINT8_MAX) : 1;
    }
}

static bool load(const Sheet *sheet, SheetPixels *pixels) {
    SDL_Surface *image = decode(sheet);
    uint8_t *both = image ? SDL_malloc((size_t)image->w * (size_t)image->h * 2) : NULL;
    if (both) {
        *pixels = (SheetPixels){0, image->w, image->h, both, &both[image->w * image->h]};
        for (int y = 0; y < image->h; y++)
            read_row(sheet, (uint8_t *)image->pixels + y * image->pitch, pixels, y);
    }
    SDL_FreeSurface(image);
    return both != NULL;
}

const SheetPixels *sheets_get(const Sheet *sheet) {
    for (int i = 0; i < SHEETS_MAX; i++) {
        if (!decoded[i].sheet) {
            if (!load(sheet, &decoded[i].pixels)) return NULL;
            decoded[i].sheet = sheet;
            decoded[i].pixels.number = i;
        }
        if (decoded[i].sheet == sheet) return &decoded[i].pixels;
    }
    return NULL;
}
