#include "wayland.h"

#include "loaded.h"

#include <SDL_syswm.h>
#include <poll.h>
#include <stdbool.h>
#include <wayland-client.h>

enum { PATIENCE_MS = 100 };

static void *library;
#define WAYLAND(...) CALL_LOADED(library, __VA_ARGS__)

static struct wl_display *display;
static struct wl_event_queue *queue; /* the game's own, so that SDL's events stay in SDL's */
static struct wl_proxy *question;    /* NULL once it is answered */

static void forget_question(void) {
    if (question) WAYLAND(wl_proxy_destroy, question);
    question = NULL;
}

static void take_answer(void *context, struct wl_callback *callback, uint32_t ms) {
    (void)context, (void)callback, (void)ms;
    forget_question();
}

void wayland_ask_for_frame(SDL_Window *window) {
    static struct wl_callback_listener listener = {take_answer};
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!library) library = SDL_LoadObject("libwayland-client.so.0"); /* SDL has it already */
    if (!library || !SDL_GetWindowWMInfo(window, &system)) return;
    display = system.info.wl.display;
    if (!queue) queue = WAYLAND(wl_display_create_queue, display);
    forget_question();
    question = WAYLAND(wl_proxy_marshal_constructor, (struct wl_proxy *)system.info.wl.surface,
                       WL_SURFACE_FRAME, SDL_LoadFunction(library, "wl_callback_interface"), NULL);
    if (!question) return;
    WAYLAND(wl_proxy_set_queue, question, queue);
    WAYLAND(wl_proxy_add_listener, question, (void (**)(void)) & listener, NULL);
}

/* Returns false if nothing came in time, or the compositor has gone. */
static bool read_events(int ms) {
    if (WAYLAND(wl_display_prepare_read_queue, display, queue) != 0) return true; /* some wait */
    WAYLAND(wl_display_flush, display);
    struct pollfd socket = {WAYLAND(wl_display_get_fd, display), POLLIN, 0};
    if (poll(&socket, 1, ms) > 0) return WAYLAND(wl_display_read_events, display) == 0;
    WAYLAND(wl_display_cancel_read, display);
    return false;
}

void wayland_await_frame(void) {
    Uint64 until_ms = SDL_GetTicks64() + PATIENCE_MS;
    while (question) {
        int left_ms = (int)(until_ms - SDL_GetTicks64());
        if (left_ms <= 0 || !read_events(left_ms) ||
            WAYLAND(wl_display_dispatch_queue_pending, display, queue) < 0)
            return;
    }
}

void wayland_close(void) {
    forget_question();
    if (queue) WAYLAND(wl_event_queue_destroy, queue);
    queue = NULL;
}
