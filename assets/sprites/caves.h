/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album CAVES_ALBUM;

extern const Sprite SPRITE_CAVES_WALL;
extern const Sprite SPRITE_CAVES_ENTRANCE[2];
extern const Sprite SPRITE_CAVES_EXIT[2];
extern const Sprite SPRITE_CAVES_COLUMN[2];
extern const Sprite SPRITE_CAVES_CRYSTALS[3];
extern const Sprite SPRITE_CAVES_MUSHROOMS[2];
extern const Sprite SPRITE_CAVES_PAINTING;
extern const Sprite SPRITE_CAVES_SKELETON;
extern const Sprite SPRITE_CAVES_WATERFALL[4];
extern const Sprite SPRITE_CAVES_LAKE;
extern const Sprite SPRITE_CAVES_SHORE;
extern const Sprite SPRITE_CAVES_ROOF;
extern const Sprite SPRITE_CAVES_GLOW_WORMS[2];
extern const Sprite SPRITE_CAVES_DRIP[1];
extern const Sprite SPRITE_CAVES_SPORE[3];
extern const Sprite SPRITE_CAVES_TRACK;
extern const Sprite SPRITE_CAVES_SEAM[5];
extern const Sprite SPRITE_CAVES_FIND[5];
