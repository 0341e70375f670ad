/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album METEOR_ALBUM;

extern const Sprite SPRITE_METEOR[24];
extern const Sprite SPRITE_METEOR_GLOW[11];
extern const Sprite SPRITE_METEOR_SPLINTER[2];
extern const Sprite SPRITE_METEOR_FIREBALL;
extern const Sprite SPRITE_METEOR_CLOUD;
