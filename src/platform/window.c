#include "dino/window.h"

#include "dino/world_scale.h"
#include "renderer.h"
#include "x11_filter.h"

#include <SDL_image.h>

#define SECOND_NS INT64_C(1000000000)

static SDL_Window *window;
static WindowWish granted;

static void set_hints(void) {
    /* Desktop manners: SDL would block the screensaver and switch off the compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Dino Runner");
    /* The game takes no text. Xlib would spend nearly half of the start reading its table of
     * accents, and would hand keys to an input method first. */
    SDL_setenv("XCOMPOSEFILE", "/dev/null", true);
    SDL_setenv("XMODIFIERS", "@im=none", true);
    /* SDL3, under sdl2-compat, would name Cyrillic keys and French digits as on a US keyboard. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
    /* A marker that a wait leaves in the queue would hold keys back for a frame. */
    SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
}

/* With no display SDL quietly picks a driver that shows nothing. */
static bool display_is_real(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked && *asked) ||
           (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

/* Shrinks a size that the display cannot hold, keeping its shape. */
static SDL_Point fitted_size(WindowWish wish) {
    SDL_Rect room;
    int display = window ? SDL_GetWindowDisplayIndex(window) : 0;
    if (wish.exact || SDL_GetDisplayUsableBounds(display, &room) != 0)
        return (SDL_Point){wish.width, wish.height};
    double scale = SDL_min((double)room.w / wish.width, (double)room.h / wish.height);
    if (scale >= 1) return (SDL_Point){wish.width, wish.height};
    const double inside_frame = 0.9;
    return (SDL_Point){(int)(wish.width * scale * inside_frame),
                       (int)(wish.height * scale * inside_frame)};
}

static SDL_Window *create(WindowWish wish, Uint32 flags) {
    SDL_Point size = fitted_size(wish);
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (wish.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    return SDL_CreateWindow("Dino Runner", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                            size.y, flags);
}

bool window_open(WindowWish wish, RendererKind renderer, Message *why) {
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !display_is_real())
        return refuse(why, "no display to open a window on; check DISPLAY or WAYLAND_DISPLAY. "
                           "sim, tuning, verify and scores need none");
    SDL_StopTextInput(); /* or an input method gets each key first */
    x11_filter_start();

    RendererKind kind = renderer_choose(renderer);
    /* Asking for OpenGL now saves SDL from making the window a second time. */
    if (kind == RENDERER_GPU) window = create(wish, SDL_WINDOW_OPENGL);
    if (!window) window = create(wish, 0);
    if (!window) return refuse(why, "cannot open a window: %s", SDL_GetError());
    if (!renderer_open(window, kind, renderer == RENDERER_GPU, why)) return false;
    renderer_set_vsync(wish.vsync);
    granted = (WindowWish){.width = wish.width,
                           .height = wish.height,
                           .fullscreen = wish.fullscreen,
                           .vsync = wish.vsync};
    return true;
}

void window_furnish(void) {
    SDL_Surface *icon =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(ICON.start, (int)(ICON.end - ICON.start)), true, "PNG");
    if (icon) SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    SDL_SetWindowMinimumSize(window, UI_MIN_W, UI_MIN_H);
}

static void resize(WindowWish wish) {
    SDL_Point now;
    SDL_GetWindowSize(window, &now.x, &now.y);
    if (now.x == wish.width && now.y == wish.height) return; /* the user dragged it there */
    SDL_Point size = fitted_size(wish);
    SDL_RestoreWindow(window);
    SDL_SetWindowSize(window, size.x, size.y);
}

void window_follow(WindowWish wish) {
    if (wish.fullscreen != granted.fullscreen)
        SDL_SetWindowFullscreen(window, wish.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (wish.width != granted.width || wish.height != granted.height) resize(wish);
    if (wish.vsync != granted.vsync) renderer_set_vsync(wish.vsync);
    if (wish.keep_awake && !granted.keep_awake) SDL_DisableScreenSaver();
    if (!wish.keep_awake && granted.keep_awake) SDL_EnableScreenSaver();
    if (wish.hide_pointer != granted.hide_pointer) SDL_ShowCursor(!wish.hide_pointer);
    granted = wish;
}

int64_t window_frame_period_ns(Tempo tempo) {
    if (tempo != TEMPO_MOVING) return tempo == TEMPO_RESTING ? SECOND_NS / 10 : SECOND_NS / 2;
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    int rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    /* SDL knows only whole rates. With vsync, err on the quick side and let the display hold the
     * loop back: a slow guess would drop frames. */
    return SECOND_NS / (rate + renderer_has_vsync());
}

void window_close(void) {
    renderer_close();
    if (window) SDL_DestroyWindow(window);
    window = NULL;
    SDL_Quit();
}
