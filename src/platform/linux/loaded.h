/* The game loads the desktop's libraries as it needs them, as SDL does, and so starts where some
 * are missing. */
#pragma once

#include <SDL.h>

/* A function of a library from SDL_LoadObject(), with the type that its header gives it. */
#define LOADED(library, name) (__extension__(__typeof__(name) *) SDL_LoadFunction(library, #name))
