/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album CITADEL_ALBUM;

extern const Sprite SPRITE_CITADEL_STARS;
extern const Sprite SPRITE_CITADEL_ECLIPSE;
extern const Sprite SPRITE_CITADEL_CLOUDS;
extern const Sprite SPRITE_CITADEL_HILLS;
extern const Sprite SPRITE_CITADEL_CASTLE;
extern const Sprite SPRITE_CITADEL_WOODS;
extern const Sprite SPRITE_CITADEL_MARSH;
extern const Sprite SPRITE_CITADEL_RAMPART;
extern const Sprite SPRITE_CITADEL_FOOTING;
