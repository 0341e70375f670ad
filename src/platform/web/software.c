/* Hands the painter's changed rectangles to the canvas. SDL would copy the whole picture twice. */
#include "../software.h"

#include "../painter.h"
#include "dino/span.h"
#include "page.h"

/* In place, which does no harm: a rectangle is painted afresh each time that it is shown. */
static void put_in_canvas_order(Canvas canvas, Rect rect) {
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = &canvas.pixels[y * canvas.stride + rect.x];
        span_export(row, row, rect.w, true);
    }
}

bool software_show(SDL_Window *window, const DrawList *list, const Palette *palette,
                   const Damage *damage) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface || surface->w != list->width || surface->h != list->height) return false;
    Canvas canvas = {surface->pixels, surface->w};
    for (const Rect *rect = damage->rects; rect < damage->rects + damage->count; rect++) {
        painter_paint(canvas, list, palette, *rect);
        put_in_canvas_order(canvas, *rect);
        page_show(canvas.pixels, surface->w, surface->h, rect->x, rect->y, rect->w, rect->h);
    }
    return true;
}
