/* The game loads the desktop's libraries as it needs them, as SDL does, and so starts where some
 * are missing. */
#pragma once

#include <SDL.h>

/* Calls a function of a library from SDL_LoadObject(), as its header declares it. */
#define CALL_LOADED(library, name, ...) \
    (__extension__(__typeof__(name) *) SDL_LoadFunction(library, #name))(__VA_ARGS__)
