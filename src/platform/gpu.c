#include "gpu.h"

#include "skin_pictures.h"

/* Pixels in the palette of the moment, or in white, to be tinted for silhouettes and text. */
typedef struct Coloured {
    const Pixels *pixels;
    bool white;
    SDL_Texture *texture;
    struct Coloured *next;
    Palette palette;
} Coloured;

static Coloured *all_coloured;

static void recolour(Coloured *coloured, const Palette *palette) {
    const Pixels *pixels = coloured->pixels;
    void *memory = NULL;
    int pitch = 0;
    if (SDL_LockTexture(coloured->texture, NULL, &memory, &pitch) != 0) return;
    for (int y = 0; y < pixels->h; y++) {
        uint32_t *row = (uint32_t *)((char *)memory + y * pitch);
        for (int x = 0, at = y * pixels->w; x < pixels->w; x++, at++) {
            Paint paint =
                pixels->inks[at] == INK_CLEAR ? (Paint){0} : pixels_paint(pixels, at, palette);
            uint32_t alpha = (uint32_t)SDL_min(paint.opacity, SDL_ALPHA_OPAQUE);
            row[x] = alpha << 24 | (coloured->white ? 0xffffff : paint.rgb);
        }
    }
    SDL_UnlockTexture(coloured->texture);
    coloured->palette = *palette;
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, const Pixels *pixels, bool white,
                               const Palette *palette) {
    for (Coloured *each = all_coloured; each; each = each->next) {
        if (each->pixels != pixels || each->white != white) continue;
        if (!white && SDL_memcmp(&each->palette, palette, sizeof *palette) != 0)
            recolour(each, palette);
        return each->texture;
    }
    Coloured *added = SDL_malloc(sizeof *added);
    if (!added) return NULL;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STREAMING, pixels->w, pixels->h);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    *added = (Coloured){.pixels = pixels, .white = white, .texture = texture, .next = all_coloured};
    all_coloured = added;
    recolour(added, palette);
    return texture;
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
static void show_quad(SDL_Renderer *renderer, const DrawCommand *command, Art art,
                      SDL_Texture *texture, SDL_Color tint) {
    static const int triangles[] = {0, 1, 2, 2, 1, 3};
    /* Where a pixel's centre falls just on an edge, this settles it as the painter does. */
    const float nudge = 1.0F / 64;
    Rect source = art.source;
    SDL_Vertex corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        float x = (float)(command->visible.x + (i & 1 ? command->visible.w : 0));
        float y = (float)(command->visible.y + (i & 2 ? command->visible.h : 0));
        float u = source.x + (x - nudge - command->x) / command->w * source.w;
        float v = source.y + (y - nudge - command->y) / command->h * source.h;
        corners[i] = (SDL_Vertex){
            {x, y}, tint, {SDL_max(u, 0) / art.pixels->w, SDL_max(v, 0) / art.pixels->h}};
        corners[i].tex_coord.x = SDL_min(corners[i].tex_coord.x, 1);
        corners[i].tex_coord.y = SDL_min(corners[i].tex_coord.y, 1);
    }
    SDL_RenderGeometry(renderer, texture, corners, COUNT_OF(corners), triangles,
                       COUNT_OF(triangles));
}

static void show_sprite(SDL_Renderer *renderer, const DrawCommand *command,
                        const Palette *palette) {
    Art art = skin_art(command->sprite);
    bool silhouette = command->role != ROLE_NONE;
    SDL_Texture *texture =
        art.pixels ? texture_of(renderer, art.pixels, silhouette, palette) : NULL;
    uint32_t rgb = silhouette ? palette->rgb[command->role] : 0xffffff;
    if (texture) show_quad(renderer, command, art, texture, colour_of(rgb, command->opacity));
}

void gpu_show(SDL_Renderer *renderer, const DrawList *list, const Palette *palette) {
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++)
        (each->sprite.sheet ? show_sprite : show_rect)(renderer, each, palette);
    SDL_RenderPresent(renderer);
}

void gpu_drop_textures(void) {
    while (all_coloured) {
        Coloured *dropped = all_coloured;
        all_coloured = dropped->next;
        if (dropped->texture) SDL_DestroyTexture(dropped->texture);
        SDL_free(dropped);
    }
}
