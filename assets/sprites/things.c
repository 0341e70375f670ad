/* Written by assets/source. Do not edit. */
// clang-format off
#include "things.h"

EMBED(png, "sprites/things.png");

static const Swatch swatches[] = {
    {0xffc23d, ROLE_BIRD_BEAK},
    {0x70ecd8, ROLE_BOON},
    {0xffd44c, ROLE_BOON_GOLD},
    {0xf85858, ROLE_BOON_RED},
    {0x2898b0, ROLE_BOON_SHADE},
    {0xffffff, ROLE_BOON_SHINE},
    {0x8468a8, ROLE_CRAG_CAVES},
    {0x382a58, ROLE_CRAG_CAVES_DEEP},
    {0xa488c4, ROLE_CRAG_CAVES_LIGHT},
    {0xe4d0f4, ROLE_CRAG_CAVES_RIM},
    {0x604a88, ROLE_CRAG_CAVES_SHADE},
    {0xd27a4a, ROLE_CRAG_DESERT},
    {0x6e3038, ROLE_CRAG_DESERT_DEEP},
    {0xe89a5c, ROLE_CRAG_DESERT_LIGHT},
    {0xffd9a0, ROLE_CRAG_DESERT_RIM},
    {0xa85440, ROLE_CRAG_DESERT_SHADE},
    {0x62aee0, ROLE_CRAG_ICE},
    {0x2c4c94, ROLE_CRAG_ICE_DEEP},
    {0x94d4f4, ROLE_CRAG_ICE_LIGHT},
    {0xe8fcff, ROLE_CRAG_ICE_RIM},
    {0x4480c4, ROLE_CRAG_ICE_SHADE},
    {0x8c9678, ROLE_CRAG_JUNGLE},
    {0x36443e, ROLE_CRAG_JUNGLE_DEEP},
    {0xacb48c, ROLE_CRAG_JUNGLE_LIGHT},
    {0xe4ecc0, ROLE_CRAG_JUNGLE_RIM},
    {0x64705e, ROLE_CRAG_JUNGLE_SHADE},
    {0x645060, ROLE_CRAG_VOLCANO},
    {0x281c2c, ROLE_CRAG_VOLCANO_DEEP},
    {0x84707c, ROLE_CRAG_VOLCANO_LIGHT},
    {0xffc078, ROLE_CRAG_VOLCANO_RIM},
    {0x483848, ROLE_CRAG_VOLCANO_SHADE},
    {0xfffffe, ROLE_DINO_EYE},
    {0xecc8a0, ROLE_EGG_SHADE},
    {0xfff8e4, ROLE_EGG_SHELL},
    {0x28b0a8, ROLE_EGG_SPOT},
    {0x1a1430, ROLE_HOLLOW_CAVES},
    {0x251c40, ROLE_HOLLOW_CAVES_LIGHT},
    {0x50283a, ROLE_HOLLOW_DESERT},
    {0x60323e, ROLE_HOLLOW_DESERT_LIGHT},
    {0x1c2c5c, ROLE_HOLLOW_ICE},
    {0x263c70, ROLE_HOLLOW_ICE_LIGHT},
    {0x1c302e, ROLE_HOLLOW_JUNGLE},
    {0x263e36, ROLE_HOLLOW_JUNGLE_LIGHT},
    {0x24141e, ROLE_HOLLOW_VOLCANO},
    {0x341c26, ROLE_HOLLOW_VOLCANO_LIGHT},
    {0xc8bcf8, ROLE_POOL_CAVES},
    {0xf4f0ff, ROLE_POOL_CAVES_LIGHT},
    {0x8070d0, ROLE_POOL_CAVES_SHADE},
    {0xe8b868, ROLE_POOL_DESERT},
    {0xffe4a0, ROLE_POOL_DESERT_LIGHT},
    {0xb47c48, ROLE_POOL_DESERT_SHADE},
    {0x88d4f8, ROLE_POOL_ICE},
    {0xe8fcfe, ROLE_POOL_ICE_LIGHT},
    {0x3c84d0, ROLE_POOL_ICE_SHADE},
    {0xb4dc48, ROLE_POOL_JUNGLE},
    {0xe8fc98, ROLE_POOL_JUNGLE_LIGHT},
    {0x5c9440, ROLE_POOL_JUNGLE_SHADE},
    {0xffb040, ROLE_POOL_VOLCANO},
    {0xffec80, ROLE_POOL_VOLCANO_LIGHT},
    {0xf05824, ROLE_POOL_VOLCANO_SHADE},
    {0x261428, ROLE_RUNNER_LINE},
    {0xf0b8e0, ROLE_THORN_CAVES},
    {0xffecf8, ROLE_THORN_CAVES_LIGHT},
    {0x743c94, ROLE_THORN_CAVES_MARK},
    {0xb468bc, ROLE_THORN_CAVES_SHADE},
    {0xe8bc6c, ROLE_THORN_DESERT},
    {0xffe8a8, ROLE_THORN_DESERT_LIGHT},
    {0x6a3c2c, ROLE_THORN_DESERT_MARK},
    {0xa86c38, ROLE_THORN_DESERT_SHADE},
    {0x94d8fc, ROLE_THORN_ICE},
    {0xf0fdff, ROLE_THORN_ICE_LIGHT},
    {0x3458b8, ROLE_THORN_ICE_MARK},
    {0x4c8ce0, ROLE_THORN_ICE_SHADE},
    {0xffaa8c, ROLE_THORN_JUNGLE},
    {0xffe0b8, ROLE_THORN_JUNGLE_LIGHT},
    {0x8c2450, ROLE_THORN_JUNGLE_MARK},
    {0xd8505c, ROLE_THORN_JUNGLE_SHADE},
    {0xffb458, ROLE_THORN_VOLCANO},
    {0xffe890, ROLE_THORN_VOLCANO_LIGHT},
    {0x503040, ROLE_THORN_VOLCANO_MARK},
    {0xe05830, ROLE_THORN_VOLCANO_SHADE},
    {0x9cf4d0, ROLE_TURF_CAVES},
    {0x40b8a0, ROLE_TURF_CAVES_SHADE},
    {0xffedb8, ROLE_TURF_DESERT},
    {0xf0c070, ROLE_TURF_DESERT_SHADE},
    {0xfffffd, ROLE_TURF_ICE},
    {0xbcdcf8, ROLE_TURF_ICE_SHADE},
    {0xb0ec58, ROLE_TURF_JUNGLE},
    {0x58b040, ROLE_TURF_JUNGLE_SHADE},
    {0xe0d8d8, ROLE_TURF_VOLCANO},
    {0xa0949c, ROLE_TURF_VOLCANO_SHADE},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &THINGS_ALBUM};

