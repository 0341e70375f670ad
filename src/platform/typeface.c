#include "typeface.h"

#include "dino/text.h"

#include <SDL_ttf.h>

/* At this size a pixel of the typeface is a pixel of the picture. */
enum { POINT_SIZE = 16 };

static uint8_t *pixel(const SDL_Surface *surface, int x, int y) {
    return (uint8_t *)surface->pixels + y * surface->pitch + x;
}

static void put_ink_and_rim(SDL_Surface *sheet, int x, int y) {
    *pixel(sheet, x, y) = 1;
    for (int dy = -1; dy <= 1; dy++)
        SDL_memset(pixel(sheet, x - 1, GLYPH_CELL_H + y + dy), 1, 3);
}

/* The outlines follow the pixels, so shading gives the same picture, and sooner than solid does. */
static void set_glyph(TTF_Font *font, SDL_Surface *sheet, int index) {
    SDL_Surface *glyph =
        TTF_RenderGlyph_Shaded(font, GLYPHS[index].codepoint, (SDL_Color){0}, (SDL_Color){0});
    if (!glyph) return;
    for (int y = 0; y < SDL_min(glyph->h, GLYPH_CELL_H - 2); y++)
        for (int x = 0; x < SDL_min(glyph->w, GLYPH_CELL_W - 2); x++)
            if (*pixel(glyph, x, y)) put_ink_and_rim(sheet, index * GLYPH_CELL_W + 1 + x, 1 + y);
    SDL_FreeSurface(glyph);
}

SDL_Surface *typeface_set_glyphs(void) {
    if (TTF_Init() != 0) return NULL;
    SDL_RWops *file = SDL_RWFromConstMem(TYPEFACE.start, (int)(TYPEFACE.end - TYPEFACE.start));
    TTF_Font *font = TTF_OpenFontRW(file, true, POINT_SIZE);
    SDL_Surface *sheet = NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
        sheet = SDL_CreateRGBSurfaceWithFormat(0, GLYPH_COUNT * GLYPH_CELL_W, 2 * GLYPH_CELL_H, 8,
                                               SDL_PIXELFORMAT_INDEX8);
        for (int i = 0; sheet && i < GLYPH_COUNT; i++)
            set_glyph(font, sheet, i);
        SDL_SetColorKey(sheet, true, 0);
        TTF_CloseFont(font);
    }
    TTF_Quit();
    return sheet;
}
