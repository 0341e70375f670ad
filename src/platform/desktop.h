/* What SDL does not tell, tells wrongly or does too slowly, and is asked of the desktop itself. */
#pragma once

#include "dino/device_event.h"

#include <SDL.h>

typedef struct WindowState {
    Position position; /* Wayland does not tell */
    SDL_Point size;
    bool fullscreen, maximised, minimised;
} WindowState;

/* Where and how the window stands at this moment. */
WindowState window_state(SDL_Window *window);

/* The same as far as SDL knows, without the position. */
WindowState window_state_by_sdl(SDL_Window *window);

/* Keeps false input out of SDL's queue. It empties the queue, so call it before making a window. */
void desktop_start(void);

/* Sleeps for so long, or until an event comes. */
void desktop_wait(int ms);

/* Keeps the display awake for someone who watches, or plays with a pad. Called every turn of the
 * loop. It never waits for the desktop. */
void screensaver_inhibit(bool inhibit);
