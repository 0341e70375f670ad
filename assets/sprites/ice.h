/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album ICE_ALBUM;

extern const Sprite SPRITE_ICE_AURORA[2];
extern const Sprite SPRITE_ICE_CLOUD[3];
extern const Sprite SPRITE_ICE_FAR_RANGE;
extern const Sprite SPRITE_ICE_MOUNTAIN[3];
extern const Sprite SPRITE_ICE_SEA;
extern const Sprite SPRITE_ICE_ICEBERG[4];
extern const Sprite SPRITE_ICE_SHORE;
extern const Sprite SPRITE_ICE_MAMMOTH;
extern const Sprite SPRITE_ICE_CALF;
extern const Sprite SPRITE_ICE_PENGUIN;
extern const Sprite SPRITE_ICE_FIR[3];
extern const Sprite SPRITE_ICE_TRACK;
extern const Sprite SPRITE_ICE_EARTH_SEAM[5];
extern const Sprite SPRITE_ICE_EARTH_FIND[6];
extern const Sprite SPRITE_ICE_FAR_SNOW;
extern const Sprite SPRITE_ICE_SNOW[3];
extern const Sprite SPRITE_ICE_VEIL[4];
