#include "dino/window.h"

#include "desktop.h"
#include "dino/world_scale.h"
#include "hints.h"
#include "renderer.h"
#include "translate.h"

#include <SDL_image.h>

static SDL_Window *window;
static WindowRequest applied;
static WindowState reported; /* keeps the place and size from before maximising or fullscreen */
static Uint64 settles_at_ms; /* 0 unless the window has just been moved or resized */

/* With no display SDL quietly picks a driver that shows nothing. */
static bool display_is_real(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked && *asked) ||
           (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

/* Shrinks a size that the display cannot hold, keeping its shape. */
static SDL_Point fitted_size(WindowRequest request, int display) {
    SDL_Rect room;
    if (request.exact || SDL_GetDisplayUsableBounds(display, &room) != 0)
        return (SDL_Point){request.width, request.height};
    double scale = SDL_min((double)room.w / request.width, (double)room.h / request.height);
    if (scale >= 1) return (SDL_Point){request.width, request.height};
    const double inside_frame = 0.9;
    return (SDL_Point){(int)(request.width * scale * inside_frame),
                       (int)(request.height * scale * inside_frame)};
}

/* The display that would show enough of the title bar to take hold of, or -1. */
static int display_of(WindowRequest request) {
    enum { GRIP_W = 64, GRIP_H = 16 };
    SDL_Rect bar = {request.position.x, request.position.y, request.width, 2 * GRIP_H}, bounds,
             shown;
    int best = -1, widest = GRIP_W - 1;
    for (int i = 0; request.position.known && i < SDL_GetNumVideoDisplays(); i++) {
        if (SDL_GetDisplayBounds(i, &bounds) != 0 || !SDL_IntersectRect(&bar, &bounds, &shown) ||
            shown.h < GRIP_H || shown.w <= widest)
            continue;
        best = i;
        widest = shown.w;
    }
    return best;
}

/* It is made as an ordinary window, so that it has a place and a size to go back to, and is shown
 * last: setting the smallest size of a window that has a frame would move it. */
static SDL_Window *create(WindowRequest request, Uint32 flags) {
    SDL_Point size = fitted_size(request, SDL_max(display_of(request), 0));
    request.width = size.x;
    bool placed = display_of(request) >= 0;
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    SDL_Window *made = SDL_CreateWindow(
        "Dino Runner", placed ? request.position.x : (int)SDL_WINDOWPOS_CENTERED,
        placed ? request.position.y : (int)SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
    if (!made) return NULL;
    SDL_SetWindowMinimumSize(made, UI_MIN_W, UI_MIN_H);
    /* On Wayland SDL 2.26 would go on to draw at the ordinary size, which ends the connection. */
    if (request.maximised && SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0)
        SDL_MaximizeWindow(made);
    if (request.fullscreen) SDL_SetWindowFullscreen(made, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowWindow(made);
    reported = window_state(made);
    if (request.fullscreen || request.maximised) reported.size = size;
    reported.maximised = request.maximised;
    return made;
}

bool window_open(WindowRequest request, RendererKind renderer, Message *why) {
    hints_set();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !display_is_real())
        return refuse(why, "no display to open a window on; check DISPLAY or WAYLAND_DISPLAY. "
                           "sim, tuning, verify and scores need none");
    SDL_StopTextInput(); /* or an input method gets each key first */
    desktop_start();

    RendererKind kind = renderer_choose(renderer);
    /* Asking for OpenGL now saves SDL from making the window a second time. */
    if (kind == RENDERER_GPU) window = create(request, SDL_WINDOW_OPENGL);
    if (!window) window = create(request, 0);
    if (!window) return refuse(why, "cannot open a window: %s", SDL_GetError());
    if (!renderer_open(window, kind, renderer == RENDERER_GPU, why)) return false;
    renderer_set_vsync(request.vsync);
    applied = (WindowRequest){.width = request.width,
                              .height = request.height,
                              .fullscreen = request.fullscreen,
                              .vsync = request.vsync};
    return true;
}

void window_set_icon(void) {
    /* Windows has taken one of each size from the executable. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0) return;
    SDL_Surface *icon =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(ICON.start, (int)(ICON.end - ICON.start)), true, "PNG");
    if (icon) SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

void window_finish_maximising(void) {
    if (reported.maximised && !applied.fullscreen) SDL_MaximizeWindow(window);
}

/* Some window managers forget during fullscreen that the window was maximised. */
static void leave_fullscreen(void) {
    SDL_SetWindowFullscreen(window, 0);
    if (reported.maximised) SDL_MaximizeWindow(window);
}

static void report_fullscreen(bool fullscreen, EventHandler handler) {
    if (fullscreen == reported.fullscreen) return;
    reported.fullscreen = applied.fullscreen = fullscreen;
    if (!fullscreen) leave_fullscreen(); /* SDL misses it when the desktop did this */
    emit(handler, (DeviceEvent){.kind = DEVICE_RESIZE,
                                .window = {.switched = true, .fullscreen = fullscreen}});
}

/* While it is dragged or maximised, a window passes through places and sizes that nobody chose. So
 * window_report() tells them once it has come to rest. Only fullscreen is told at once. */
static void note_move_or_resize(EventHandler handler) {
    enum { SETTLE_MS = 300 };
    settles_at_ms = SDL_GetTicks64() + SETTLE_MS;
    report_fullscreen(window_state(window).fullscreen, handler);
}

void window_translate(const SDL_WindowEvent *event, EventHandler handler) {
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        emit(handler, (DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: emit(handler, (DeviceEvent){.kind = DEVICE_FOCUS}); break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_RESIZED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: note_move_or_resize(handler); break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        renderer_forget(false);
        emit(handler, (DeviceEvent){.kind = DEVICE_EXPOSED});
        break;
    case SDL_WINDOWEVENT_CLOSE:
        SDL_FlushEvent(SDL_QUIT); /* SDL adds one, which would quit without asking */
        emit(handler, (DeviceEvent){.kind = DEVICE_CLOSE});
        break;
    default: break;
    }
}

void window_report(EventHandler handler, bool closing) {
    if (settles_at_ms == 0 || (SDL_GetTicks64() < settles_at_ms && !closing)) return;
    settles_at_ms = 0;
    WindowState now = window_state(window);
    report_fullscreen(now.fullscreen, handler);
    if (now.fullscreen || now.minimised) return;
    if (now.maximised) now = (WindowState){reported.position, reported.size, .maximised = true};
    bool resized = now.size.x != reported.size.x || now.size.y != reported.size.y;
    bool moved =
        resized || now.position.x != reported.position.x || now.position.y != reported.position.y;
    if (moved || now.maximised != reported.maximised)
        emit(handler, (DeviceEvent){.kind = DEVICE_RESIZE,
                                    .x = resized ? now.size.x : 0,
                                    .y = resized ? now.size.y : 0,
                                    .window = {.maximised = now.maximised,
                                               .position = moved ? now.position : (Position){0}}});
    reported = now;
}

static void resize(WindowRequest request) {
    if (reported.size.x == request.width && reported.size.y == request.height)
        return; /* the user dragged it */
    reported.size = fitted_size(request, SDL_GetWindowDisplayIndex(window));
    SDL_RestoreWindow(window);
    SDL_SetWindowSize(window, reported.size.x, reported.size.y);
}

void window_follow(WindowRequest request) {
    if (request.fullscreen != applied.fullscreen) {
        /* Enter even in order to leave: SDL cannot leave a fullscreen that the desktop began. */
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
        if (!request.fullscreen) leave_fullscreen();
    }
    if (request.fullscreen) { /* a new size waits until fullscreen ends */
        request.width = applied.width;
        request.height = applied.height;
    }
    if (request.width != applied.width || request.height != applied.height) resize(request);
    if (request.vsync != applied.vsync) renderer_set_vsync(request.vsync);
    screensaver_inhibit(request.keep_awake);
    if (request.hide_pointer != applied.hide_pointer) SDL_ShowCursor(!request.hide_pointer);
    applied = request;
}

void window_copy_text(const char *text) {
    SDL_SetClipboardText(text);
}

void window_paste(EventHandler handler) {
    char *text = SDL_GetClipboardText();
    emit(handler, (DeviceEvent){.kind = DEVICE_PASTE, .text = text ? text : ""});
    SDL_free(text);
}

const char *window_link_prefix(void) {
    return NULL;
}

void window_offer_loop(LoopParts parts) {
    (void)parts;
}

DisplayClaim window_display(void) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return (DisplayClaim){mode.refresh_rate, .vsync = renderer_has_vsync()};
}

void window_close(void) {
    renderer_close();
    if (window) SDL_DestroyWindow(window);
    window = NULL;
    SDL_Quit();
}
