#include "renderer.h"

#include "damage.h"
#include "dino/os.h"
#include "gpu.h"
#include "refresh.h"
#include "sheets.h"
#include "skin_charts.h"
#include "skin_folder.h"
#include "skin_pictures.h"
#include "software.h"

static SDL_Window *window;
static SDL_Renderer *renderer; /* NULL while painting straight into the window's surface */
static bool vsync;
static Damage damage;

/* A list that changed nothing. At rest most are like it, and comparing is cheaper than hashing. */
static DrawList still;
static int skin_edition;

static bool has_plain_surface(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "x11") == 0 || SDL_strcmp(driver, "emscripten") == 0;
}

RendererKind renderer_choose(RendererKind asked) {
    /* Left alone, SDL puts even a plain surface on OpenGL, and without a GPU that means loading
     * 70 MB of software OpenGL. Only X11 and a web page have a surface that does without. */
    if (has_plain_surface()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    refresh_prepare();
    if (asked != RENDERER_AUTO) return asked;
    return os_has_gpu() ? RENDERER_GPU : RENDERER_SOFTWARE;
}

/* A virtual machine or a remote display may have a graphics device and still draw on the CPU. */
static bool opengl_is_emulated(void) {
    const unsigned gl_renderer = 0x1f01;
    const char *(*get_string)(unsigned) = NULL;
    if (SDL_GL_GetCurrentContext()) *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? get_string(gl_renderer) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

bool renderer_open(SDL_Window *opened, RendererKind kind, bool insist, Message *why) {
    window = opened;
    if (kind == RENDERER_GPU) {
        renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
        if (renderer && (insist || !opengl_is_emulated())) return true;
        if (insist) return refuse(why, "cannot start the GPU renderer: %s", SDL_GetError());
        renderer_close();
    }
    bool direct = has_plain_surface() && SDL_GetWindowPixelFormat(window) == SOFTWARE_FORMAT;
    if (!direct) renderer = SDL_CreateRenderer(window, -1, 0);
    if (direct ? SDL_GetWindowSurface(window) != NULL : renderer != NULL) return true;
    return refuse(why, "cannot draw in the window: %s", SDL_GetError());
}

/* Where the driver has no vsync SDL imitates it, at the wrong rate. The loop does better. */
void renderer_set_vsync(bool on) {
    SDL_RendererInfo info;
    if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0 ||
        (info.flags & SDL_RENDERER_SOFTWARE))
        return;
    vsync = on;
    if (refresh_is_composed()) return;
    if (vsync) vsync = SDL_RenderSetVSync(renderer, true) == 0;
    if (vsync && SDL_GL_GetCurrentContext()) vsync = SDL_GL_GetSwapInterval() != 0;
    if (!vsync) SDL_RenderSetVSync(renderer, false);
}

bool renderer_has_vsync(void) {
    return vsync;
}

void renderer_forget(bool textures_too) {
    still.count = 0;
    SDL_zeroa(damage.cells);
    if (textures_too) gpu_drop_texture();
}

Rect renderer_area(void) {
    Rect area = {0};
    const SDL_Surface *surface = renderer ? NULL : SDL_GetWindowSurface(window);
    if (surface) area = (Rect){0, 0, surface->w, surface->h};
    if (renderer) SDL_GetRendererOutputSize(renderer, &area.w, &area.h);
    return (Rect){0, 0, SDL_max(area.w, 1), SDL_max(area.h, 1)};
}

SDL_Point renderer_pixel(int x, int y) {
    Rect area = renderer_area();
    int w = 1;
    int h = 1;
    SDL_GetWindowSize(window, &w, &h);
    return (SDL_Point){x * area.w / SDL_max(w, 1), y * area.h / SDL_max(h, 1)};
}

static size_t draw_list_bytes(const DrawList *list) {
    return offsetof(DrawList, commands) + (size_t)list->count * sizeof(DrawCommand);
}

static bool is_still(const DrawList *list) {
    return still.count > 0 && SDL_memcmp(list, &still, draw_list_bytes(list)) == 0;
}

bool renderer_show(const DrawList *list) {
    /* The same list looks different once the skin has changed. */
    if (skin_edition != skin_folder_edition()) renderer_forget(false);
    skin_edition = skin_folder_edition();
    if (is_still(list)) return false;
    Palette palette;
    skin_palette_fill(&palette, list->theme, list->darkness);
    damage_find(&damage, list, &palette);
    still.count = 0;
    if (damage.count == 0) {
        SDL_memcpy(&still, list, draw_list_bytes(list));
        return false;
    }
    sheets_drop_idle();
    bool drawn = renderer ? gpu_draw(renderer, list, &palette)
                          : software_show(window, list, &palette, &damage);
    if (!drawn) renderer_forget(true);
    if (vsync) refresh_expect(window);
    /* Even with nothing drawn: this is where Direct3D gets a lost device back. */
    if (renderer) SDL_RenderPresent(renderer);
    return true;
}

void renderer_await_display(void) {
    refresh_await();
}

void renderer_close(void) {
    refresh_close();
    renderer_forget(true);
    if (renderer) SDL_DestroyRenderer(renderer);
    renderer = NULL;
}
