/* On X11 it is OpenGL that knows when a frame is on screen, and on Wayland the compositor. */
#include "../refresh.h"

#include "wayland.h"

#include <SDL_syswm.h>

/* NVIDIA's driver would otherwise queue frames, and spin while it waits. A user's choice stands. */
void refresh_prepare(void) {
    SDL_setenv("__GL_MaxFramesAllowed", "1", false);
    SDL_setenv("__GL_YIELD", "USLEEP", false);
}

bool refresh_is_composed(void) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
}

/* Mesa's glFinish() waits only for the drawing. This extension waits for the swaps. */
typedef struct Swaps {
    Display *display;
    Window window;
    Bool (*wait)(Display *, Window, int64_t count, int64_t *, int64_t *, int64_t *);
} Swaps;

static Swaps swaps;
static void (*gl_finish)(void);
static bool looked;

#define FIND(pointer, name) (*(void **)&(pointer) = SDL_GL_GetProcAddress(name))

static void look_at_opengl(SDL_Window *window) {
    looked = true;
    if (!SDL_GL_GetCurrentContext()) return;
    FIND(gl_finish, "glFinish");
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11) return;

    Window (*current_drawable)(void) = NULL;
    const char *(*extensions_of)(Display *, int) = NULL;
    FIND(current_drawable, "glXGetCurrentDrawable");
    FIND(extensions_of, "glXQueryExtensionsString");
    swaps = (Swaps){system.info.x11.display, current_drawable ? current_drawable() : None, NULL};
    if (swaps.window == None || !extensions_of) return; /* SDL is using EGL */
    const char *extensions = extensions_of(swaps.display, DefaultScreen(swaps.display));
    if (extensions && SDL_strstr(extensions, "GLX_OML_sync_control"))
        FIND(swaps.wait, "glXWaitForSbcOML");
}

void refresh_expect(SDL_Window *window) {
    if (refresh_is_composed())
        wayland_ask_for_frame(window);
    else if (!looked)
        look_at_opengl(window);
}

void refresh_await(void) {
    const int64_t all = 0;
    int64_t unused = 0;
    if (swaps.wait)
        swaps.wait(swaps.display, swaps.window, all, &unused, &unused, &unused);
    else if (gl_finish)
        gl_finish();
    else
        wayland_await_frame();
}

void refresh_close(void) {
    wayland_close();
}
