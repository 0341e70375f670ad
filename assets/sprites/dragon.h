/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album DRAGON_ALBUM;

extern const Sprite SPRITE_DRAGON_FLYING[72];
extern const Sprite SPRITE_DRAGON_BREATHING[27];
extern const Sprite SPRITE_DRAGON_DEMON[6];
extern const Sprite SPRITE_DRAGON_BAT[6];
extern const Sprite SPRITE_DRAGON_SKULL_LURKING[6];
extern const Sprite SPRITE_DRAGON_SKULL_DARTING[6];
extern const Sprite SPRITE_DRAGON_BOSS_WINGS[8];
extern const Sprite SPRITE_DRAGON_BOSS_CALM[2];
extern const Sprite SPRITE_DRAGON_BOSS_RAGING[2];
extern const Sprite SPRITE_DRAGON_FIREBALL[6];
extern const Sprite SPRITE_DRAGON_EMBER[3];
extern const Sprite SPRITE_DRAGON_BOLT[4];
extern const Sprite SPRITE_DRAGON_SPARK[4];
extern const Sprite SPRITE_DRAGON_SMALL_BLAST[10];
extern const Sprite SPRITE_DRAGON_LARGE_BLAST[10];
extern const Sprite SPRITE_DRAGON_GEM[4];
extern const Sprite SPRITE_DRAGON_SHIELD;
extern const Sprite SPRITE_DRAGON_HEART;
extern const Sprite SPRITE_DRAGON_HEART_LOST;
extern const Sprite SPRITE_DRAGON_SUN;
extern const Sprite SPRITE_DRAGON_SMOKE;
extern const Sprite SPRITE_DRAGON_HIGH_SMOKE;
extern const Sprite SPRITE_DRAGON_CLOUDS;
extern const Sprite SPRITE_DRAGON_RIDGE;
extern const Sprite SPRITE_DRAGON_VOLCANOES;
extern const Sprite SPRITE_DRAGON_PLUME[6];
extern const Sprite SPRITE_DRAGON_CRAGS;
extern const Sprite SPRITE_DRAGON_LAVA;
extern const Sprite SPRITE_DRAGON_ROCKS;
extern const Sprite SPRITE_DRAGON_VEINS;