const Sprite SPRITE_EGG = {&sheet, 157, 606, 9, 11};
const Sprite SPRITE_SHIELD = {&sheet, 173, 574, 13, 13};
const Sprite SPRITE_FEATHER = {&sheet, 187, 574, 13, 13};
const Sprite SPRITE_MAGNET = {&sheet, 201, 574, 13, 13};
const Sprite SPRITE_SPRING[6] = {
    {&sheet, 58, 667, 18, 9},
    {&sheet, 236, 667, 18, 7},
    {&sheet, 238, 452, 18, 20},
    {&sheet, 138, 574, 18, 15},
    {&sheet, 127, 667, 18, 8},
    {&sheet, 167, 606, 18, 11},
};
const Sprite SPRITE_SPRING_ARROW = {&sheet, 0, 679, 9, 7};
const Sprite SPRITE_SPARKLE[4] = {
    {&sheet, 77, 667, 9, 9},
    {&sheet, 87, 667, 9, 9},
    {&sheet, 97, 667, 9, 9},
    {&sheet, 107, 667, 9, 9},
};
const Sprite SPRITE_SHELL[2] = {
    {&sheet, 97, 687, 5, 5},
    {&sheet, 103, 687, 5, 5},
};
const Sprite SPRITE_SHARD[2] = {
    {&sheet, 109, 687, 5, 5},
    {&sheet, 115, 687, 5, 5},
};
const Sprite SPRITE_POWER_RING = {&sheet, 191, 452, 23, 23};
const Sprite SPRITE_BUBBLE[2] = {
    {&sheet, 115, 261, 37, 37},
    {&sheet, 153, 261, 37, 37},
};
const Sprite SPRITE_BUBBLE_LOW[2] = {
    {&sheet, 173, 339, 45, 25},
    {&sheet, 0, 376, 45, 25},
};
const Sprite SPRITE_MAGNET_PULL[3] = {
    {&sheet, 46, 376, 8, 25},
    {&sheet, 248, 477, 8, 19},
    {&sheet, 215, 574, 8, 13},
};
const Sprite SPRITE_METEORITE[6] = {
    {&sheet, 0, 498, 18, 18},
    {&sheet, 19, 498, 18, 18},
    {&sheet, 38, 498, 18, 18},
    {&sheet, 57, 498, 18, 18},
    {&sheet, 76, 498, 18, 18},
    {&sheet, 95, 498, 18, 18},
};
const Sprite SPRITE_METEORITE_TRAIL[7] = {
    {&sheet, 215, 452, 22, 22},
    {&sheet, 114, 498, 18, 18},
    {&sheet, 157, 574, 15, 15},
    {&sheet, 224, 574, 12, 12},
    {&sheet, 117, 667, 9, 9},
    {&sheet, 194, 679, 6, 6},
    {&sheet, 151, 687, 4, 4},
};
const Sprite SPRITE_LANDING_MARK = {&sheet, 10, 679, 27, 7};
const Sprite SPRITE_METEORITE_CRATER = {&sheet, 38, 679, 30, 7};
const Sprite SPRITE_WARNING = {&sheet, 186, 606, 13, 11};
const Sprite SPRITE_SPIKES_DESERT[2] = {
    {&sheet, 146, 667, 8, 8},
    {&sheet, 155, 667, 8, 8},
};
const Sprite SPRITE_CRAG_DESERT[3] = {
    {&sheet, 85, 0, 8, 48},
    {&sheet, 94, 0, 48, 48},
    {&sheet, 143, 0, 8, 48},
};
const Sprite SPRITE_HOLLOW_DESERT[3] = {
    {&sheet, 152, 0, 8, 48},
    {&sheet, 161, 0, 48, 48},
    {&sheet, 210, 0, 8, 48},
};
const Sprite SPRITE_LEDGE_DESERT[3] = {
    {&sheet, 237, 574, 8, 12},
    {&sheet, 0, 593, 48, 12},
    {&sheet, 49, 593, 8, 12},
};
const Sprite SPRITE_TUNNEL_DESERT[3] = {
    {&sheet, 200, 606, 8, 11},
    {&sheet, 0, 619, 48, 11},
    {&sheet, 49, 619, 8, 11},
};
const Sprite SPRITE_ROOF_DESERT[3] = {
    {&sheet, 58, 619, 8, 11},
    {&sheet, 67, 619, 48, 11},
    {&sheet, 116, 619, 8, 11},
};
const Sprite SPRITE_BRIDGE_DESERT[3] = {
    {&sheet, 125, 619, 8, 11},
    {&sheet, 134, 619, 48, 11},
    {&sheet, 183, 619, 8, 11},
};
const Sprite SPRITE_POST_DESERT = {&sheet, 0, 0, 16, 72};
const Sprite SPRITE_PIT_DESERT[3] = {
    {&sheet, 191, 261, 11, 36},
    {&sheet, 203, 261, 48, 36},
    {&sheet, 0, 302, 11, 36},
};
const Sprite SPRITE_HANGER_DESERT[2] = {
    {&sheet, 219, 0, 18, 48},
    {&sheet, 55, 376, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_DESERT = {&sheet, 58, 593, 15, 12};
const Sprite SPRITE_HOP_SIGN_DESERT = {&sheet, 0, 477, 31, 20};
const Sprite SPRITE_TUMBLEWEED_DESERT[6] = {
    {&sheet, 133, 498, 18, 18},
    {&sheet, 152, 498, 18, 18},
    {&sheet, 171, 498, 18, 18},
    {&sheet, 190, 498, 18, 18},
    {&sheet, 209, 498, 18, 18},
    {&sheet, 228, 498, 18, 18},
};
const Sprite SPRITE_BOULDER_DESERT[6] = {
    {&sheet, 74, 376, 24, 24},
    {&sheet, 99, 376, 24, 24},
    {&sheet, 124, 376, 24, 24},
    {&sheet, 149, 376, 24, 24},
    {&sheet, 174, 376, 24, 24},
    {&sheet, 199, 376, 24, 24},
};
const Sprite SPRITE_ICICLE_DESERT[1] = {
    {&sheet, 224, 376, 10, 24},
};
const Sprite SPRITE_RUBBLE_DESERT = {&sheet, 201, 679, 22, 6};
const Sprite SPRITE_VENT_DESERT = {&sheet, 69, 679, 24, 7};
const Sprite SPRITE_GEYSER_DESERT[4] = {
    {&sheet, 144, 171, 22, 40},
    {&sheet, 167, 171, 22, 40},
    {&sheet, 190, 171, 22, 40},
    {&sheet, 213, 171, 22, 40},
};
const Sprite SPRITE_DROP_DESERT[3] = {
    {&sheet, 224, 679, 6, 6},
    {&sheet, 121, 687, 5, 5},
    {&sheet, 156, 687, 3, 3},
};
const Sprite SPRITE_SPIKES_JUNGLE[2] = {
    {&sheet, 164, 667, 8, 8},
    {&sheet, 173, 667, 8, 8},
};
const Sprite SPRITE_SMALL_CACTUS_JUNGLE[2] = {
    {&sheet, 32, 477, 10, 20},
    {&sheet, 43, 477, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_JUNGLE[2] = {
    {&sheet, 61, 339, 13, 27},
    {&sheet, 75, 339, 13, 27},
};
const Sprite SPRITE_BIRD_JUNGLE[4] = {
    {&sheet, 0, 517, 23, 18},
    {&sheet, 24, 517, 23, 18},
    {&sheet, 48, 517, 23, 18},
    {&sheet, 72, 517, 23, 18},
};
const Sprite SPRITE_CRAG_JUNGLE[3] = {
    {&sheet, 238, 0, 8, 48},
    {&sheet, 0, 73, 48, 48},
    {&sheet, 49, 73, 8, 48},
};
const Sprite SPRITE_HOLLOW_JUNGLE[3] = {
    {&sheet, 58, 73, 8, 48},
    {&sheet, 67, 73, 48, 48},
    {&sheet, 116, 73, 8, 48},
};
const Sprite SPRITE_LEDGE_JUNGLE[3] = {
    {&sheet, 74, 593, 8, 12},
    {&sheet, 83, 593, 48, 12},
    {&sheet, 132, 593, 8, 12},
};
const Sprite SPRITE_TUNNEL_JUNGLE[3] = {
    {&sheet, 192, 619, 8, 11},
    {&sheet, 201, 619, 48, 11},
    {&sheet, 0, 631, 8, 11},
};
const Sprite SPRITE_ROOF_JUNGLE[3] = {
    {&sheet, 9, 631, 8, 11},
    {&sheet, 18, 631, 48, 11},
    {&sheet, 67, 631, 8, 11},
};
const Sprite SPRITE_BRIDGE_JUNGLE[3] = {
    {&sheet, 76, 631, 8, 11},
    {&sheet, 85, 631, 48, 11},
    {&sheet, 134, 631, 8, 11},
};
const Sprite SPRITE_POST_JUNGLE = {&sheet, 17, 0, 16, 72};
const Sprite SPRITE_PIT_JUNGLE[3] = {
    {&sheet, 12, 302, 11, 36},
    {&sheet, 24, 302, 48, 36},
    {&sheet, 73, 302, 11, 36},
};
const Sprite SPRITE_HANGER_JUNGLE[2] = {
    {&sheet, 125, 73, 18, 48},
    {&sheet, 235, 376, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_JUNGLE = {&sheet, 141, 593, 15, 12};
const Sprite SPRITE_HOP_SIGN_JUNGLE = {&sheet, 54, 477, 31, 20};
const Sprite SPRITE_TUMBLEWEED_JUNGLE[6] = {
    {&sheet, 96, 517, 18, 18},
    {&sheet, 115, 517, 18, 18},
    {&sheet, 134, 517, 18, 18},
    {&sheet, 153, 517, 18, 18},
    {&sheet, 172, 517, 18, 18},
    {&sheet, 191, 517, 18, 18},
};
const Sprite SPRITE_BOULDER_JUNGLE[6] = {
    {&sheet, 0, 402, 24, 24},
    {&sheet, 25, 402, 24, 24},
    {&sheet, 50, 402, 24, 24},
    {&sheet, 75, 402, 24, 24},
    {&sheet, 100, 402, 24, 24},
    {&sheet, 125, 402, 24, 24},
};
const Sprite SPRITE_ICICLE_JUNGLE[1] = {
    {&sheet, 150, 402, 10, 24},
};
const Sprite SPRITE_RUBBLE_JUNGLE = {&sheet, 231, 679, 22, 6};
const Sprite SPRITE_VENT_JUNGLE = {&sheet, 94, 679, 24, 7};
const Sprite SPRITE_GEYSER_JUNGLE[4] = {
    {&sheet, 0, 220, 22, 40},
    {&sheet, 23, 220, 22, 40},
    {&sheet, 46, 220, 22, 40},
    {&sheet, 69, 220, 22, 40},
};
const Sprite SPRITE_DROP_JUNGLE[3] = {
    {&sheet, 0, 687, 6, 6},
    {&sheet, 127, 687, 5, 5},
    {&sheet, 160, 687, 3, 3},
};
const Sprite SPRITE_SPIKES_ICE[2] = {
    {&sheet, 182, 667, 8, 8},
    {&sheet, 191, 667, 8, 8},
};
const Sprite SPRITE_SMALL_CACTUS_ICE[2] = {
    {&sheet, 86, 477, 10, 20},
    {&sheet, 97, 477, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_ICE[2] = {
    {&sheet, 89, 339, 13, 27},
    {&sheet, 103, 339, 13, 27},
};
const Sprite SPRITE_BIRD_ICE[4] = {
    {&sheet, 210, 517, 23, 18},
    {&sheet, 0, 536, 23, 18},
    {&sheet, 24, 536, 23, 18},
    {&sheet, 48, 536, 23, 18},
};
const Sprite SPRITE_CRAG_ICE[3] = {
    {&sheet, 144, 73, 8, 48},
    {&sheet, 153, 73, 48, 48},
    {&sheet, 202, 73, 8, 48},
};
const Sprite SPRITE_HOLLOW_ICE[3] = {
    {&sheet, 211, 73, 8, 48},
    {&sheet, 0, 122, 48, 48},
    {&sheet, 49, 122, 8, 48},
};
const Sprite SPRITE_LEDGE_ICE[3] = {
    {&sheet, 157, 593, 8, 12},
    {&sheet, 166, 593, 48, 12},
    {&sheet, 215, 593, 8, 12},
};
const Sprite SPRITE_TUNNEL_ICE[3] = {
    {&sheet, 143, 631, 8, 11},
    {&sheet, 152, 631, 48, 11},
    {&sheet, 201, 631, 8, 11},
};
const Sprite SPRITE_ROOF_ICE[3] = {
    {&sheet, 210, 631, 8, 11},
    {&sheet, 0, 643, 48, 11},
    {&sheet, 49, 643, 8, 11},
};
const Sprite SPRITE_BRIDGE_ICE[3] = {
    {&sheet, 58, 643, 8, 11},
    {&sheet, 67, 643, 48, 11},
    {&sheet, 116, 643, 8, 11},
};
const Sprite SPRITE_POST_ICE = {&sheet, 34, 0, 16, 72};
const Sprite SPRITE_PIT_ICE[3] = {
    {&sheet, 85, 302, 11, 36},
    {&sheet, 97, 302, 48, 36},
    {&sheet, 146, 302, 11, 36},
};
const Sprite SPRITE_HANGER_ICE[2] = {
    {&sheet, 58, 122, 18, 48},
    {&sheet, 161, 402, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_ICE = {&sheet, 224, 593, 15, 12};
const Sprite SPRITE_HOP_SIGN_ICE = {&sheet, 108, 477, 31, 20};
const Sprite SPRITE_TUMBLEWEED_ICE[6] = {
    {&sheet, 72, 536, 18, 18},
    {&sheet, 91, 536, 18, 18},
    {&sheet, 110, 536, 18, 18},
    {&sheet, 129, 536, 18, 18},
    {&sheet, 148, 536, 18, 18},
    {&sheet, 167, 536, 18, 18},
};
const Sprite SPRITE_BOULDER_ICE[6] = {
    {&sheet, 180, 402, 24, 24},
    {&sheet, 205, 402, 24, 24},
    {&sheet, 230, 402, 24, 24},
    {&sheet, 0, 427, 24, 24},
    {&sheet, 25, 427, 24, 24},
    {&sheet, 50, 427, 24, 24},
};
const Sprite SPRITE_ICICLE_ICE[1] = {
    {&sheet, 75, 427, 10, 24},
};
const Sprite SPRITE_RUBBLE_ICE = {&sheet, 7, 687, 22, 6};
const Sprite SPRITE_VENT_ICE = {&sheet, 119, 679, 24, 7};
const Sprite SPRITE_GEYSER_ICE[4] = {
    {&sheet, 92, 220, 22, 40},
    {&sheet, 115, 220, 22, 40},
    {&sheet, 138, 220, 22, 40},
    {&sheet, 161, 220, 22, 40},
};
const Sprite SPRITE_DROP_ICE[3] = {
    {&sheet, 30, 687, 6, 6},
    {&sheet, 133, 687, 5, 5},
    {&sheet, 164, 687, 3, 3},
};
const Sprite SPRITE_SPIKES_CAVES[2] = {
    {&sheet, 200, 667, 8, 8},
    {&sheet, 209, 667, 8, 8},
};
const Sprite SPRITE_SMALL_CACTUS_CAVES[2] = {
    {&sheet, 140, 477, 10, 20},
    {&sheet, 151, 477, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_CAVES[2] = {
    {&sheet, 117, 339, 13, 27},
    {&sheet, 131, 339, 13, 27},
};
const Sprite SPRITE_BIRD_CAVES[4] = {
    {&sheet, 186, 536, 23, 18},
    {&sheet, 210, 536, 23, 18},
    {&sheet, 0, 555, 23, 18},
    {&sheet, 24, 555, 23, 18},
};
const Sprite SPRITE_CRAG_CAVES[3] = {
    {&sheet, 77, 122, 8, 48},
    {&sheet, 86, 122, 48, 48},
    {&sheet, 135, 122, 8, 48},
};
const Sprite SPRITE_HOLLOW_CAVES[3] = {
    {&sheet, 144, 122, 8, 48},
    {&sheet, 153, 122, 48, 48},
    {&sheet, 202, 122, 8, 48},
};
const Sprite SPRITE_LEDGE_CAVES[3] = {
    {&sheet, 240, 593, 8, 12},
    {&sheet, 0, 606, 48, 12},
    {&sheet, 49, 606, 8, 12},
};
const Sprite SPRITE_TUNNEL_CAVES[3] = {
    {&sheet, 125, 643, 8, 11},
    {&sheet, 134, 643, 48, 11},
    {&sheet, 183, 643, 8, 11},
};
const Sprite SPRITE_ROOF_CAVES[3] = {
    {&sheet, 192, 643, 8, 11},
    {&sheet, 201, 643, 48, 11},
    {&sheet, 0, 655, 8, 11},
};
const Sprite SPRITE_BRIDGE_CAVES[3] = {
    {&sheet, 9, 655, 8, 11},
    {&sheet, 18, 655, 48, 11},
    {&sheet, 67, 655, 8, 11},
};
const Sprite SPRITE_POST_CAVES = {&sheet, 51, 0, 16, 72};
const Sprite SPRITE_PIT_CAVES[3] = {
    {&sheet, 158, 302, 11, 36},
    {&sheet, 170, 302, 48, 36},
    {&sheet, 219, 302, 11, 36},
};
const Sprite SPRITE_HANGER_CAVES[2] = {
    {&sheet, 211, 122, 18, 48},
    {&sheet, 86, 427, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_CAVES = {&sheet, 58, 606, 15, 12};
const Sprite SPRITE_HOP_SIGN_CAVES = {&sheet, 162, 477, 31, 20};
const Sprite SPRITE_TUMBLEWEED_CAVES[6] = {
    {&sheet, 48, 555, 18, 18},
    {&sheet, 67, 555, 18, 18},
    {&sheet, 86, 555, 18, 18},
    {&sheet, 105, 555, 18, 18},
    {&sheet, 124, 555, 18, 18},
    {&sheet, 143, 555, 18, 18},
};
const Sprite SPRITE_BOULDER_CAVES[6] = {
    {&sheet, 105, 427, 24, 24},
    {&sheet, 130, 427, 24, 24},
    {&sheet, 155, 427, 24, 24},
    {&sheet, 180, 427, 24, 24},
    {&sheet, 205, 427, 24, 24},
    {&sheet, 230, 427, 24, 24},
};
const Sprite SPRITE_ICICLE_CAVES[1] = {
    {&sheet, 0, 452, 10, 24},
};
const Sprite SPRITE_RUBBLE_CAVES = {&sheet, 37, 687, 22, 6};
const Sprite SPRITE_VENT_CAVES = {&sheet, 144, 679, 24, 7};
const Sprite SPRITE_GEYSER_CAVES[4] = {
    {&sheet, 184, 220, 22, 40},
    {&sheet, 207, 220, 22, 40},
    {&sheet, 230, 220, 22, 40},
    {&sheet, 0, 261, 22, 40},
};
const Sprite SPRITE_DROP_CAVES[3] = {
    {&sheet, 60, 687, 6, 6},
    {&sheet, 139, 687, 5, 5},
    {&sheet, 168, 687, 3, 3},
};
const Sprite SPRITE_SPIKES_VOLCANO[2] = {
    {&sheet, 218, 667, 8, 8},
    {&sheet, 227, 667, 8, 8},
};
const Sprite SPRITE_SMALL_CACTUS_VOLCANO[2] = {
    {&sheet, 194, 477, 10, 20},
    {&sheet, 205, 477, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_VOLCANO[2] = {
    {&sheet, 145, 339, 13, 27},
    {&sheet, 159, 339, 13, 27},
};
const Sprite SPRITE_BIRD_VOLCANO[4] = {
    {&sheet, 162, 555, 23, 18},
    {&sheet, 186, 555, 23, 18},
    {&sheet, 210, 555, 23, 18},
    {&sheet, 0, 574, 23, 18},
};
const Sprite SPRITE_CRAG_VOLCANO[3] = {
    {&sheet, 230, 122, 8, 48},
    {&sheet, 0, 171, 48, 48},
    {&sheet, 49, 171, 8, 48},
};
const Sprite SPRITE_HOLLOW_VOLCANO[3] = {
    {&sheet, 58, 171, 8, 48},
    {&sheet, 67, 171, 48, 48},
    {&sheet, 116, 171, 8, 48},
};
const Sprite SPRITE_LEDGE_VOLCANO[3] = {
    {&sheet, 74, 606, 8, 12},
    {&sheet, 83, 606, 48, 12},
    {&sheet, 132, 606, 8, 12},
};
const Sprite SPRITE_TUNNEL_VOLCANO[3] = {
    {&sheet, 76, 655, 8, 11},
    {&sheet, 85, 655, 48, 11},
    {&sheet, 134, 655, 8, 11},
};
const Sprite SPRITE_ROOF_VOLCANO[3] = {
    {&sheet, 143, 655, 8, 11},
    {&sheet, 152, 655, 48, 11},
    {&sheet, 201, 655, 8, 11},
};
const Sprite SPRITE_BRIDGE_VOLCANO[3] = {
    {&sheet, 210, 655, 8, 11},
    {&sheet, 0, 667, 48, 11},
    {&sheet, 49, 667, 8, 11},
};
const Sprite SPRITE_POST_VOLCANO = {&sheet, 68, 0, 16, 72};
const Sprite SPRITE_PIT_VOLCANO[3] = {
    {&sheet, 231, 302, 11, 36},
    {&sheet, 0, 339, 48, 36},
    {&sheet, 49, 339, 11, 36},
};
const Sprite SPRITE_HANGER_VOLCANO[2] = {
    {&sheet, 125, 171, 18, 48},
    {&sheet, 11, 452, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_VOLCANO = {&sheet, 141, 606, 15, 12};
const Sprite SPRITE_HOP_SIGN_VOLCANO = {&sheet, 216, 477, 31, 20};
const Sprite SPRITE_TUMBLEWEED_VOLCANO[6] = {
    {&sheet, 24, 574, 18, 18},
    {&sheet, 43, 574, 18, 18},
    {&sheet, 62, 574, 18, 18},
    {&sheet, 81, 574, 18, 18},
    {&sheet, 100, 574, 18, 18},
    {&sheet, 119, 574, 18, 18},
};
const Sprite SPRITE_BOULDER_VOLCANO[6] = {
    {&sheet, 30, 452, 24, 24},
    {&sheet, 55, 452, 24, 24},
    {&sheet, 80, 452, 24, 24},
    {&sheet, 105, 452, 24, 24},
    {&sheet, 130, 452, 24, 24},
    {&sheet, 155, 452, 24, 24},
};
const Sprite SPRITE_ICICLE_VOLCANO[1] = {
    {&sheet, 180, 452, 10, 24},
};
const Sprite SPRITE_RUBBLE_VOLCANO = {&sheet, 67, 687, 22, 6};
const Sprite SPRITE_VENT_VOLCANO = {&sheet, 169, 679, 24, 7};
const Sprite SPRITE_GEYSER_VOLCANO[4] = {
    {&sheet, 23, 261, 22, 40},
    {&sheet, 46, 261, 22, 40},
    {&sheet, 69, 261, 22, 40},
    {&sheet, 92, 261, 22, 40},
};
const Sprite SPRITE_DROP_VOLCANO[3] = {
    {&sheet, 90, 687, 6, 6},
    {&sheet, 145, 687, 5, 5},
    {&sheet, 172, 687, 3, 3},
};

static const Picture pictures[] = {
    {"egg", SUBJECT_PLAYER, &SPRITE_EGG, 1},
    {"shield", SUBJECT_PLAYER, &SPRITE_SHIELD, 1},
    {"feather", SUBJECT_PLAYER, &SPRITE_FEATHER, 1},
    {"magnet", SUBJECT_PLAYER, &SPRITE_MAGNET, 1},
    {"spring", SUBJECT_PLAYER, SPRITE_SPRING, 6},
    {"spring_arrow", SUBJECT_PLAYER, &SPRITE_SPRING_ARROW, 1},
    {"sparkle", SUBJECT_PLAYER, SPRITE_SPARKLE, 4},
    {"shell", SUBJECT_PLAYER, SPRITE_SHELL, 2},
    {"shard", SUBJECT_PLAYER, SPRITE_SHARD, 2},
    {"power_ring", SUBJECT_PLAYER, &SPRITE_POWER_RING, 1},
    {"bubble", SUBJECT_PLAYER, SPRITE_BUBBLE, 2},
    {"bubble_low", SUBJECT_PLAYER, SPRITE_BUBBLE_LOW, 2},
    {"magnet_pull", SUBJECT_PLAYER, SPRITE_MAGNET_PULL, 3},
    {"meteorite", SUBJECT_HAZARD, SPRITE_METEORITE, 6},
    {"meteorite_trail", SUBJECT_HAZARD, SPRITE_METEORITE_TRAIL, 7},
    {"landing_mark", SUBJECT_HAZARD, &SPRITE_LANDING_MARK, 1},
    {"meteorite_crater", SUBJECT_HAZARD, &SPRITE_METEORITE_CRATER, 1},
    {"warning", SUBJECT_HAZARD, &SPRITE_WARNING, 1},
    {"spikes_desert", SUBJECT_HAZARD, SPRITE_SPIKES_DESERT, 2},
    {"crag_desert", SUBJECT_HAZARD, SPRITE_CRAG_DESERT, 3},
    {"hollow_desert", SUBJECT_SCENERY, SPRITE_HOLLOW_DESERT, 3},
    {"ledge_desert", SUBJECT_PLAYER, SPRITE_LEDGE_DESERT, 3},
    {"tunnel_desert", SUBJECT_HAZARD, SPRITE_TUNNEL_DESERT, 3},
    {"roof_desert", SUBJECT_HAZARD, SPRITE_ROOF_DESERT, 3},
    {"bridge_desert", SUBJECT_PLAYER, SPRITE_BRIDGE_DESERT, 3},
    {"post_desert", SUBJECT_HAZARD, &SPRITE_POST_DESERT, 1},
    {"pit_desert", SUBJECT_HAZARD, SPRITE_PIT_DESERT, 3},
    {"hanger_desert", SUBJECT_HAZARD, SPRITE_HANGER_DESERT, 2},
    {"duck_sign_desert", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_DESERT, 1},
    {"hop_sign_desert", SUBJECT_HAZARD, &SPRITE_HOP_SIGN_DESERT, 1},
    {"tumbleweed_desert", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_DESERT, 6},
    {"boulder_desert", SUBJECT_HAZARD, SPRITE_BOULDER_DESERT, 6},
    {"icicle_desert", SUBJECT_HAZARD, SPRITE_ICICLE_DESERT, 1},
    {"rubble_desert", SUBJECT_HAZARD, &SPRITE_RUBBLE_DESERT, 1},
    {"vent_desert", SUBJECT_HAZARD, &SPRITE_VENT_DESERT, 1},
    {"geyser_desert", SUBJECT_HAZARD, SPRITE_GEYSER_DESERT, 4},
    {"drop_desert", SUBJECT_HAZARD, SPRITE_DROP_DESERT, 3},
    {"spikes_jungle", SUBJECT_HAZARD, SPRITE_SPIKES_JUNGLE, 2},
    {"small_cactus_jungle", SUBJECT_PLAYER, SPRITE_SMALL_CACTUS_JUNGLE, 2},
    {"large_cactus_jungle", SUBJECT_PLAYER, SPRITE_LARGE_CACTUS_JUNGLE, 2},
    {"bird_jungle", SUBJECT_HAZARD, SPRITE_BIRD_JUNGLE, 4},
    {"crag_jungle", SUBJECT_HAZARD, SPRITE_CRAG_JUNGLE, 3},
    {"hollow_jungle", SUBJECT_SCENERY, SPRITE_HOLLOW_JUNGLE, 3},
    {"ledge_jungle", SUBJECT_PLAYER, SPRITE_LEDGE_JUNGLE, 3},
    {"tunnel_jungle", SUBJECT_HAZARD, SPRITE_TUNNEL_JUNGLE, 3},
    {"roof_jungle", SUBJECT_HAZARD, SPRITE_ROOF_JUNGLE, 3},
    {"bridge_jungle", SUBJECT_PLAYER, SPRITE_BRIDGE_JUNGLE, 3},
    {"post_jungle", SUBJECT_HAZARD, &SPRITE_POST_JUNGLE, 1},
    {"pit_jungle", SUBJECT_HAZARD, SPRITE_PIT_JUNGLE, 3},
    {"hanger_jungle", SUBJECT_HAZARD, SPRITE_HANGER_JUNGLE, 2},
    {"duck_sign_jungle", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_JUNGLE, 1},
    {"hop_sign_jungle", SUBJECT_HAZARD, &SPRITE_HOP_SIGN_JUNGLE, 1},
    {"tumbleweed_jungle", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_JUNGLE, 6},
    {"boulder_jungle", SUBJECT_HAZARD, SPRITE_BOULDER_JUNGLE, 6},
    {"icicle_jungle", SUBJECT_HAZARD, SPRITE_ICICLE_JUNGLE, 1},
    {"rubble_jungle", SUBJECT_HAZARD, &SPRITE_RUBBLE_JUNGLE, 1},
    {"vent_jungle", SUBJECT_HAZARD, &SPRITE_VENT_JUNGLE, 1},
    {"geyser_jungle", SUBJECT_HAZARD, SPRITE_GEYSER_JUNGLE, 4},
    {"drop_jungle", SUBJECT_HAZARD, SPRITE_DROP_JUNGLE, 3},
    {"spikes_ice", SUBJECT_HAZARD, SPRITE_SPIKES_ICE, 2},
    {"small_cactus_ice", SUBJECT_HAZARD, SPRITE_SMALL_CACTUS_ICE, 2},
    {"large_cactus_ice", SUBJECT_HAZARD, SPRITE_LARGE_CACTUS_ICE, 2},
    {"bird_ice", SUBJECT_HAZARD, SPRITE_BIRD_ICE, 4},
    {"crag_ice", SUBJECT_HAZARD, SPRITE_CRAG_ICE, 3},
    {"hollow_ice", SUBJECT_SCENERY, SPRITE_HOLLOW_ICE, 3},
    {"ledge_ice", SUBJECT_PLAYER, SPRITE_LEDGE_ICE, 3},
    {"tunnel_ice", SUBJECT_HAZARD, SPRITE_TUNNEL_ICE, 3},
    {"roof_ice", SUBJECT_HAZARD, SPRITE_ROOF_ICE, 3},
    {"bridge_ice", SUBJECT_PLAYER, SPRITE_BRIDGE_ICE, 3},
    {"post_ice", SUBJECT_HAZARD, &SPRITE_POST_ICE, 1},
    {"pit_ice", SUBJECT_HAZARD, SPRITE_PIT_ICE, 3},
    {"hanger_ice", SUBJECT_HAZARD, SPRITE_HANGER_ICE, 2},
    {"duck_sign_ice", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_ICE, 1},
    {"hop_sign_ice", SUBJECT_HAZARD, &SPRITE_HOP_SIGN_ICE, 1},
    {"tumbleweed_ice", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_ICE, 6},
    {"boulder_ice", SUBJECT_HAZARD, SPRITE_BOULDER_ICE, 6},
    {"icicle_ice", SUBJECT_HAZARD, SPRITE_ICICLE_ICE, 1},
    {"rubble_ice", SUBJECT_HAZARD, &SPRITE_RUBBLE_ICE, 1},
    {"vent_ice", SUBJECT_HAZARD, &SPRITE_VENT_ICE, 1},
    {"geyser_ice", SUBJECT_HAZARD, SPRITE_GEYSER_ICE, 4},
    {"drop_ice", SUBJECT_HAZARD, SPRITE_DROP_ICE, 3},
    {"spikes_caves", SUBJECT_HAZARD, SPRITE_SPIKES_CAVES, 2},
    {"small_cactus_caves", SUBJECT_HAZARD, SPRITE_SMALL_CACTUS_CAVES, 2},
    {"large_cactus_caves", SUBJECT_HAZARD, SPRITE_LARGE_CACTUS_CAVES, 2},
    {"bird_caves", SUBJECT_HAZARD, SPRITE_BIRD_CAVES, 4},
    {"crag_caves", SUBJECT_HAZARD, SPRITE_CRAG_CAVES, 3},
    {"hollow_caves", SUBJECT_SCENERY, SPRITE_HOLLOW_CAVES, 3},
    {"ledge_caves", SUBJECT_PLAYER, SPRITE_LEDGE_CAVES, 3},
    {"tunnel_caves", SUBJECT_HAZARD, SPRITE_TUNNEL_CAVES, 3},
    {"roof_caves", SUBJECT_HAZARD, SPRITE_ROOF_CAVES, 3},
    {"bridge_caves", SUBJECT_PLAYER, SPRITE_BRIDGE_CAVES, 3},
    {"post_caves", SUBJECT_HAZARD, &SPRITE_POST_CAVES, 1},
    {"pit_caves", SUBJECT_HAZARD, SPRITE_PIT_CAVES, 3},
    {"hanger_caves", SUBJECT_HAZARD, SPRITE_HANGER_CAVES, 2},
    {"duck_sign_caves", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_CAVES, 1},
    {"hop_sign_caves", SUBJECT_HAZARD, &SPRITE_HOP_SIGN_CAVES, 1},
    {"tumbleweed_caves", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_CAVES, 6},
    {"boulder_caves", SUBJECT_HAZARD, SPRITE_BOULDER_CAVES, 6},
    {"icicle_caves", SUBJECT_HAZARD, SPRITE_ICICLE_CAVES, 1},
    {"rubble_caves", SUBJECT_HAZARD, &SPRITE_RUBBLE_CAVES, 1},
    {"vent_caves", SUBJECT_HAZARD, &SPRITE_VENT_CAVES, 1},
    {"geyser_caves", SUBJECT_HAZARD, SPRITE_GEYSER_CAVES, 4},
    {"drop_caves", SUBJECT_HAZARD, SPRITE_DROP_CAVES, 3},
    {"spikes_volcano", SUBJECT_HAZARD, SPRITE_SPIKES_VOLCANO, 2},
    {"small_cactus_volcano", SUBJECT_HAZARD, SPRITE_SMALL_CACTUS_VOLCANO, 2},
    {"large_cactus_volcano", SUBJECT_HAZARD, SPRITE_LARGE_CACTUS_VOLCANO, 2},
    {"bird_volcano", SUBJECT_HAZARD, SPRITE_BIRD_VOLCANO, 4},
    {"crag_volcano", SUBJECT_HAZARD, SPRITE_CRAG_VOLCANO, 3},
    {"hollow_volcano", SUBJECT_SCENERY, SPRITE_HOLLOW_VOLCANO, 3},
    {"ledge_volcano", SUBJECT_PLAYER, SPRITE_LEDGE_VOLCANO, 3},
    {"tunnel_volcano", SUBJECT_HAZARD, SPRITE_TUNNEL_VOLCANO, 3},
    {"roof_volcano", SUBJECT_HAZARD, SPRITE_ROOF_VOLCANO, 3},
    {"bridge_volcano", SUBJECT_PLAYER, SPRITE_BRIDGE_VOLCANO, 3},
    {"post_volcano", SUBJECT_HAZARD, &SPRITE_POST_VOLCANO, 1},
    {"pit_volcano", SUBJECT_HAZARD, SPRITE_PIT_VOLCANO, 3},
    {"hanger_volcano", SUBJECT_HAZARD, SPRITE_HANGER_VOLCANO, 2},
    {"duck_sign_volcano", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_VOLCANO, 1},
    {"hop_sign_volcano", SUBJECT_HAZARD, &SPRITE_HOP_SIGN_VOLCANO, 1},
    {"tumbleweed_volcano", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_VOLCANO, 6},
    {"boulder_volcano", SUBJECT_HAZARD, SPRITE_BOULDER_VOLCANO, 6},
    {"icicle_volcano", SUBJECT_HAZARD, SPRITE_ICICLE_VOLCANO, 1},
    {"rubble_volcano", SUBJECT_HAZARD, &SPRITE_RUBBLE_VOLCANO, 1},
    {"vent_volcano", SUBJECT_HAZARD, &SPRITE_VENT_VOLCANO, 1},
    {"geyser_volcano", SUBJECT_HAZARD, SPRITE_GEYSER_VOLCANO, 4},
    {"drop_volcano", SUBJECT_HAZARD, SPRITE_DROP_VOLCANO, 3},
};
const Album THINGS_ALBUM = {"things", pictures, 125};
