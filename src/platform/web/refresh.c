/* A page never waits: the browser calls it at each refresh. */
#include "../refresh.h"

void refresh_prepare(void) {}

bool refresh_is_composed(void) {
    return true;
}

void refresh_expect(SDL_Window *window) {
    (void)window;
}

void refresh_await(void) {}

void refresh_close(void) {}
