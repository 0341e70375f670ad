/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album BOUNCE_ALBUM;

extern const Sprite SPRITE_BOUNCE_POOL;
extern const Sprite SPRITE_BOUNCE_CORNER;
extern const Sprite SPRITE_BOUNCE_BALL;
