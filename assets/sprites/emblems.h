/* Written by assets/source. Do not edit. */
// clang-format off
#pragma once

#include "dino/asset.h"

extern const Album EMBLEMS_ALBUM;

extern const Sprite SPRITE_EMBLEM_JOURNEY;
extern const Sprite SPRITE_EMBLEM_DAILY;
extern const Sprite SPRITE_EMBLEM_ENDLESS;
extern const Sprite SPRITE_EMBLEM_CLASSIC;
extern const Sprite SPRITE_EMBLEM_DRAGON;
extern const Sprite SPRITE_EMBLEM_PONG;
extern const Sprite SPRITE_EMBLEM_BOUNCE;
extern const Sprite SPRITE_EMBLEM_PARTY;
extern const Sprite SPRITE_EMBLEM_CHALLENGE;
extern const Sprite SPRITE_EMBLEM_SAVED;
extern const Sprite SPRITE_EMBLEM_MORE;
