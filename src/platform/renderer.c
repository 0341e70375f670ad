#include "renderer.h"

#include "damage.h"
#include "dino/os.h"
#include "gpu.h"
#include "painter.h"

static SDL_Window *window;
static SDL_Renderer *gpu; /* NULL while painting into the window's surface */
static bool vsync;
static Damage damage;

static bool on_x11(void) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

RendererKind renderer_choose(RendererKind asked) {
    /* Left alone, SDL puts even a plain surface on OpenGL, and without a GPU that means loading
     * 70 MB of software OpenGL. Only X11 has a surface that does without. */
    if (on_x11()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (asked != RENDERER_AUTO) return asked;
    return on_x11() && !os_has_gpu() ? RENDERER_SOFTWARE : RENDERER_GPU;
}

bool renderer_open(SDL_Window *opened, RendererKind kind, bool insist, Message *why) {
    window = opened;
    if (kind == RENDERER_GPU) {
        gpu = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
        if (gpu) return true;
        if (insist) return refuse(why, "cannot start the GPU renderer: %s", SDL_GetError());
    }
    /* The painter writes one pixel format. For any other, SDL's own software renderer serves. */
    if (on_x11() && SDL_GetWindowPixelFormat(window) == SDL_PIXELFORMAT_RGB888) {
        if (SDL_GetWindowSurface(window)) return true;
    } else {
        gpu = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
        if (gpu) return true;
    }
    return refuse(why, "cannot draw in the window: %s", SDL_GetError());
}

/* Where the driver has no vsync SDL imitates it, at the wrong rate. The loop paces itself better.
 */
void renderer_set_vsync(bool on) {
    SDL_RendererInfo info;
    if (!gpu || SDL_GetRendererInfo(gpu, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE))
        return;
    vsync = on && SDL_RenderSetVSync(gpu, true) == 0;
    if (vsync && SDL_GL_GetCurrentContext()) vsync = SDL_GL_GetSwapInterval() != 0;
    if (!vsync) SDL_RenderSetVSync(gpu, false);
}

bool renderer_has_vsync(void) {
    return vsync;
}

void renderer_forget(bool textures_too) {
    SDL_zeroa(damage.cells);
    if (textures_too) gpu_drop_textures();
}

Rect renderer_area(void) {
    Rect area = {0};
    const SDL_Surface *surface = gpu ? NULL : SDL_GetWindowSurface(window);
    if (surface) area = (Rect){0, 0, surface->w, surface->h};
    if (gpu) SDL_GetRendererOutputSize(gpu, &area.w, &area.h);
    return (Rect){0, 0, SDL_max(area.w, 1), SDL_max(area.h, 1)};
}

SDL_Point renderer_pixel(int x, int y) {
    Rect area = renderer_area();
    int w = 1;
    int h = 1;
    SDL_GetWindowSize(window, &w, &h);
    return (SDL_Point){x * area.w / SDL_max(w, 1), y * area.h / SDL_max(h, 1)};
}

static void paint_damage(const DrawList *list, const Palette *palette) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface || surface->w != list->width || surface->h != list->height) {
        renderer_forget(false);
        return;
    }
    Canvas canvas = {surface->pixels, surface->pitch / (int)sizeof(uint32_t)};
    SDL_Rect rects[COUNT_OF(damage.rects)];
    for (int i = 0; i < damage.count; i++) {
        Rect rect = damage.rects[i];
        painter_paint(canvas, list, palette, rect);
        rects[i] = (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
    }
    SDL_UpdateWindowSurfaceRects(window, rects, damage.count);
}

bool renderer_show(const DrawList *list) {
    Palette palette;
    palette_fill(&palette, list->theme, list->darkness);
    damage_find(&damage, list, &palette);
    if (damage.count == 0) return false;
    if (gpu)
        gpu_show(gpu, list, &palette);
    else
        paint_damage(list, &palette);
    return true;
}

void renderer_close(void) {
    renderer_forget(true);
    if (gpu) SDL_DestroyRenderer(gpu);
    gpu = NULL;
}
