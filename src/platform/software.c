#include "software.h"

#include "painter.h"

static SDL_Surface *picture;
static SDL_Texture *texture;

void software_drop_texture(void) {
    if (texture) SDL_DestroyTexture(texture);
    SDL_FreeSurface(picture);
    texture = NULL;
    picture = NULL;
}

static bool fits(const SDL_Surface *surface, const DrawList *list) {
    return surface && surface->w == list->width && surface->h == list->height;
}

/* A new size damages the whole frame, so a new picture needs no clearing. */
static SDL_Surface *picture_for(SDL_Renderer *renderer, const DrawList *list) {
    if (fits(picture, list)) return picture;
    software_drop_texture();
    texture = SDL_CreateTexture(renderer, SOFTWARE_FORMAT, SDL_TEXTUREACCESS_STATIC, list->width,
                                list->height);
    if (texture)
        picture = SDL_CreateRGBSurfaceWithFormat(0, list->width, list->height, 32, SOFTWARE_FORMAT);
    return picture;
}

bool software_show(SDL_Window *window, SDL_Renderer *renderer, const DrawList *list,
                   const Palette *palette, const Damage *damage) {
    SDL_Surface *surface = renderer ? picture_for(renderer, list) : SDL_GetWindowSurface(window);
    if (!fits(surface, list)) return false;
    Canvas canvas = {surface->pixels, surface->pitch / (int)sizeof(uint32_t)};
    SDL_Rect rects[COUNT_OF(damage->rects)];
    for (int i = 0; i < damage->count; i++) {
        Rect rect = damage->rects[i];
        painter_paint(canvas, list, palette, rect);
        rects[i] = (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
        if (renderer)
            SDL_UpdateTexture(texture, &rects[i], &canvas.pixels[rect.y * canvas.stride + rect.x],
                              surface->pitch);
    }
    if (!renderer) return SDL_UpdateWindowSurfaceRects(window, rects, damage->count) == 0;
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
    return true;
}
