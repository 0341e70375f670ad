/* Pads that SDL makes up. What they do reaches the user's app through platform/. */
#pragma once

#include "user.h"

#include <SDL.h>

/* For a group of tests: a window that shows nowhere. Each test unplugs what it plugged in. */
int virtual_pads_start(void **cmocka_state);
int virtual_pads_stop(void **cmocka_state);

/* Hands the app whatever SDL has for it. */
void virtual_pads_deliver(void);

SDL_Joystick *virtual_pad_plug(void);
void virtual_pad_unplug(SDL_Joystick *pad);
void virtual_pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void virtual_pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button);
void virtual_pad_push(SDL_Joystick *pad, SDL_GameControllerAxis axis, int value);
