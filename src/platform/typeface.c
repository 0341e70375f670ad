#include "typeface.h"

#include "dino/text.h"

#include <SDL_ttf.h>

/* At this size a pixel of the typeface is a pixel of the picture. */
enum { POINT_SIZE = 16 };

/* The outlines follow the pixels, so shading gives the same picture, and sooner than solid does. */
static void set_glyph(TTF_Font *font, Pixels *sheet, int index) {
    SDL_Surface *glyph =
        TTF_RenderGlyph_Shaded(font, GLYPHS[index].codepoint, (SDL_Color){0}, (SDL_Color){0});
    if (!glyph) return;
    for (int y = 0; y < glyph->h; y++)
        for (int x = 0; x < glyph->w; x++)
            if (((uint8_t *)glyph->pixels)[y * glyph->pitch + x])
                pixels_put_glyph_dot(sheet, index, x, y);
    SDL_FreeSurface(glyph);
}

Pixels *typeface_set_glyphs(void) {
    if (TTF_Init() != 0) return NULL;
    SDL_RWops *file = SDL_RWFromConstMem(TYPEFACE.start, (int)(TYPEFACE.end - TYPEFACE.start));
    TTF_Font *font = TTF_OpenFontRW(file, true, POINT_SIZE);
    Pixels *sheet = NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
        sheet = pixels_new_glyph_sheet();
        for (int i = 0; sheet && i < GLYPH_COUNT; i++)
            set_glyph(font, sheet, i);
        TTF_CloseFont(font);
    }
    TTF_Quit();
    return sheet;
}
