/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album HAVEN_ALBUM;

extern const Sprite SPRITE_HAVEN_RAINBOW;
extern const Sprite SPRITE_HAVEN_PEAKS;
extern const Sprite SPRITE_HAVEN_HILLS;
extern const Sprite SPRITE_HAVEN_TREE[3];
extern const Sprite SPRITE_HAVEN_HEDGE;
extern const Sprite SPRITE_HAVEN_BANNER;
extern const Sprite SPRITE_HAVEN_MOTHER[2];
extern const Sprite SPRITE_HAVEN_FATHER[2];
extern const Sprite SPRITE_HAVEN_SISTER[2];
extern const Sprite SPRITE_HAVEN_BROTHER[2];
extern const Sprite SPRITE_HAVEN_CHILD[3];
extern const Sprite SPRITE_HAVEN_NEST[2];
extern const Sprite SPRITE_HAVEN_HEART;
extern const Sprite SPRITE_HAVEN_PETAL[5];
extern const Sprite SPRITE_HAVEN_TRACK;
extern const Sprite SPRITE_HAVEN_SEAM[5];
extern const Sprite SPRITE_HAVEN_FIND[3];
extern const Sprite SPRITE_HAVEN_VEIL[4];
