/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album GLACIER_ALBUM;

extern const Sprite SPRITE_GLACIER_STARS;
extern const Sprite SPRITE_GLACIER_HIGH_AURORA;
extern const Sprite SPRITE_GLACIER_LOW_AURORA;
extern const Sprite SPRITE_GLACIER_RANGE;
extern const Sprite SPRITE_GLACIER_PEAKS;
extern const Sprite SPRITE_GLACIER_FOREST;
extern const Sprite SPRITE_GLACIER_LAKE;
extern const Sprite SPRITE_GLACIER_DRIFTS;
extern const Sprite SPRITE_GLACIER_SNOW;
