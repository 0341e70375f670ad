/* Written by assets/source. Do not edit. */
// clang-format off
#include "course.h"

EMBED(png, "sprites/course.png");

static const Swatch swatches[] = {
    {0xffc23d, ROLE_BIRD_BEAK},
    {0x70ecd8, ROLE_BOON},
    {0xffd44c, ROLE_BOON_GOLD},
    {0xf85858, ROLE_BOON_RED},
    {0x1c84a4, ROLE_BOON_SHADE},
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
    {0x8468a9, ROLE_STRUT_CAVES},
    {0xa488c5, ROLE_STRUT_CAVES_LIGHT},
    {0xd27a4b, ROLE_STRUT_DESERT},
    {0xe89a5d, ROLE_STRUT_DESERT_LIGHT},
    {0x62aee1, ROLE_STRUT_ICE},
    {0x94d4f5, ROLE_STRUT_ICE_LIGHT},
    {0x8c9679, ROLE_STRUT_JUNGLE},
    {0xacb48d, ROLE_STRUT_JUNGLE_LIGHT},
    {0x645061, ROLE_STRUT_VOLCANO},
    {0x84707d, ROLE_STRUT_VOLCANO_LIGHT},
    {0xf4dc50, ROLE_THORN_CAVES},
    {0xfffcc0, ROLE_THORN_CAVES_LIGHT},
    {0x7c4c3c, ROLE_THORN_CAVES_MARK},
    {0xc88c34, ROLE_THORN_CAVES_SHADE},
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
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &COURSE_ALBUM};

