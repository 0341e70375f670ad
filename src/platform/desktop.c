#include "desktop.h"

WindowState window_state_by_sdl(SDL_Window *window) {
    Uint32 flags = SDL_GetWindowFlags(window);
    WindowState state = {.fullscreen = (flags & SDL_WINDOW_FULLSCREEN) != 0,
                         .minimised = (flags & SDL_WINDOW_MINIMIZED) != 0,
                         .maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowSize(window, &state.size.x, &state.size.y);
    return state;
}
