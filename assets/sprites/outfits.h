/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album OUTFITS_ALBUM;

extern const Sprite SPRITE_EMBER_STAND;
extern const Sprite SPRITE_EMBER_BLINK;
extern const Sprite SPRITE_EMBER_RUN[2];
extern const Sprite SPRITE_EMBER_JUMP;
extern const Sprite SPRITE_EMBER_DUCK[2];
extern const Sprite SPRITE_EMBER_RUN_CRASH[2];
extern const Sprite SPRITE_EMBER_JUMP_CRASH;
extern const Sprite SPRITE_EMBER_DUCK_CRASH[2];
extern const Sprite SPRITE_FROST_STAND;
extern const Sprite SPRITE_FROST_BLINK;
extern const Sprite SPRITE_FROST_RUN[2];
extern const Sprite SPRITE_FROST_JUMP;
extern const Sprite SPRITE_FROST_DUCK[2];
extern const Sprite SPRITE_FROST_RUN_CRASH[2];
extern const Sprite SPRITE_FROST_JUMP_CRASH;
extern const Sprite SPRITE_FROST_DUCK_CRASH[2];
extern const Sprite SPRITE_JUNGLE_STAND;
extern const Sprite SPRITE_JUNGLE_BLINK;
extern const Sprite SPRITE_JUNGLE_RUN[2];
extern const Sprite SPRITE_JUNGLE_JUMP;
extern const Sprite SPRITE_JUNGLE_DUCK[2];
extern const Sprite SPRITE_JUNGLE_RUN_CRASH[2];
extern const Sprite SPRITE_JUNGLE_JUMP_CRASH;
extern const Sprite SPRITE_JUNGLE_DUCK_CRASH[2];
extern const Sprite SPRITE_MIDNIGHT_STAND;
extern const Sprite SPRITE_MIDNIGHT_BLINK;
extern const Sprite SPRITE_MIDNIGHT_RUN[2];
extern const Sprite SPRITE_MIDNIGHT_JUMP;
extern const Sprite SPRITE_MIDNIGHT_DUCK[2];
extern const Sprite SPRITE_MIDNIGHT_RUN_CRASH[2];
extern const Sprite SPRITE_MIDNIGHT_JUMP_CRASH;
extern const Sprite SPRITE_MIDNIGHT_DUCK_CRASH[2];
extern const Sprite SPRITE_BONE_STAND;
extern const Sprite SPRITE_BONE_BLINK;
extern const Sprite SPRITE_BONE_RUN[2];
extern const Sprite SPRITE_BONE_JUMP;
extern const Sprite SPRITE_BONE_DUCK[2];
extern const Sprite SPRITE_BONE_RUN_CRASH[2];
extern const Sprite SPRITE_BONE_JUMP_CRASH;
extern const Sprite SPRITE_BONE_DUCK_CRASH[2];
extern const Sprite SPRITE_GOLD_STAND;
extern const Sprite SPRITE_GOLD_BLINK;
extern const Sprite SPRITE_GOLD_RUN[2];
extern const Sprite SPRITE_GOLD_JUMP;
extern const Sprite SPRITE_GOLD_DUCK[2];
extern const Sprite SPRITE_GOLD_RUN_CRASH[2];
extern const Sprite SPRITE_GOLD_JUMP_CRASH;
extern const Sprite SPRITE_GOLD_DUCK_CRASH[2];
extern const Sprite SPRITE_EXPLORER_STAND;
extern const Sprite SPRITE_EXPLORER_BLINK;
extern const Sprite SPRITE_EXPLORER_RUN[2];
extern const Sprite SPRITE_EXPLORER_JUMP;
extern const Sprite SPRITE_EXPLORER_DUCK[2];
extern const Sprite SPRITE_EXPLORER_RUN_CRASH[2];
extern const Sprite SPRITE_EXPLORER_JUMP_CRASH;
extern const Sprite SPRITE_EXPLORER_DUCK_CRASH[2];
extern const Sprite SPRITE_ASTRONAUT_STAND;
extern const Sprite SPRITE_ASTRONAUT_BLINK;
extern const Sprite SPRITE_ASTRONAUT_RUN[2];
extern const Sprite SPRITE_ASTRONAUT_JUMP;
extern const Sprite SPRITE_ASTRONAUT_DUCK[2];
extern const Sprite SPRITE_ASTRONAUT_RUN_CRASH[2];
extern const Sprite SPRITE_ASTRONAUT_JUMP_CRASH;
extern const Sprite SPRITE_ASTRONAUT_DUCK_CRASH[2];
