/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album JUNGLE_ALBUM;

extern const Sprite SPRITE_JUNGLE_CLOUD[3];
extern const Sprite SPRITE_JUNGLE_RAINBOW;
extern const Sprite SPRITE_JUNGLE_PEAKS;
extern const Sprite SPRITE_JUNGLE_CLIFF[3];
extern const Sprite SPRITE_JUNGLE_WATERFALL[4];
extern const Sprite SPRITE_JUNGLE_GRAZER[3];
extern const Sprite SPRITE_JUNGLE_WOODS;
extern const Sprite SPRITE_JUNGLE_TREE[5];
extern const Sprite SPRITE_JUNGLE_GIANT[2];
extern const Sprite SPRITE_JUNGLE_HORSETAILS;
extern const Sprite SPRITE_JUNGLE_UNDERGROWTH;
extern const Sprite SPRITE_JUNGLE_TRACK;
extern const Sprite SPRITE_JUNGLE_EARTH_SEAM[5];
extern const Sprite SPRITE_JUNGLE_EARTH_FIND[6];
extern const Sprite SPRITE_JUNGLE_RAIN[2];
extern const Sprite SPRITE_JUNGLE_FIREFLY[2];
extern const Sprite SPRITE_JUNGLE_VEIL[4];
