#include "software.h"

#include "painter.h"

bool software_show(SDL_Window *window, const DrawList *list, const Palette *palette,
                   const Damage *damage) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface || surface->w != list->width || surface->h != list->height) return false;
    Canvas canvas = {surface->pixels, surface->pitch / (int)sizeof(uint32_t)};
    SDL_Rect rects[COUNT_OF(damage->rects)];
    for (int i = 0; i < damage->count; i++) {
        Rect rect = damage->rects[i];
        painter_paint(canvas, list, palette, rect);
        rects[i] = (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
    }
    return SDL_UpdateWindowSurfaceRects(window, rects, damage->count) == 0;
}
