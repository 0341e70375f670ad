/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album COAST_ALBUM;

extern const Sprite SPRITE_COAST_STARS;
extern const Sprite SPRITE_COAST_MOON;
extern const Sprite SPRITE_COAST_CLOUDS;
extern const Sprite SPRITE_COAST_ISLES;
extern const Sprite SPRITE_COAST_SEA;
extern const Sprite SPRITE_COAST_GLITTER[6];
extern const Sprite SPRITE_COAST_SHIP;
extern const Sprite SPRITE_COAST_STACKS;
extern const Sprite SPRITE_COAST_BEAM;
extern const Sprite SPRITE_COAST_FAR_SWELL;
extern const Sprite SPRITE_COAST_SWELL;
extern const Sprite SPRITE_COAST_NEAR_SWELL;
extern const Sprite SPRITE_COAST_DEEP;
