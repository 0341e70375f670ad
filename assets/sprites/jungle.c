/* Written by assets/source. Do not edit. */
// clang-format off
#include "jungle.h"

EMBED(png, "sprites/jungle.png");

static const Swatch swatches[] = {
    {0xf8b040, ROLE_JUNGLE_AMBER},
    {0x949c7c, ROLE_JUNGLE_BARK},
    {0xb8b888, ROLE_JUNGLE_BARK_LIGHT},
    {0x748a78, ROLE_JUNGLE_BARK_SHADE},
    {0xf8a4b4, ROLE_JUNGLE_BLOOM},
    {0x8ca0ff, ROLE_JUNGLE_BOW_BLUE},
    {0xffe070, ROLE_JUNGLE_BOW_GOLD},
    {0x7ce49c, ROLE_JUNGLE_BOW_GREEN},
    {0xff8c8c, ROLE_JUNGLE_BOW_RED},
    {0xb0c6b2, ROLE_JUNGLE_CLIFF},
    {0x82a4a4, ROLE_JUNGLE_CLIFF_DEEP},
    {0xd4dcbc, ROLE_JUNGLE_CLIFF_LIGHT},
    {0x92b2ac, ROLE_JUNGLE_CLIFF_SHADE},
    {0xfdfff6, ROLE_JUNGLE_CLOUD},
    {0xe6f6ea, ROLE_JUNGLE_CLOUD_MID},
    {0xc4e4dc, ROLE_JUNGLE_CLOUD_SHADE},
    {0x96684a, ROLE_JUNGLE_EARTH_0},
    {0x7c5442, ROLE_JUNGLE_EARTH_1},
    {0x64443c, ROLE_JUNGLE_EARTH_2},
    {0x503838, ROLE_JUNGLE_EARTH_3},
    {0x3e2e34, ROLE_JUNGLE_EARTH_4},
    {0x2e242e, ROLE_JUNGLE_EARTH_5},
    {0x5cb064, ROLE_JUNGLE_FERN},
    {0x90d064, ROLE_JUNGLE_FERN_LIGHT},
    {0x429464, ROLE_JUNGLE_FERN_SHADE},
    {0xf8ffb0, ROLE_JUNGLE_FIREFLY},
    {0xb8e060, ROLE_JUNGLE_FIREFLY_GLOW},
    {0xd4ee94, ROLE_JUNGLE_FLOOR_LIGHT},
    {0x94cc68, ROLE_JUNGLE_FLOOR_SHADE},
    {0xffffff, ROLE_JUNGLE_FOAM},
    {0x8cb8c0, ROLE_JUNGLE_GRAZER},
    {0x7aa6b4, ROLE_JUNGLE_GRAZER_SHADE},
    {0x68b87c, ROLE_JUNGLE_LEAF},
    {0x94d478, ROLE_JUNGLE_LEAF_LIGHT},
    {0x50a07c, ROLE_JUNGLE_LEAF_SHADE},
    {0x68ac58, ROLE_JUNGLE_MARK},
    {0xc0e6d2, ROLE_JUNGLE_PEAK},
    {0xaedace, ROLE_JUNGLE_PEAK_SHADE},
    {0xfff8d8, ROLE_JUNGLE_POLLEN},
    {0xf4fffc, ROLE_JUNGLE_RAIN},
    {0xc09868, ROLE_JUNGLE_ROOT},
    {0xc4f0f4, ROLE_JUNGLE_WATER},
    {0x94d0a0, ROLE_JUNGLE_WOOD},
    {0xb4e2a4, ROLE_JUNGLE_WOOD_LIGHT},
    {0x7cbe9c, ROLE_JUNGLE_WOOD_SHADE},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &JUNGLE_ALBUM};

