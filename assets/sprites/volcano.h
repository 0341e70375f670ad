/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album VOLCANO_ALBUM;

extern const Sprite SPRITE_VOLCANO_PEAK;
extern const Sprite SPRITE_VOLCANO_PLUME[2];
extern const Sprite SPRITE_VOLCANO_FOUNTAIN[4];
extern const Sprite SPRITE_VOLCANO_RANGE;
extern const Sprite SPRITE_VOLCANO_CONE;
extern const Sprite SPRITE_VOLCANO_BASALT[3];
extern const Sprite SPRITE_VOLCANO_TREES[2];
extern const Sprite SPRITE_VOLCANO_RIVER;
extern const Sprite SPRITE_VOLCANO_BANK;
extern const Sprite SPRITE_VOLCANO_PALL;
extern const Sprite SPRITE_VOLCANO_DUST[2];
extern const Sprite SPRITE_VOLCANO_ASH[4];
extern const Sprite SPRITE_VOLCANO_EMBER[3];
extern const Sprite SPRITE_VOLCANO_TRACK;
extern const Sprite SPRITE_VOLCANO_SEAM[5];
extern const Sprite SPRITE_VOLCANO_FIND[5];
extern const Sprite SPRITE_VOLCANO_VEIL[4];
