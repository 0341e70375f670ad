/* Written by assets/source. Do not edit. */
// clang-format off
#include "course.h"

EMBED(png, "sprites/course.png");

static const Swatch swatches[] = {
    {0xffc23d, ROLE_BIRD_BEAK},
    {0x70ecd8, ROLE_BOON},
    {0xffd44c, ROLE_BOON_GOLD},
    {0xf85858, ROLE_BOON_RED},
    {0xffa494, ROLE_BOON_RED_LIGHT},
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
    {0xd8a0f4, ROLE_POOL_JUNGLE},
    {0xf4d8ff, ROLE_POOL_JUNGLE_LIGHT},
    {0x7c44a8, ROLE_POOL_JUNGLE_SHADE},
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
    {0xb0ec58, ROLE_THORN_STEM},
    {0x58b040, ROLE_THORN_STEM_SHADE},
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
    {0xb0ec59, ROLE_TURF_JUNGLE},
    {0x58b041, ROLE_TURF_JUNGLE_SHADE},
    {0xe0d8d8, ROLE_TURF_VOLCANO},
    {0xa0949c, ROLE_TURF_VOLCANO_SHADE},
    {0xf0dcc0, ROLE_WALL_PAINT},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &COURSE_ALBUM};

const Sprite SPRITE_EGG = {&sheet, 175, 856, 9, 11};
const Sprite SPRITE_SHIELD = {&sheet, 92, 824, 13, 13};
const Sprite SPRITE_FEATHER = {&sheet, 106, 824, 13, 13};
const Sprite SPRITE_MAGNET = {&sheet, 120, 824, 13, 13};
const Sprite SPRITE_SPRING[6] = {
    {&sheet, 58, 917, 18, 9},
    {&sheet, 146, 917, 18, 7},
    {&sheet, 183, 702, 18, 20},
    {&sheet, 57, 824, 18, 15},
    {&sheet, 127, 917, 18, 8},
    {&sheet, 185, 856, 18, 11},
};
const Sprite SPRITE_SPRING_ARROW = {&sheet, 165, 917, 9, 7};
const Sprite SPRITE_SPARKLE[4] = {
    {&sheet, 77, 917, 9, 9},
    {&sheet, 87, 917, 9, 9},
    {&sheet, 97, 917, 9, 9},
    {&sheet, 107, 917, 9, 9},
};
const Sprite SPRITE_SHELL[2] = {
    {&sheet, 242, 929, 5, 5},
    {&sheet, 248, 929, 5, 5},
};
const Sprite SPRITE_SHARD[2] = {
    {&sheet, 0, 937, 5, 5},
    {&sheet, 6, 937, 5, 5},
};
const Sprite SPRITE_POWER_RING = {&sheet, 136, 702, 23, 23};
const Sprite SPRITE_BUBBLE[2] = {
    {&sheet, 92, 506, 37, 37},
    {&sheet, 130, 506, 37, 37},
};
const Sprite SPRITE_BUBBLE_LOW[2] = {
    {&sheet, 54, 575, 45, 25},
    {&sheet, 100, 575, 45, 25},
};
const Sprite SPRITE_MAGNET_PULL[3] = {
    {&sheet, 146, 575, 8, 25},
    {&sheet, 194, 727, 8, 19},
    {&sheet, 134, 824, 8, 13},
};
const Sprite SPRITE_METEORITE[6] = {
    {&sheet, 203, 727, 18, 18},
    {&sheet, 222, 727, 18, 18},
    {&sheet, 0, 748, 18, 18},
    {&sheet, 19, 748, 18, 18},
    {&sheet, 38, 748, 18, 18},
    {&sheet, 57, 748, 18, 18},
};
const Sprite SPRITE_METEORITE_TRAIL[7] = {
    {&sheet, 160, 702, 22, 22},
    {&sheet, 76, 748, 18, 18},
    {&sheet, 76, 824, 15, 15},
    {&sheet, 143, 824, 12, 12},
    {&sheet, 117, 917, 9, 9},
    {&sheet, 75, 929, 6, 6},
    {&sheet, 42, 937, 4, 4},
};
const Sprite SPRITE_LANDING_MARK = {&sheet, 82, 929, 9, 6};
const Sprite SPRITE_METEORITE_CRATER = {&sheet, 175, 917, 30, 7};
const Sprite SPRITE_WARNING = {&sheet, 204, 856, 13, 11};
const Sprite SPRITE_SPIKES_DESERT[2] = {
    {&sheet, 156, 824, 8, 12},
    {&sheet, 165, 824, 8, 12},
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
const Sprite SPRITE_SPANDREL_DESERT[2] = {
    {&sheet, 28, 547, 26, 26},
    {&sheet, 55, 547, 26, 26},
};
const Sprite SPRITE_LEDGE_DESERT[3] = {
    {&sheet, 174, 824, 8, 12},
    {&sheet, 183, 824, 48, 12},
    {&sheet, 232, 824, 8, 12},
};
const Sprite SPRITE_TUNNEL_DESERT[3] = {
    {&sheet, 218, 856, 8, 11},
    {&sheet, 0, 869, 48, 11},
    {&sheet, 49, 869, 8, 11},
};
const Sprite SPRITE_ROOF_DESERT[3] = {
    {&sheet, 58, 869, 8, 11},
    {&sheet, 67, 869, 48, 11},
    {&sheet, 116, 869, 8, 11},
};
const Sprite SPRITE_BRIDGE_DESERT[3] = {
    {&sheet, 125, 869, 8, 11},
    {&sheet, 134, 869, 48, 11},
    {&sheet, 183, 869, 8, 11},
};
const Sprite SPRITE_POST_DESERT = {&sheet, 0, 0, 16, 72};
const Sprite SPRITE_PIT_DESERT[3] = {
    {&sheet, 227, 0, 12, 48},
    {&sheet, 0, 73, 48, 48},
    {&sheet, 49, 73, 12, 48},
};
const Sprite SPRITE_SHAFT_DESERT[3] = {
    {&sheet, 62, 73, 12, 48},
    {&sheet, 75, 73, 48, 48},
    {&sheet, 124, 73, 12, 48},
};
const Sprite SPRITE_HANGER_DESERT[3] = {
    {&sheet, 137, 73, 12, 48},
    {&sheet, 150, 73, 48, 48},
    {&sheet, 199, 73, 12, 48},
};
const Sprite SPRITE_HANGER_END_DESERT[3] = {
    {&sheet, 155, 575, 12, 24},
    {&sheet, 168, 575, 48, 24},
    {&sheet, 217, 575, 12, 24},
};
const Sprite SPRITE_DUCK_SIGN_DESERT = {&sheet, 241, 824, 15, 12};
const Sprite SPRITE_HOP_SIGN_DESERT = {&sheet, 202, 702, 31, 20};
const Sprite SPRITE_TUMBLEWEED_DESERT[6] = {
    {&sheet, 95, 748, 18, 18},
    {&sheet, 114, 748, 18, 18},
    {&sheet, 133, 748, 18, 18},
    {&sheet, 152, 748, 18, 18},
    {&sheet, 171, 748, 18, 18},
    {&sheet, 190, 748, 18, 18},
};
const Sprite SPRITE_BOULDER_DESERT[6] = {
    {&sheet, 230, 575, 24, 24},
    {&sheet, 0, 602, 24, 24},
    {&sheet, 25, 602, 24, 24},
    {&sheet, 50, 602, 24, 24},
    {&sheet, 75, 602, 24, 24},
    {&sheet, 100, 602, 24, 24},
};
const Sprite SPRITE_ICICLE_DESERT[1] = {
    {&sheet, 125, 602, 10, 24},
};
const Sprite SPRITE_RUBBLE_DESERT = {&sheet, 92, 929, 22, 6};
const Sprite SPRITE_VENT_DESERT = {&sheet, 206, 917, 24, 7};
const Sprite SPRITE_GEYSER_DESERT[4] = {
    {&sheet, 137, 416, 22, 40},
    {&sheet, 160, 416, 22, 40},
    {&sheet, 183, 416, 22, 40},
    {&sheet, 206, 416, 22, 40},
};
const Sprite SPRITE_DROP_DESERT[3] = {
    {&sheet, 115, 929, 6, 6},
    {&sheet, 12, 937, 5, 5},
    {&sheet, 47, 937, 3, 3},
};
const Sprite SPRITE_SPIKES_JUNGLE[2] = {
    {&sheet, 0, 843, 8, 12},
    {&sheet, 9, 843, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_JUNGLE[2] = {
    {&sheet, 234, 702, 10, 20},
    {&sheet, 245, 702, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_JUNGLE[2] = {
    {&sheet, 168, 506, 13, 27},
    {&sheet, 182, 506, 13, 27},
};
const Sprite SPRITE_BIRD_JUNGLE[4] = {
    {&sheet, 209, 748, 23, 18},
    {&sheet, 233, 748, 23, 18},
    {&sheet, 0, 767, 23, 18},
    {&sheet, 24, 767, 23, 18},
};
const Sprite SPRITE_CRAG_JUNGLE[3] = {
    {&sheet, 212, 73, 8, 48},
    {&sheet, 0, 122, 48, 48},
    {&sheet, 49, 122, 8, 48},
};
const Sprite SPRITE_HOLLOW_JUNGLE[3] = {
    {&sheet, 58, 122, 12, 48},
    {&sheet, 71, 122, 48, 48},
    {&sheet, 120, 122, 12, 48},
};
const Sprite SPRITE_SPANDREL_JUNGLE[2] = {
    {&sheet, 82, 547, 26, 26},
    {&sheet, 109, 547, 26, 26},
};
const Sprite SPRITE_LEDGE_JUNGLE[3] = {
    {&sheet, 18, 843, 8, 12},
    {&sheet, 27, 843, 48, 12},
    {&sheet, 76, 843, 8, 12},
};
const Sprite SPRITE_TUNNEL_JUNGLE[3] = {
    {&sheet, 192, 869, 8, 11},
    {&sheet, 201, 869, 48, 11},
    {&sheet, 0, 881, 8, 11},
};
const Sprite SPRITE_ROOF_JUNGLE[3] = {
    {&sheet, 9, 881, 8, 11},
    {&sheet, 18, 881, 48, 11},
    {&sheet, 67, 881, 8, 11},
};
const Sprite SPRITE_BRIDGE_JUNGLE[3] = {
    {&sheet, 76, 881, 8, 11},
    {&sheet, 85, 881, 48, 11},
    {&sheet, 134, 881, 8, 11},
};
const Sprite SPRITE_POST_JUNGLE = {&sheet, 17, 0, 16, 72};
const Sprite SPRITE_PIT_JUNGLE[3] = {
    {&sheet, 133, 122, 12, 48},
    {&sheet, 146, 122, 48, 48},
    {&sheet, 195, 122, 12, 48},
};
const Sprite SPRITE_SHAFT_JUNGLE[3] = {
    {&sheet, 208, 122, 12, 48},
    {&sheet, 0, 171, 48, 48},
    {&sheet, 49, 171, 12, 48},
};
const Sprite SPRITE_HANGER_JUNGLE[3] = {
    {&sheet, 62, 171, 12, 48},
    {&sheet, 75, 171, 48, 48},
    {&sheet, 124, 171, 12, 48},
};
const Sprite SPRITE_HANGER_END_JUNGLE[3] = {
    {&sheet, 136, 602, 12, 24},
    {&sheet, 149, 602, 48, 24},
    {&sheet, 198, 602, 12, 24},
};
const Sprite SPRITE_DUCK_SIGN_JUNGLE = {&sheet, 85, 843, 15, 12};
const Sprite SPRITE_HOP_SIGN_JUNGLE = {&sheet, 0, 727, 31, 20};
const Sprite SPRITE_TUMBLEWEED_JUNGLE[6] = {
    {&sheet, 48, 767, 18, 18},
    {&sheet, 67, 767, 18, 18},
    {&sheet, 86, 767, 18, 18},
    {&sheet, 105, 767, 18, 18},
    {&sheet, 124, 767, 18, 18},
    {&sheet, 143, 767, 18, 18},
};
const Sprite SPRITE_BOULDER_JUNGLE[6] = {
    {&sheet, 211, 602, 24, 24},
    {&sheet, 0, 627, 24, 24},
    {&sheet, 25, 627, 24, 24},
    {&sheet, 50, 627, 24, 24},
    {&sheet, 75, 627, 24, 24},
    {&sheet, 100, 627, 24, 24},
};
const Sprite SPRITE_ICICLE_JUNGLE[1] = {
    {&sheet, 125, 627, 10, 24},
};
const Sprite SPRITE_RUBBLE_JUNGLE = {&sheet, 122, 929, 22, 6};
const Sprite SPRITE_VENT_JUNGLE = {&sheet, 231, 917, 24, 7};
const Sprite SPRITE_GEYSER_JUNGLE[4] = {
    {&sheet, 229, 416, 22, 40},
    {&sheet, 0, 465, 22, 40},
    {&sheet, 23, 465, 22, 40},
    {&sheet, 46, 465, 22, 40},
};
const Sprite SPRITE_DROP_JUNGLE[3] = {
    {&sheet, 145, 929, 6, 6},
    {&sheet, 18, 937, 5, 5},
    {&sheet, 51, 937, 3, 3},
};
const Sprite SPRITE_SPIKES_ICE[2] = {
    {&sheet, 101, 843, 8, 12},
    {&sheet, 110, 843, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_ICE[2] = {
    {&sheet, 32, 727, 10, 20},
    {&sheet, 43, 727, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_ICE[2] = {
    {&sheet, 196, 506, 13, 27},
    {&sheet, 210, 506, 13, 27},
};
const Sprite SPRITE_BIRD_ICE[4] = {
    {&sheet, 162, 767, 23, 18},
    {&sheet, 186, 767, 23, 18},
    {&sheet, 210, 767, 23, 18},
    {&sheet, 0, 786, 23, 18},
};
const Sprite SPRITE_CRAG_ICE[3] = {
    {&sheet, 137, 171, 8, 48},
    {&sheet, 146, 171, 48, 48},
    {&sheet, 195, 171, 8, 48},
};
const Sprite SPRITE_HOLLOW_ICE[3] = {
    {&sheet, 204, 171, 12, 48},
    {&sheet, 0, 220, 48, 48},
    {&sheet, 49, 220, 12, 48},
};
const Sprite SPRITE_SPANDREL_ICE[2] = {
    {&sheet, 136, 547, 26, 26},
    {&sheet, 163, 547, 26, 26},
};
const Sprite SPRITE_LEDGE_ICE[3] = {
    {&sheet, 119, 843, 8, 12},
    {&sheet, 128, 843, 48, 12},
    {&sheet, 177, 843, 8, 12},
};
const Sprite SPRITE_TUNNEL_ICE[3] = {
    {&sheet, 143, 881, 8, 11},
    {&sheet, 152, 881, 48, 11},
    {&sheet, 201, 881, 8, 11},
};
const Sprite SPRITE_ROOF_ICE[3] = {
    {&sheet, 210, 881, 8, 11},
    {&sheet, 0, 893, 48, 11},
    {&sheet, 49, 893, 8, 11},
};
const Sprite SPRITE_BRIDGE_ICE[3] = {
    {&sheet, 58, 893, 8, 11},
    {&sheet, 67, 893, 48, 11},
    {&sheet, 116, 893, 8, 11},
};
const Sprite SPRITE_POST_ICE = {&sheet, 34, 0, 16, 72};
const Sprite SPRITE_PIT_ICE[3] = {
    {&sheet, 62, 220, 12, 48},
    {&sheet, 75, 220, 48, 48},
    {&sheet, 124, 220, 12, 48},
};
const Sprite SPRITE_SHAFT_ICE[3] = {
    {&sheet, 137, 220, 12, 48},
    {&sheet, 150, 220, 48, 48},
    {&sheet, 199, 220, 12, 48},
};
const Sprite SPRITE_HANGER_ICE[3] = {
    {&sheet, 212, 220, 12, 48},
    {&sheet, 0, 269, 48, 48},
    {&sheet, 49, 269, 12, 48},
};
const Sprite SPRITE_HANGER_END_ICE[3] = {
    {&sheet, 136, 627, 12, 24},
    {&sheet, 149, 627, 48, 24},
    {&sheet, 198, 627, 12, 24},
};
const Sprite SPRITE_DUCK_SIGN_ICE = {&sheet, 186, 843, 15, 12};
const Sprite SPRITE_HOP_SIGN_ICE = {&sheet, 54, 727, 31, 20};
const Sprite SPRITE_TUMBLEWEED_ICE[6] = {
    {&sheet, 24, 786, 18, 18},
    {&sheet, 43, 786, 18, 18},
    {&sheet, 62, 786, 18, 18},
    {&sheet, 81, 786, 18, 18},
    {&sheet, 100, 786, 18, 18},
    {&sheet, 119, 786, 18, 18},
};
const Sprite SPRITE_BOULDER_ICE[6] = {
    {&sheet, 211, 627, 24, 24},
    {&sheet, 0, 652, 24, 24},
    {&sheet, 25, 652, 24, 24},
    {&sheet, 50, 652, 24, 24},
    {&sheet, 75, 652, 24, 24},
    {&sheet, 100, 652, 24, 24},
};
const Sprite SPRITE_ICICLE_ICE[1] = {
    {&sheet, 125, 652, 10, 24},
};
const Sprite SPRITE_RUBBLE_ICE = {&sheet, 152, 929, 22, 6};
const Sprite SPRITE_VENT_ICE = {&sheet, 0, 929, 24, 7};
const Sprite SPRITE_GEYSER_ICE[4] = {
    {&sheet, 69, 465, 22, 40},
    {&sheet, 92, 465, 22, 40},
    {&sheet, 115, 465, 22, 40},
    {&sheet, 138, 465, 22, 40},
};
const Sprite SPRITE_DROP_ICE[3] = {
    {&sheet, 175, 929, 6, 6},
    {&sheet, 24, 937, 5, 5},
    {&sheet, 55, 937, 3, 3},
};
const Sprite SPRITE_SPIKES_CAVES[2] = {
    {&sheet, 202, 843, 8, 12},
    {&sheet, 211, 843, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_CAVES[2] = {
    {&sheet, 86, 727, 10, 20},
    {&sheet, 97, 727, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_CAVES[2] = {
    {&sheet, 224, 506, 13, 27},
    {&sheet, 238, 506, 13, 27},
};
const Sprite SPRITE_BIRD_CAVES[4] = {
    {&sheet, 138, 786, 23, 18},
    {&sheet, 162, 786, 23, 18},
    {&sheet, 186, 786, 23, 18},
    {&sheet, 210, 786, 23, 18},
};
const Sprite SPRITE_CRAG_CAVES[3] = {
    {&sheet, 62, 269, 8, 48},
    {&sheet, 71, 269, 48, 48},
    {&sheet, 120, 269, 8, 48},
};
const Sprite SPRITE_HOLLOW_CAVES[3] = {
    {&sheet, 129, 269, 12, 48},
    {&sheet, 142, 269, 48, 48},
    {&sheet, 191, 269, 12, 48},
};
const Sprite SPRITE_SPANDREL_CAVES[2] = {
    {&sheet, 190, 547, 26, 26},
    {&sheet, 217, 547, 26, 26},
};
const Sprite SPRITE_LEDGE_CAVES[3] = {
    {&sheet, 220, 843, 8, 12},
    {&sheet, 0, 856, 48, 12},
    {&sheet, 49, 856, 8, 12},
};
const Sprite SPRITE_TUNNEL_CAVES[3] = {
    {&sheet, 125, 893, 8, 11},
    {&sheet, 134, 893, 48, 11},
    {&sheet, 183, 893, 8, 11},
};
const Sprite SPRITE_ROOF_CAVES[3] = {
    {&sheet, 192, 893, 8, 11},
    {&sheet, 201, 893, 48, 11},
    {&sheet, 0, 905, 8, 11},
};
const Sprite SPRITE_BRIDGE_CAVES[3] = {
    {&sheet, 9, 905, 8, 11},
    {&sheet, 18, 905, 48, 11},
    {&sheet, 67, 905, 8, 11},
};
const Sprite SPRITE_POST_CAVES = {&sheet, 51, 0, 16, 72};
const Sprite SPRITE_PIT_CAVES[3] = {
    {&sheet, 204, 269, 12, 48},
    {&sheet, 0, 318, 48, 48},
    {&sheet, 49, 318, 12, 48},
};
const Sprite SPRITE_SHAFT_CAVES[3] = {
    {&sheet, 62, 318, 12, 48},
    {&sheet, 75, 318, 48, 48},
    {&sheet, 124, 318, 12, 48},
};
const Sprite SPRITE_HANGER_CAVES[3] = {
    {&sheet, 137, 318, 12, 48},
    {&sheet, 150, 318, 48, 48},
    {&sheet, 199, 318, 12, 48},
};
const Sprite SPRITE_HANGER_END_CAVES[3] = {
    {&sheet, 136, 652, 12, 24},
    {&sheet, 149, 652, 48, 24},
    {&sheet, 198, 652, 12, 24},
};
const Sprite SPRITE_DUCK_SIGN_CAVES = {&sheet, 58, 856, 15, 12};
const Sprite SPRITE_HOP_SIGN_CAVES = {&sheet, 108, 727, 31, 20};
const Sprite SPRITE_TUMBLEWEED_CAVES[6] = {
    {&sheet, 234, 786, 18, 18},
    {&sheet, 0, 805, 18, 18},
    {&sheet, 19, 805, 18, 18},
    {&sheet, 38, 805, 18, 18},
    {&sheet, 57, 805, 18, 18},
    {&sheet, 76, 805, 18, 18},
};
const Sprite SPRITE_BOULDER_CAVES[6] = {
    {&sheet, 211, 652, 24, 24},
    {&sheet, 0, 677, 24, 24},
    {&sheet, 25, 677, 24, 24},
    {&sheet, 50, 677, 24, 24},
    {&sheet, 75, 677, 24, 24},
    {&sheet, 100, 677, 24, 24},
};
const Sprite SPRITE_ICICLE_CAVES[1] = {
    {&sheet, 125, 677, 10, 24},
};
const Sprite SPRITE_RUBBLE_CAVES = {&sheet, 182, 929, 22, 6};
const Sprite SPRITE_VENT_CAVES = {&sheet, 25, 929, 24, 7};
const Sprite SPRITE_GEYSER_CAVES[4] = {
    {&sheet, 161, 465, 22, 40},
    {&sheet, 184, 465, 22, 40},
    {&sheet, 207, 465, 22, 40},
    {&sheet, 230, 465, 22, 40},
};
const Sprite SPRITE_DROP_CAVES[3] = {
    {&sheet, 205, 929, 6, 6},
    {&sheet, 30, 937, 5, 5},
    {&sheet, 59, 937, 3, 3},
};
const Sprite SPRITE_SPIKES_VOLCANO[2] = {
    {&sheet, 74, 856, 8, 12},
    {&sheet, 83, 856, 8, 12},
};
const Sprite SPRITE_SMALL_CACTUS_VOLCANO[2] = {
    {&sheet, 140, 727, 10, 20},
    {&sheet, 151, 727, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS_VOLCANO[2] = {
    {&sheet, 0, 547, 13, 27},
    {&sheet, 14, 547, 13, 27},
};
const Sprite SPRITE_BIRD_VOLCANO[4] = {
    {&sheet, 95, 805, 23, 18},
    {&sheet, 119, 805, 23, 18},
    {&sheet, 143, 805, 23, 18},
    {&sheet, 167, 805, 23, 18},
};
const Sprite SPRITE_CRAG_VOLCANO[3] = {
    {&sheet, 212, 318, 8, 48},
    {&sheet, 0, 367, 48, 48},
    {&sheet, 49, 367, 8, 48},
};
const Sprite SPRITE_HOLLOW_VOLCANO[3] = {
    {&sheet, 58, 367, 12, 48},
    {&sheet, 71, 367, 48, 48},
    {&sheet, 120, 367, 12, 48},
};
const Sprite SPRITE_SPANDREL_VOLCANO[2] = {
    {&sheet, 0, 575, 26, 26},
    {&sheet, 27, 575, 26, 26},
};
const Sprite SPRITE_LEDGE_VOLCANO[3] = {
    {&sheet, 92, 856, 8, 12},
    {&sheet, 101, 856, 48, 12},
    {&sheet, 150, 856, 8, 12},
};
const Sprite SPRITE_TUNNEL_VOLCANO[3] = {
    {&sheet, 76, 905, 8, 11},
    {&sheet, 85, 905, 48, 11},
    {&sheet, 134, 905, 8, 11},
};
const Sprite SPRITE_ROOF_VOLCANO[3] = {
    {&sheet, 143, 905, 8, 11},
    {&sheet, 152, 905, 48, 11},
    {&sheet, 201, 905, 8, 11},
};
const Sprite SPRITE_BRIDGE_VOLCANO[3] = {
    {&sheet, 210, 905, 8, 11},
    {&sheet, 0, 917, 48, 11},
    {&sheet, 49, 917, 8, 11},
};
const Sprite SPRITE_POST_VOLCANO = {&sheet, 68, 0, 16, 72};
const Sprite SPRITE_PIT_VOLCANO[3] = {
    {&sheet, 133, 367, 12, 48},
    {&sheet, 146, 367, 48, 48},
    {&sheet, 195, 367, 12, 48},
};
const Sprite SPRITE_SHAFT_VOLCANO[3] = {
    {&sheet, 208, 367, 12, 48},
    {&sheet, 0, 416, 48, 48},
    {&sheet, 49, 416, 12, 48},
};
const Sprite SPRITE_HANGER_VOLCANO[3] = {
    {&sheet, 62, 416, 12, 48},
    {&sheet, 75, 416, 48, 48},
    {&sheet, 124, 416, 12, 48},
};
const Sprite SPRITE_HANGER_END_VOLCANO[3] = {
    {&sheet, 136, 677, 12, 24},
    {&sheet, 149, 677, 48, 24},
    {&sheet, 198, 677, 12, 24},
};
const Sprite SPRITE_DUCK_SIGN_VOLCANO = {&sheet, 159, 856, 15, 12};
const Sprite SPRITE_HOP_SIGN_VOLCANO = {&sheet, 162, 727, 31, 20};
const Sprite SPRITE_TUMBLEWEED_VOLCANO[6] = {
    {&sheet, 191, 805, 18, 18},
    {&sheet, 210, 805, 18, 18},
    {&sheet, 229, 805, 18, 18},
    {&sheet, 0, 824, 18, 18},
    {&sheet, 19, 824, 18, 18},
    {&sheet, 38, 824, 18, 18},
};
const Sprite SPRITE_BOULDER_VOLCANO[6] = {
    {&sheet, 211, 677, 24, 24},
    {&sheet, 0, 702, 24, 24},
    {&sheet, 25, 702, 24, 24},
    {&sheet, 50, 702, 24, 24},
    {&sheet, 75, 702, 24, 24},
    {&sheet, 100, 702, 24, 24},
};
const Sprite SPRITE_ICICLE_VOLCANO[1] = {
    {&sheet, 125, 702, 10, 24},
};
const Sprite SPRITE_RUBBLE_VOLCANO = {&sheet, 212, 929, 22, 6};
const Sprite SPRITE_VENT_VOLCANO = {&sheet, 50, 929, 24, 7};
const Sprite SPRITE_GEYSER_VOLCANO[4] = {
    {&sheet, 0, 506, 22, 40},
    {&sheet, 23, 506, 22, 40},
    {&sheet, 46, 506, 22, 40},
    {&sheet, 69, 506, 22, 40},
};
const Sprite SPRITE_DROP_VOLCANO[3] = {
    {&sheet, 235, 929, 6, 6},
    {&sheet, 36, 937, 5, 5},
    {&sheet, 63, 937, 3, 3},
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
    {"spandrel_desert", SUBJECT_SCENERY, SPRITE_SPANDREL_DESERT, 2},
    {"ledge_desert", SUBJECT_PLAYER, SPRITE_LEDGE_DESERT, 3},
    {"tunnel_desert", SUBJECT_HAZARD, SPRITE_TUNNEL_DESERT, 3},
    {"roof_desert", SUBJECT_HAZARD, SPRITE_ROOF_DESERT, 3},
    {"bridge_desert", SUBJECT_PLAYER, SPRITE_BRIDGE_DESERT, 3},
    {"post_desert", SUBJECT_SCENERY, &SPRITE_POST_DESERT, 1},
    {"pit_desert", SUBJECT_HAZARD, SPRITE_PIT_DESERT, 3},
    {"shaft_desert", SUBJECT_SCENERY, SPRITE_SHAFT_DESERT, 3},
    {"hanger_desert", SUBJECT_SCENERY, SPRITE_HANGER_DESERT, 3},
    {"hanger_end_desert", SUBJECT_SCENERY, SPRITE_HANGER_END_DESERT, 3},
    {"duck_sign_desert", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_DESERT, 1},
    {"hop_sign_desert", SUBJECT_SCENERY, &SPRITE_HOP_SIGN_DESERT, 1},
    {"tumbleweed_desert", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_DESERT, 6},
    {"boulder_desert", SUBJECT_HAZARD, SPRITE_BOULDER_DESERT, 6},
    {"icicle_desert", SUBJECT_HAZARD, SPRITE_ICICLE_DESERT, 1},
    {"rubble_desert", SUBJECT_HAZARD, &SPRITE_RUBBLE_DESERT, 1},
    {"vent_desert", SUBJECT_HAZARD, &SPRITE_VENT_DESERT, 1},
    {"geyser_desert", SUBJECT_HAZARD, SPRITE_GEYSER_DESERT, 4},
    {"drop_desert", SUBJECT_HAZARD, SPRITE_DROP_DESERT, 3},
    {"spikes_jungle", SUBJECT_HAZARD, SPRITE_SPIKES_JUNGLE, 2},
    {"small_cactus_jungle", SUBJECT_HAZARD, SPRITE_SMALL_CACTUS_JUNGLE, 2},
    {"large_cactus_jungle", SUBJECT_HAZARD, SPRITE_LARGE_CACTUS_JUNGLE, 2},
    {"bird_jungle", SUBJECT_HAZARD, SPRITE_BIRD_JUNGLE, 4},
    {"crag_jungle", SUBJECT_HAZARD, SPRITE_CRAG_JUNGLE, 3},
    {"hollow_jungle", SUBJECT_SCENERY, SPRITE_HOLLOW_JUNGLE, 3},
    {"spandrel_jungle", SUBJECT_SCENERY, SPRITE_SPANDREL_JUNGLE, 2},
    {"ledge_jungle", SUBJECT_PLAYER, SPRITE_LEDGE_JUNGLE, 3},
    {"tunnel_jungle", SUBJECT_HAZARD, SPRITE_TUNNEL_JUNGLE, 3},
    {"roof_jungle", SUBJECT_HAZARD, SPRITE_ROOF_JUNGLE, 3},
    {"bridge_jungle", SUBJECT_PLAYER, SPRITE_BRIDGE_JUNGLE, 3},
    {"post_jungle", SUBJECT_SCENERY, &SPRITE_POST_JUNGLE, 1},
    {"pit_jungle", SUBJECT_HAZARD, SPRITE_PIT_JUNGLE, 3},
    {"shaft_jungle", SUBJECT_HAZARD, SPRITE_SHAFT_JUNGLE, 3},
    {"hanger_jungle", SUBJECT_SCENERY, SPRITE_HANGER_JUNGLE, 3},
    {"hanger_end_jungle", SUBJECT_SCENERY, SPRITE_HANGER_END_JUNGLE, 3},
    {"duck_sign_jungle", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_JUNGLE, 1},
    {"hop_sign_jungle", SUBJECT_SCENERY, &SPRITE_HOP_SIGN_JUNGLE, 1},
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
    {"spandrel_ice", SUBJECT_SCENERY, SPRITE_SPANDREL_ICE, 2},
    {"ledge_ice", SUBJECT_PLAYER, SPRITE_LEDGE_ICE, 3},
    {"tunnel_ice", SUBJECT_HAZARD, SPRITE_TUNNEL_ICE, 3},
    {"roof_ice", SUBJECT_HAZARD, SPRITE_ROOF_ICE, 3},
    {"bridge_ice", SUBJECT_PLAYER, SPRITE_BRIDGE_ICE, 3},
    {"post_ice", SUBJECT_SCENERY, &SPRITE_POST_ICE, 1},
    {"pit_ice", SUBJECT_HAZARD, SPRITE_PIT_ICE, 3},
    {"shaft_ice", SUBJECT_SCENERY, SPRITE_SHAFT_ICE, 3},
    {"hanger_ice", SUBJECT_SCENERY, SPRITE_HANGER_ICE, 3},
    {"hanger_end_ice", SUBJECT_SCENERY, SPRITE_HANGER_END_ICE, 3},
    {"duck_sign_ice", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_ICE, 1},
    {"hop_sign_ice", SUBJECT_SCENERY, &SPRITE_HOP_SIGN_ICE, 1},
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
    {"spandrel_caves", SUBJECT_SCENERY, SPRITE_SPANDREL_CAVES, 2},
    {"ledge_caves", SUBJECT_PLAYER, SPRITE_LEDGE_CAVES, 3},
    {"tunnel_caves", SUBJECT_HAZARD, SPRITE_TUNNEL_CAVES, 3},
    {"roof_caves", SUBJECT_HAZARD, SPRITE_ROOF_CAVES, 3},
    {"bridge_caves", SUBJECT_PLAYER, SPRITE_BRIDGE_CAVES, 3},
    {"post_caves", SUBJECT_SCENERY, &SPRITE_POST_CAVES, 1},
    {"pit_caves", SUBJECT_HAZARD, SPRITE_PIT_CAVES, 3},
    {"shaft_caves", SUBJECT_SCENERY, SPRITE_SHAFT_CAVES, 3},
    {"hanger_caves", SUBJECT_SCENERY, SPRITE_HANGER_CAVES, 3},
    {"hanger_end_caves", SUBJECT_SCENERY, SPRITE_HANGER_END_CAVES, 3},
    {"duck_sign_caves", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_CAVES, 1},
    {"hop_sign_caves", SUBJECT_SCENERY, &SPRITE_HOP_SIGN_CAVES, 1},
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
    {"spandrel_volcano", SUBJECT_SCENERY, SPRITE_SPANDREL_VOLCANO, 2},
    {"ledge_volcano", SUBJECT_PLAYER, SPRITE_LEDGE_VOLCANO, 3},
    {"tunnel_volcano", SUBJECT_HAZARD, SPRITE_TUNNEL_VOLCANO, 3},
    {"roof_volcano", SUBJECT_HAZARD, SPRITE_ROOF_VOLCANO, 3},
    {"bridge_volcano", SUBJECT_PLAYER, SPRITE_BRIDGE_VOLCANO, 3},
    {"post_volcano", SUBJECT_SCENERY, &SPRITE_POST_VOLCANO, 1},
    {"pit_volcano", SUBJECT_HAZARD, SPRITE_PIT_VOLCANO, 3},
    {"shaft_volcano", SUBJECT_HAZARD, SPRITE_SHAFT_VOLCANO, 3},
    {"hanger_volcano", SUBJECT_SCENERY, SPRITE_HANGER_VOLCANO, 3},
    {"hanger_end_volcano", SUBJECT_SCENERY, SPRITE_HANGER_END_VOLCANO, 3},
    {"duck_sign_volcano", SUBJECT_HAZARD, &SPRITE_DUCK_SIGN_VOLCANO, 1},
    {"hop_sign_volcano", SUBJECT_SCENERY, &SPRITE_HOP_SIGN_VOLCANO, 1},
    {"tumbleweed_volcano", SUBJECT_HAZARD, SPRITE_TUMBLEWEED_VOLCANO, 6},
    {"boulder_volcano", SUBJECT_HAZARD, SPRITE_BOULDER_VOLCANO, 6},
    {"icicle_volcano", SUBJECT_HAZARD, SPRITE_ICICLE_VOLCANO, 1},
    {"rubble_volcano", SUBJECT_HAZARD, &SPRITE_RUBBLE_VOLCANO, 1},
    {"vent_volcano", SUBJECT_HAZARD, &SPRITE_VENT_VOLCANO, 1},
    {"geyser_volcano", SUBJECT_HAZARD, SPRITE_GEYSER_VOLCANO, 4},
    {"drop_volcano", SUBJECT_HAZARD, SPRITE_DROP_VOLCANO, 3},
};
const Album COURSE_ALBUM = {"course", pictures, 140};
