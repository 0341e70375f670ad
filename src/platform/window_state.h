/* Where and how the window stands on the desktop at this moment. */
#pragma once

#include "dino/device_event.h"

#include <SDL.h>

typedef struct WindowState {
    Position position; /* Wayland does not tell */
    SDL_Point size;
    bool fullscreen, maximised, minimised;
} WindowState;

WindowState window_state(SDL_Window *window);
