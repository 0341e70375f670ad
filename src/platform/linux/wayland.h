/* A Wayland compositor tells when it has used a frame. SDL listens for that only as it presents the
 * next one, which has then been drawn a refresh too early. So the game asks for itself. */
#pragma once

#include <SDL.h>

/* The question goes with the next frame that is presented. */
void wayland_ask_for_frame(SDL_Window *window);

/* Gives up after a while, since a hidden window gets no answer. */
void wayland_await_frame(void);
void wayland_close(void);