const Sprite SPRITE_EGG = {&sheet, 74, 632, 9, 11};
const Sprite SPRITE_SHIELD = {&sheet, 0, 605, 13, 13};
const Sprite SPRITE_FEATHER = {&sheet, 14, 605, 13, 13};
const Sprite SPRITE_MAGNET = {&sheet, 28, 605, 13, 13};
const Sprite SPRITE_SPRING[6] = {
    {&sheet, 192, 681, 18, 9},
    {&sheet, 29, 693, 18, 7},
    {&sheet, 83, 483, 18, 20},
    {&sheet, 210, 586, 18, 15},
    {&sheet, 10, 693, 18, 8},
    {&sheet, 84, 632, 18, 11},
};
const Sprite SPRITE_SPRING_ARROW = {&sheet, 48, 693, 9, 7};
const Sprite SPRITE_SPARKLE[4] = {
    {&sheet, 211, 681, 9, 9},
    {&sheet, 221, 681, 9, 9},
    {&sheet, 231, 681, 9, 9},
    {&sheet, 241, 681, 9, 9},
};
const Sprite SPRITE_SHELL[2] = {
    {&sheet, 150, 703, 5, 5},
    {&sheet, 156, 703, 5, 5},
};
const Sprite SPRITE_SHARD[2] = {
    {&sheet, 162, 703, 5, 5},
    {&sheet, 168, 703, 5, 5},
};
const Sprite SPRITE_POWER_RING = {&sheet, 36, 483, 23, 23};
const Sprite SPRITE_BUBBLE[2] = {
    {&sheet, 91, 341, 37, 37},
    {&sheet, 129, 341, 37, 37},
};
const Sprite SPRITE_BUBBLE_LOW[2] = {
    {&sheet, 28, 380, 45, 25},
    {&sheet, 74, 380, 45, 25},
};
const Sprite SPRITE_MAGNET_PULL[3] = {
    {&sheet, 120, 380, 8, 25},
    {&sheet, 97, 508, 8, 19},
    {&sheet, 42, 605, 8, 13},
};
const Sprite SPRITE_METEORITE[6] = {
    {&sheet, 106, 508, 18, 18},
    {&sheet, 125, 508, 18, 18},
    {&sheet, 144, 508, 18, 18},
    {&sheet, 163, 508, 18, 18},
    {&sheet, 182, 508, 18, 18},
    {&sheet, 201, 508, 18, 18},
};
const Sprite SPRITE_METEORITE_TRAIL[7] = {
    {&sheet, 60, 483, 22, 22},
    {&sheet, 220, 508, 18, 18},
    {&sheet, 229, 586, 15, 15},
    {&sheet, 51, 605, 12, 12},
    {&sheet, 0, 693, 9, 9},
    {&sheet, 242, 693, 6, 6},
    {&sheet, 204, 703, 4, 4},
};
const Sprite SPRITE_LANDING_MARK = {&sheet, 58, 693, 27, 7};
const Sprite SPRITE_METEORITE_CRATER = {&sheet, 86, 693, 30, 7};
const Sprite SPRITE_WARNING = {&sheet, 103, 632, 13, 11};
const Sprite SPRITE_SPIKES_DESERT[2] = {
    {&sheet, 64, 605, 8, 12},
    {&sheet, 73, 605, 8, 12},
};
const Sprite SPRITE_CRAG_DESERT[3] = {
    {&sheet, 85, 0, 8, 48},
    {&sheet, 94, 0, 48, 48},
    {&sheet, 143, 0, 8, 48},
};
const Sprite SPRITE_HOLLOW_DESERT[3] = {
    {&sheet, 152, 0, 12, 48},
    {&sheet, 165, 0, 48, 48},
    {&sheet, 214, 0, 12, 48},
};
const Sprite SPRITE_LEDGE_DESERT[3] = {
    {&sheet, 82, 605, 8, 12},
    {&sheet, 91, 605, 48, 12},
    {&sheet, 140, 605, 8, 12},
};
const Sprite SPRITE_TUNNEL_DESERT[3] = {
    {&sheet, 117, 632, 8, 11},
    {&sheet, 126, 632, 48, 11},
    {&sheet, 175, 632, 8, 11},
};
const Sprite SPRITE_ROOF_DESERT[3] = {
    {&sheet, 184, 632, 8, 11},
    {&sheet, 193, 632, 48, 11},
    {&sheet, 242, 632, 8, 11},
};
const Sprite SPRITE_BRIDGE_DESERT[3] = {
    {&sheet, 0, 645, 8, 11},
    {&sheet, 9, 645, 48, 11},
    {&sheet, 58, 645, 8, 11},
};
const Sprite SPRITE_POST_DESERT = {&sheet, 0, 0, 16, 72};
const Sprite SPRITE_PIT_DESERT[3] = {
    {&sheet, 115, 261, 20, 38},
    {&sheet, 136, 261, 48, 38},
    {&sheet, 185, 261, 20, 38},
};
const Sprite SPRITE_HANGER_DESERT[2] = {
    {&sheet, 227, 0, 18, 48},
    {&sheet, 129, 380, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_DESERT = {&sheet, 149, 605, 15, 12};
const Sprite SPRITE_HOP_SIGN_DESERT = {&sheet, 102, 483, 31, 20};
const Sprite SPRITE_TUMBLEWEED_DESERT[6] = {
    {&sheet, 0, 529, 18, 18},
    {&sheet, 19, 529, 18, 18},
    {&sheet, 38, 529, 18, 18},
    {&sheet, 57, 529, 18, 18},
    {&sheet, 76, 529, 18, 18},
    {&sheet, 95, 529, 18, 18},
};
const Sprite SPRITE_BOULDER_DESERT[6] = {
    {&sheet, 148, 380, 24, 24},
    {&sheet, 173, 380, 24, 24},
    {&sheet, 198, 380, 24, 24},
    {&sheet, 223, 380, 24, 24},
    {&sheet, 0, 408, 24, 24},
    {&sheet, 25, 408, 24, 24},
};
const Sprite SPRITE_ICICLE_DESERT[1] = {
    {&sheet, 50, 408, 10, 24},
};
const Sprite SPRITE_RUBBLE_DESERT = {&sheet, 0, 703, 22, 6};
const Sprite SPRITE_VENT_DESERT = {&sheet, 117, 693, 24, 7};
const Sprite SPRITE_GEYSER_DESERT[4] = {
    {&sheet, 152, 171, 22, 40},
    {&sheet, 175, 171, 22, 40},
    {&sheet, 198, 171, 22, 40},
    {&sheet, 221, 171, 22, 40},
};
const Sprite SPRITE_DROP_DESERT[3] = {
    {&sheet, 23, 703, 6, 6},
    {&sheet, 174, 703, 5, 5},
    {&sheet, 209, 703, 3, 3},
};
const Sprite SPRITE_SPIKES_JUNGLE[2] = {
    {&sheet, 165, 605, 8, 12},
    {&sheet, 174, 605, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_JUNGLE[2] = {
    {&sheet, 134, 483, 10, 20},
    {&sheet, 145, 483, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_JUNGLE[2] = {
    {&sheet, 167, 341, 13, 27},
    {&sheet, 181, 341, 13, 27},
};
const Sprite SPRITE_BIRD_JUNGLE[4] = {
    {&sheet, 114, 529, 23, 18},
    {&sheet, 138, 529, 23, 18},
    {&sheet, 162, 529, 23, 18},
    {&sheet, 186, 529, 23, 18},
};
const Sprite SPRITE_CRAG_JUNGLE[3] = {
    {&sheet, 246, 0, 8, 48},
    {&sheet, 0, 73, 48, 48},
    {&sheet, 49, 73, 8, 48},
};
const Sprite SPRITE_HOLLOW_JUNGLE[3] = {
    {&sheet, 58, 73, 12, 48},
    {&sheet, 71, 73, 48, 48},
    {&sheet, 120, 73, 12, 48},
};
const Sprite SPRITE_LEDGE_JUNGLE[3] = {
    {&sheet, 183, 605, 8, 12},
    {&sheet, 192, 605, 48, 12},
    {&sheet, 241, 605, 8, 12},
};
const Sprite SPRITE_TUNNEL_JUNGLE[3] = {
    {&sheet, 67, 645, 8, 11},
    {&sheet, 76, 645, 48, 11},
    {&sheet, 125, 645, 8, 11},
};
const Sprite SPRITE_ROOF_JUNGLE[3] = {
    {&sheet, 134, 645, 8, 11},
    {&sheet, 143, 645, 48, 11},
    {&sheet, 192, 645, 8, 11},
};
const Sprite SPRITE_BRIDGE_JUNGLE[3] = {
    {&sheet, 201, 645, 8, 11},
    {&sheet, 0, 657, 48, 11},
    {&sheet, 49, 657, 8, 11},
};
const Sprite SPRITE_POST_JUNGLE = {&sheet, 17, 0, 16, 72};
const Sprite SPRITE_PIT_JUNGLE[3] = {
    {&sheet, 206, 261, 20, 38},
    {&sheet, 0, 302, 48, 38},
    {&sheet, 49, 302, 20, 38},
};
const Sprite SPRITE_HANGER_JUNGLE[2] = {
    {&sheet, 133, 73, 18, 48},
    {&sheet, 61, 408, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_JUNGLE = {&sheet, 0, 619, 15, 12};
const Sprite SPRITE_HOP_SIGN_JUNGLE = {&sheet, 156, 483, 31, 20};
const Sprite SPRITE_TUMBLEWEED_JUNGLE[6] = {
    {&sheet, 210, 529, 18, 18},
    {&sheet, 229, 529, 18, 18},
    {&sheet, 0, 548, 18, 18},
    {&sheet, 19, 548, 18, 18},
    {&sheet, 38, 548, 18, 18},
    {&sheet, 57, 548, 18, 18},
};
const Sprite SPRITE_BOULDER_JUNGLE[6] = {
    {&sheet, 80, 408, 24, 24},
    {&sheet, 105, 408, 24, 24},
    {&sheet, 130, 408, 24, 24},
    {&sheet, 155, 408, 24, 24},
    {&sheet, 180, 408, 24, 24},
    {&sheet, 205, 408, 24, 24},
};
const Sprite SPRITE_ICICLE_JUNGLE[1] = {
    {&sheet, 230, 408, 10, 24},
};
const Sprite SPRITE_RUBBLE_JUNGLE = {&sheet, 30, 703, 22, 6};
const Sprite SPRITE_VENT_JUNGLE = {&sheet, 142, 693, 24, 7};
const Sprite SPRITE_GEYSER_JUNGLE[4] = {
    {&sheet, 0, 220, 22, 40},
    {&sheet, 23, 220, 22, 40},
    {&sheet, 46, 220, 22, 40},
    {&sheet, 69, 220, 22, 40},
};
const Sprite SPRITE_DROP_JUNGLE[3] = {
    {&sheet, 53, 703, 6, 6},
    {&sheet, 180, 703, 5, 5},
    {&sheet, 213, 703, 3, 3},
};
const Sprite SPRITE_SPIKES_ICE[2] = {
    {&sheet, 16, 619, 8, 12},
    {&sheet, 25, 619, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_ICE[2] = {
    {&sheet, 188, 483, 10, 20},
    {&sheet, 199, 483, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_ICE[2] = {
    {&sheet, 195, 341, 13, 27},
    {&sheet, 209, 341, 13, 27},
};
const Sprite SPRITE_BIRD_ICE[4] = {
    {&sheet, 76, 548, 23, 18},
    {&sheet, 100, 548, 23, 18},
    {&sheet, 124, 548, 23, 18},
    {&sheet, 148, 548, 23, 18},
};
const Sprite SPRITE_CRAG_ICE[3] = {
    {&sheet, 152, 73, 8, 48},
    {&sheet, 161, 73, 48, 48},
    {&sheet, 210, 73, 8, 48},
};
const Sprite SPRITE_HOLLOW_ICE[3] = {
    {&sheet, 219, 73, 12, 48},
    {&sheet, 0, 122, 48, 48},
    {&sheet, 49, 122, 12, 48},
};
const Sprite SPRITE_LEDGE_ICE[3] = {
    {&sheet, 34, 619, 8, 12},
    {&sheet, 43, 619, 48, 12},
    {&sheet, 92, 619, 8, 12},
};
const Sprite SPRITE_TUNNEL_ICE[3] = {
    {&sheet, 58, 657, 8, 11},
    {&sheet, 67, 657, 48, 11},
    {&sheet, 116, 657, 8, 11},
};
const Sprite SPRITE_ROOF_ICE[3] = {
    {&sheet, 125, 657, 8, 11},
    {&sheet, 134, 657, 48, 11},
    {&sheet, 183, 657, 8, 11},
};
const Sprite SPRITE_BRIDGE_ICE[3] = {
    {&sheet, 192, 657, 8, 11},
    {&sheet, 201, 657, 48, 11},
    {&sheet, 0, 669, 8, 11},
};
const Sprite SPRITE_POST_ICE = {&sheet, 34, 0, 16, 72};
const Sprite SPRITE_PIT_ICE[3] = {
    {&sheet, 70, 302, 20, 38},
    {&sheet, 91, 302, 48, 38},
    {&sheet, 140, 302, 20, 38},
};
const Sprite SPRITE_HANGER_ICE[2] = {
    {&sheet, 62, 122, 18, 48},
    {&sheet, 0, 433, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_ICE = {&sheet, 101, 619, 15, 12};
const Sprite SPRITE_HOP_SIGN_ICE = {&sheet, 210, 483, 31, 20};
const Sprite SPRITE_TUMBLEWEED_ICE[6] = {
    {&sheet, 172, 548, 18, 18},
    {&sheet, 191, 548, 18, 18},
    {&sheet, 210, 548, 18, 18},
    {&sheet, 229, 548, 18, 18},
    {&sheet, 0, 567, 18, 18},
    {&sheet, 19, 567, 18, 18},
};
const Sprite SPRITE_BOULDER_ICE[6] = {
    {&sheet, 19, 433, 24, 24},
    {&sheet, 44, 433, 24, 24},
    {&sheet, 69, 433, 24, 24},
    {&sheet, 94, 433, 24, 24},
    {&sheet, 119, 433, 24, 24},
    {&sheet, 144, 433, 24, 24},
};
const Sprite SPRITE_ICICLE_ICE[1] = {
    {&sheet, 169, 433, 10, 24},
};
const Sprite SPRITE_RUBBLE_ICE = {&sheet, 60, 703, 22, 6};
const Sprite SPRITE_VENT_ICE = {&sheet, 167, 693, 24, 7};
const Sprite SPRITE_GEYSER_ICE[4] = {
    {&sheet, 92, 220, 22, 40},
    {&sheet, 115, 220, 22, 40},
    {&sheet, 138, 220, 22, 40},
    {&sheet, 161, 220, 22, 40},
};
const Sprite SPRITE_DROP_ICE[3] = {
    {&sheet, 83, 703, 6, 6},
    {&sheet, 186, 703, 5, 5},
    {&sheet, 217, 703, 3, 3},
};
const Sprite SPRITE_SPIKES_CAVES[2] = {
    {&sheet, 117, 619, 8, 12},
    {&sheet, 126, 619, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_CAVES[2] = {
    {&sheet, 242, 483, 10, 20},
    {&sheet, 0, 508, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_CAVES[2] = {
    {&sheet, 223, 341, 13, 27},
    {&sheet, 237, 341, 13, 27},
};
const Sprite SPRITE_BIRD_CAVES[4] = {
    {&sheet, 38, 567, 23, 18},
    {&sheet, 62, 567, 23, 18},
    {&sheet, 86, 567, 23, 18},
    {&sheet, 110, 567, 23, 18},
};
const Sprite SPRITE_CRAG_CAVES[3] = {
    {&sheet, 81, 122, 8, 48},
    {&sheet, 90, 122, 48, 48},
    {&sheet, 139, 122, 8, 48},
};
const Sprite SPRITE_HOLLOW_CAVES[3] = {
    {&sheet, 148, 122, 12, 48},
    {&sheet, 161, 122, 48, 48},
    {&sheet, 210, 122, 12, 48},
};
const Sprite SPRITE_LEDGE_CAVES[3] = {
    {&sheet, 135, 619, 8, 12},
    {&sheet, 144, 619, 48, 12},
    {&sheet, 193, 619, 8, 12},
};
const Sprite SPRITE_TUNNEL_CAVES[3] = {
    {&sheet, 9, 669, 8, 11},
    {&sheet, 18, 669, 48, 11},
    {&sheet, 67, 669, 8, 11},
};
const Sprite SPRITE_ROOF_CAVES[3] = {
    {&sheet, 76, 669, 8, 11},
    {&sheet, 85, 669, 48, 11},
    {&sheet, 134, 669, 8, 11},
};
const Sprite SPRITE_BRIDGE_CAVES[3] = {
    {&sheet, 143, 669, 8, 11},
    {&sheet, 152, 669, 48, 11},
    {&sheet, 201, 669, 8, 11},
};
const Sprite SPRITE_POST_CAVES = {&sheet, 51, 0, 16, 72};
const Sprite SPRITE_PIT_CAVES[3] = {
    {&sheet, 161, 302, 20, 38},
    {&sheet, 182, 302, 48, 38},
    {&sheet, 231, 302, 20, 38},
};
const Sprite SPRITE_HANGER_CAVES[2] = {
    {&sheet, 223, 122, 18, 48},
    {&sheet, 180, 433, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_CAVES = {&sheet, 202, 619, 15, 12};
const Sprite SPRITE_HOP_SIGN_CAVES = {&sheet, 11, 508, 31, 20};
const Sprite SPRITE_TUMBLEWEED_CAVES[6] = {
    {&sheet, 134, 567, 18, 18},
    {&sheet, 153, 567, 18, 18},
    {&sheet, 172, 567, 18, 18},
    {&sheet, 191, 567, 18, 18},
    {&sheet, 210, 567, 18, 18},
    {&sheet, 229, 567, 18, 18},
};
const Sprite SPRITE_BOULDER_CAVES[6] = {
    {&sheet, 199, 433, 24, 24},
    {&sheet, 224, 433, 24, 24},
    {&sheet, 0, 458, 24, 24},
    {&sheet, 25, 458, 24, 24},
    {&sheet, 50, 458, 24, 24},
    {&sheet, 75, 458, 24, 24},
};
const Sprite SPRITE_ICICLE_CAVES[1] = {
    {&sheet, 100, 458, 10, 24},
};
const Sprite SPRITE_RUBBLE_CAVES = {&sheet, 90, 703, 22, 6};
const Sprite SPRITE_VENT_CAVES = {&sheet, 192, 693, 24, 7};
const Sprite SPRITE_GEYSER_CAVES[4] = {
    {&sheet, 184, 220, 22, 40},
    {&sheet, 207, 220, 22, 40},
    {&sheet, 230, 220, 22, 40},
    {&sheet, 0, 261, 22, 40},
};
const Sprite SPRITE_DROP_CAVES[3] = {
    {&sheet, 113, 703, 6, 6},
    {&sheet, 192, 703, 5, 5},
    {&sheet, 221, 703, 3, 3},
};
const Sprite SPRITE_SPIKES_VOLCANO[2] = {
    {&sheet, 218, 619, 8, 12},
    {&sheet, 227, 619, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_VOLCANO[2] = {
    {&sheet, 43, 508, 10, 20},
    {&sheet, 54, 508, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_VOLCANO[2] = {
    {&sheet, 0, 380, 13, 27},
    {&sheet, 14, 380, 13, 27},
};
const Sprite SPRITE_BIRD_VOLCANO[4] = {
    {&sheet, 0, 586, 23, 18},
    {&sheet, 24, 586, 23, 18},
    {&sheet, 48, 586, 23, 18},
    {&sheet, 72, 586, 23, 18},
};
const Sprite SPRITE_CRAG_VOLCANO[3] = {
    {&sheet, 242, 122, 8, 48},
    {&sheet, 0, 171, 48, 48},
    {&sheet, 49, 171, 8, 48},
};
const Sprite SPRITE_HOLLOW_VOLCANO[3] = {
    {&sheet, 58, 171, 12, 48},
    {&sheet, 71, 171, 48, 48},
    {&sheet, 120, 171, 12, 48},
};
const Sprite SPRITE_LEDGE_VOLCANO[3] = {
    {&sheet, 236, 619, 8, 12},
    {&sheet, 0, 632, 48, 12},
    {&sheet, 49, 632, 8, 12},
};
const Sprite SPRITE_TUNNEL_VOLCANO[3] = {
    {&sheet, 210, 669, 8, 11},
    {&sheet, 0, 681, 48, 11},
    {&sheet, 49, 681, 8, 11},
};
const Sprite SPRITE_ROOF_VOLCANO[3] = {
    {&sheet, 58, 681, 8, 11},
    {&sheet, 67, 681, 48, 11},
    {&sheet, 116, 681, 8, 11},
};
const Sprite SPRITE_BRIDGE_VOLCANO[3] = {
    {&sheet, 125, 681, 8, 11},
    {&sheet, 134, 681, 48, 11},
    {&sheet, 183, 681, 8, 11},
};
const Sprite SPRITE_POST_VOLCANO = {&sheet, 68, 0, 16, 72};
const Sprite SPRITE_PIT_VOLCANO[3] = {
    {&sheet, 0, 341, 20, 38},
    {&sheet, 21, 341, 48, 38},
    {&sheet, 70, 341, 20, 38},
};
const Sprite SPRITE_HANGER_VOLCANO[2] = {
    {&sheet, 133, 171, 18, 48},
    {&sheet, 111, 458, 18, 24},
};
const Sprite SPRITE_DUCK_SIGN_VOLCANO = {&sheet, 58, 632, 15, 12};
const Sprite SPRITE_HOP_SIGN_VOLCANO = {&sheet, 65, 508, 31, 20};
const Sprite SPRITE_TUMBLEWEED_VOLCANO[6] = {
    {&sheet, 96, 586, 18, 18},
    {&sheet, 115, 586, 18, 18},
    {&sheet, 134, 586, 18, 18},
    {&sheet, 153, 586, 18, 18},
    {&sheet, 172, 586, 18, 18},
    {&sheet, 191, 586, 18, 18},
};
const Sprite SPRITE_BOULDER_VOLCANO[6] = {
    {&sheet, 130, 458, 24, 24},
    {&sheet, 155, 458, 24, 24},
    {&sheet, 180, 458, 24, 24},
    {&sheet, 205, 458, 24, 24},
    {&sheet, 230, 458, 24, 24},
    {&sheet, 0, 483, 24, 24},
};
const Sprite SPRITE_ICICLE_VOLCANO[1] = {
    {&sheet, 25, 483, 10, 24},
};
const Sprite SPRITE_RUBBLE_VOLCANO = {&sheet, 120, 703, 22, 6};
const Sprite SPRITE_VENT_VOLCANO = {&sheet, 217, 693, 24, 7};
const Sprite SPRITE_GEYSER_VOLCANO[4] = {
    {&sheet, 23, 261, 22, 40},
    {&sheet, 46, 261, 22, 40},
    {&sheet, 69, 261, 22, 40},
    {&sheet, 92, 261, 22, 40},
};
const Sprite SPRITE_DROP_VOLCANO[3] = {
    {&sheet, 143, 703, 6, 6},
    {&sheet, 198, 703, 5, 5},
    {&sheet, 225, 703, 3, 3},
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
    {"post_desert", SUBJECT_SCENERY, &SPRITE_POST_DESERT, 1},
    {"pit_desert", SUBJECT_HAZARD, SPRITE_PIT_DESERT, 3},
    {"hanger_desert", SUBJECT_SCENERY, SPRITE_HANGER_DESERT, 2},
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
    {"post_jungle", SUBJECT_SCENERY, &SPRITE_POST_JUNGLE, 1},
    {"pit_jungle", SUBJECT_HAZARD, SPRITE_PIT_JUNGLE, 3},
    {"hanger_jungle", SUBJECT_SCENERY, SPRITE_HANGER_JUNGLE, 2},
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
    {"post_ice", SUBJECT_SCENERY, &SPRITE_POST_ICE, 1},
    {"pit_ice", SUBJECT_HAZARD, SPRITE_PIT_ICE, 3},
    {"hanger_ice", SUBJECT_SCENERY, SPRITE_HANGER_ICE, 2},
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
    {"post_caves", SUBJECT_SCENERY, &SPRITE_POST_CAVES, 1},
    {"pit_caves", SUBJECT_HAZARD, SPRITE_PIT_CAVES, 3},
    {"hanger_caves", SUBJECT_SCENERY, SPRITE_HANGER_CAVES, 2},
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
    {"post_volcano", SUBJECT_SCENERY, &SPRITE_POST_VOLCANO, 1},
    {"pit_volcano", SUBJECT_HAZARD, SPRITE_PIT_VOLCANO, 3},
    {"hanger_volcano", SUBJECT_SCENERY, SPRITE_HANGER_VOLCANO, 2},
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
const Album COURSE_ALBUM = {"course", pictures, 125};
