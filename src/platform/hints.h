/* What SDL is told before it starts. The benchmark's bare window is told the same. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

static inline void hints_set(void) {
    /* By default SDL blocks the screensaver and switches off the compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Dino Runner");
    /* A window's size then grows with Windows' scaling, and is drawn at the monitor's own grain. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* Likewise on Wayland, where sdl2-compat would hide the scaling. It sets this hint as it
     * starts, and only the environment outranks that. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", false);
    /* The game takes hardly any text. Xlib would spend nearly half of the start reading its table
     * of accents, and would hand keys to an input method first. The table's path is empty and not
     * /dev/null, of which xkbcommon complains on Wayland. */
    SDL_setenv("XCOMPOSEFILE", "", true);
    SDL_setenv("XMODIFIERS", "@im=none", true);
    /* SDL3, under sdl2-compat, would name Cyrillic keys and French digits as on a US keyboard. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
    /* SDL's end-of-poll marker, left in the queue by a wait, would delay keys by a frame. */
    SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
}
