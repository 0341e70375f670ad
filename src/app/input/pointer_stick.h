/* The mouse and fingers, in a game that has nothing but the four directions for them to work. Held
 * toward a side or a corner of the field, they push that way, as a pad's stick does. */
#pragma once

#include "device_state.h"
#include "dino/game.h"

bool pointer_is_a_stick(const Game *game);

/* `field` is the part of the window that shows the game, and is empty while that is covered. */
Actions pointer_stick_held(const DeviceState *devices, const Game *game, Rect field);