const Sprite SPRITE_JUNGLE_CLOUD[3] = {
    {&sheet, 572, 218, 69, 10},
    {&sheet, 707, 218, 36, 6},
    {&sheet, 451, 218, 95, 18},
};
const Sprite SPRITE_JUNGLE_RAINBOW = {&sheet, 458, 0, 150, 62};
const Sprite SPRITE_JUNGLE_PEAKS = {&sheet, 44, 113, 520, 50};
const Sprite SPRITE_JUNGLE_CLIFF[3] = {
    {&sheet, 609, 0, 94, 58},
    {&sheet, 770, 0, 64, 56},
    {&sheet, 565, 113, 90, 50},
};
const Sprite SPRITE_JUNGLE_WATERFALL[4] = {
    {&sheet, 835, 0, 15, 52},
    {&sheet, 851, 0, 15, 52},
    {&sheet, 867, 0, 15, 52},
    {&sheet, 883, 0, 15, 52},
};
const Sprite SPRITE_JUNGLE_GRAZER[3] = {
    {&sheet, 704, 0, 65, 58},
    {&sheet, 694, 113, 73, 37},
    {&sheet, 804, 113, 41, 35},
};
const Sprite SPRITE_JUNGLE_WOODS = {&sheet, 0, 165, 450, 27};
const Sprite SPRITE_JUNGLE_TREE[5] = {
    {&sheet, 0, 113, 43, 51},
    {&sheet, 768, 113, 35, 36},
    {&sheet, 367, 0, 45, 64},
    {&sheet, 413, 0, 44, 63},
    {&sheet, 656, 113, 37, 49},
};
const Sprite SPRITE_JUNGLE_GIANT[2] = {
    {&sheet, 0, 0, 119, 112},
    {&sheet, 120, 0, 118, 98},
};
const Sprite SPRITE_JUNGLE_HORSETAILS = {&sheet, 846, 113, 24, 28};
const Sprite SPRITE_JUNGLE_UNDERGROWTH = {&sheet, 0, 218, 450, 19};
const Sprite SPRITE_JUNGLE_TRACK = {&sheet, 0, 193, 900, 24};
const Sprite SPRITE_JUNGLE_EARTH_SEAM[5] = {
    {&sheet, 0, 238, 176, 3},
    {&sheet, 177, 238, 176, 3},
    {&sheet, 354, 238, 176, 3},
    {&sheet, 531, 238, 176, 3},
    {&sheet, 708, 238, 176, 3},
};
const Sprite SPRITE_JUNGLE_EARTH_FIND[6] = {
    {&sheet, 654, 218, 11, 8},
    {&sheet, 684, 218, 22, 7},
    {&sheet, 748, 218, 15, 4},
    {&sheet, 642, 218, 11, 10},
    {&sheet, 547, 218, 24, 11},
    {&sheet, 666, 218, 17, 8},
};
const Sprite SPRITE_JUNGLE_RAIN[2] = {
    {&sheet, 744, 218, 3, 5},
    {&sheet, 885, 238, 2, 3},
};
const Sprite SPRITE_JUNGLE_FIREFLY[2] = {
    {&sheet, 888, 238, 3, 3},
    {&sheet, 892, 238, 1, 1},
};
const Sprite SPRITE_JUNGLE_VEIL[4] = {
    {&sheet, 239, 0, 31, 66},
    {&sheet, 271, 0, 31, 66},
    {&sheet, 303, 0, 31, 66},
    {&sheet, 335, 0, 31, 66},
};

static const Picture pictures[] = {
    {"jungle_cloud", SUBJECT_SCENERY, SPRITE_JUNGLE_CLOUD, 3},
    {"jungle_rainbow", SUBJECT_SCENERY, &SPRITE_JUNGLE_RAINBOW, 1},
    {"jungle_peaks", SUBJECT_SCENERY, &SPRITE_JUNGLE_PEAKS, 1},
    {"jungle_cliff", SUBJECT_SCENERY, SPRITE_JUNGLE_CLIFF, 3},
    {"jungle_waterfall", SUBJECT_SCENERY, SPRITE_JUNGLE_WATERFALL, 4},
    {"jungle_grazer", SUBJECT_SCENERY, SPRITE_JUNGLE_GRAZER, 3},
    {"jungle_woods", SUBJECT_SCENERY, &SPRITE_JUNGLE_WOODS, 1},
    {"jungle_tree", SUBJECT_SCENERY, SPRITE_JUNGLE_TREE, 5},
    {"jungle_giant", SUBJECT_SCENERY, SPRITE_JUNGLE_GIANT, 2},
    {"jungle_horsetails", SUBJECT_SCENERY, &SPRITE_JUNGLE_HORSETAILS, 1},
    {"jungle_undergrowth", SUBJECT_SCENERY, &SPRITE_JUNGLE_UNDERGROWTH, 1},
    {"jungle_track", SUBJECT_SCENERY, &SPRITE_JUNGLE_TRACK, 1},
    {"jungle_earth_seam", SUBJECT_SCENERY, SPRITE_JUNGLE_EARTH_SEAM, 5},
    {"jungle_earth_find", SUBJECT_SCENERY, SPRITE_JUNGLE_EARTH_FIND, 6},
    {"jungle_rain", SUBJECT_SCENERY, SPRITE_JUNGLE_RAIN, 2},
    {"jungle_firefly", SUBJECT_SCENERY, SPRITE_JUNGLE_FIREFLY, 2},
    {"jungle_veil", SUBJECT_SCENERY, SPRITE_JUNGLE_VEIL, 4},
};
const Album JUNGLE_ALBUM = {"jungle", pictures, 17};
