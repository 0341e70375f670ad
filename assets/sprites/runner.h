/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album RUNNER_ALBUM;

extern const Sprite SPRITE_DINO_STAND;
extern const Sprite SPRITE_DINO_BLINK;
extern const Sprite SPRITE_DINO_RUN[2];
extern const Sprite SPRITE_DINO_JUMP;
extern const Sprite SPRITE_DINO_DUCK[2];
extern const Sprite SPRITE_DINO_RUN_CRASH[2];
extern const Sprite SPRITE_DINO_JUMP_CRASH;
extern const Sprite SPRITE_DINO_DUCK_CRASH[2];
extern const Sprite SPRITE_SMALL_CACTUS[3];
extern const Sprite SPRITE_LARGE_CACTUS[3];
extern const Sprite SPRITE_BIRD[4];
extern const Sprite SPRITE_FAR_RANGE;
extern const Sprite SPRITE_MESA[5];
extern const Sprite SPRITE_DUNES;
extern const Sprite SPRITE_TRACK;
extern const Sprite SPRITE_EARTH_SEAM[5];
extern const Sprite SPRITE_EARTH_FIND[6];
extern const Sprite SPRITE_EARTH_STONES[3];
extern const Sprite SPRITE_SUN;
extern const Sprite SPRITE_HALO[2];
extern const Sprite SPRITE_MOON[8];
extern const Sprite SPRITE_BRIGHT_STAR;
extern const Sprite SPRITE_CLOUD[5];
extern const Sprite SPRITE_WHIRLWIND[4];
extern const Sprite SPRITE_DUST[4];
extern const Sprite SPRITE_DIZZY_STAR;
extern const Sprite SPRITE_CRASH_BURST;
extern const Sprite SPRITE_PARACHUTE[2];
extern const Sprite SPRITE_AIR_RING[5];
extern const Sprite SPRITE_LOGO;
