/* Touch screens. Each finger keeps a small number of its own until it lifts. */
#pragma once

#include "dino/events.h"

#include <SDL.h>

void fingers_translate(const SDL_TouchFingerEvent *touch, EventHandler handler);
