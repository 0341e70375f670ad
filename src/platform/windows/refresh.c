/* The desktop window manager composes every window, and the game's fullscreen is a window too. */
#include "../refresh.h"

#include <dwmapi.h>

void refresh_prepare(void) {}

bool refresh_is_composed(void) {
    return true;
}

void refresh_expect(SDL_Window *window) {
    (void)window;
}

void refresh_await(void) {
    DwmFlush();
}

void refresh_close(void) {}
