#include "gpu.h"

#include "sheets.h"

/* A sheet in one set of colours. */
typedef struct Coloured {
    SDL_Texture *texture;
    Palette palette;
} Coloured;

/* Each sheet in the palette of the moment, and in white, to be tinted for silhouettes and text. */
static Coloured in_colour[SHEETS_MAX], in_white[SHEETS_MAX];

static void recolour(Coloured *coloured, const SheetPixels *sheet, const Palette *palette) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(coloured->texture, NULL, &pixels, &pitch) != 0) return;
    for (int y = 0; y < sheet->h; y++) {
        uint32_t *row = (uint32_t *)((char *)pixels + y * pitch);
        const uint8_t *roles = &sheet->roles[y * sheet->w];
        for (int x = 0; x < sheet->w; x++)
            row[x] = roles[x] == ROLE_NONE ? 0 : 0xff000000 | palette->rgb[roles[x]];
    }
    SDL_UnlockTexture(coloured->texture);
    coloured->palette = *palette;
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, Coloured *coloured, const SheetPixels *sheet,
                               const Palette *palette) {
    bool fresh = !coloured->texture;
    if (fresh) {
        coloured->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STREAMING, sheet->w, sheet->h);
        SDL_SetTextureBlendMode(coloured->texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(coloured->texture, SDL_ScaleModeNearest);
    }
    if (fresh || SDL_memcmp(&coloured->palette, palette, sizeof *palette) != 0)
        recolour(coloured, sheet, palette);
    return coloured->texture;
}

static SDL_Color colour_of(uint32_t rgb, int opacity) {
    return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb,
                       (Uint8)SDL_min(opacity, SDL_ALPHA_OPAQUE)};
}

static void show_rect(SDL_Renderer *renderer, const DrawCommand *command, const Palette *palette) {
    SDL_Color colour = colour_of(palette->rgb[command->role], command->opacity);
    Rect at = command->visible;
    SDL_SetRenderDrawBlendMode(renderer, command->opacity == OPAQUE ? SDL_BLENDMODE_NONE
                                                                    : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &(SDL_Rect){at.x, at.y, at.w, at.h});
}

/* Only the visible part becomes a quad. A clip rectangle would split the GPU's batch. */
static void show_quad(SDL_Renderer *renderer, const DrawCommand *command, const SheetPixels *sheet,
                      SDL_Texture *texture, SDL_Color tint) {
    static const int triangles[] = {0, 1, 2, 2, 1, 3};
    /* Where a pixel's centre falls just on an edge, this settles it as the painter does. */
    const float nudge = 1.0F / 64;
    Sprite sprite = command->sprite;
    SDL_Vertex corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        float x = (float)(command->visible.x + (i & 1 ? command->visible.w : 0));
        float y = (float)(command->visible.y + (i & 2 ? command->visible.h : 0));
        float u = sprite.x + (x - nudge - command->x) / command->w * sprite.w;
        float v = sprite.y + (y - nudge - command->y) / command->h * sprite.h;
        corners[i] =
            (SDL_Vertex){{x, y}, tint, {SDL_max(u, 0) / sheet->w, SDL_max(v, 0) / sheet->h}};
        corners[i].tex_coord.x = SDL_min(corners[i].tex_coord.x, 1);
        corners[i].tex_coord.y = SDL_min(corners[i].tex_coord.y, 1);
    }
    SDL_RenderGeometry(renderer, texture, corners, COUNT_OF(corners), triangles,
                       COUNT_OF(triangles));
}

void gpu_show(SDL_Renderer *renderer, const DrawList *list, const Palette *palette) {
    Palette white;
    SDL_memset(&white, 0xff, sizeof white);
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++) {
        const SheetPixels *sheet = each->sprite.sheet ? sheets_get(each->sprite.sheet) : NULL;
        if (!each->sprite.sheet) show_rect(renderer, each, palette);
        if (!sheet) continue;
        bool tinted = each->role != ROLE_NONE;
        Coloured *coloured = &(tinted ? in_white : in_colour)[sheet->number];
        SDL_Texture *texture = texture_of(renderer, coloured, sheet, tinted ? &white : palette);
        SDL_Color tint = colour_of((tinted ? palette : &white)->rgb[each->role], each->opacity);
        if (texture) show_quad(renderer, each, sheet, texture, tint);
    }
    SDL_RenderPresent(renderer);
}

void gpu_drop_textures(void) {
    for (int i = 0; i < SHEETS_MAX; i++) {
        if (in_colour[i].texture) SDL_DestroyTexture(in_colour[i].texture);
        if (in_white[i].texture) SDL_DestroyTexture(in_white[i].texture);
        in_colour[i].texture = in_white[i].texture = NULL;
    }
}
