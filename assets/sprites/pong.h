/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album PONG_ALBUM;

extern const Sprite SPRITE_PONG_COURT;
extern const Sprite SPRITE_PONG_STANDS;
extern const Sprite SPRITE_PONG_PADDLE;
extern const Sprite SPRITE_PONG_BALL;
extern const Sprite SPRITE_PONG_ARROWS[2];
extern const Sprite SPRITE_PONG_DIGITS[10];
extern const Sprite SPRITE_PONG_DASH;
