/* Written by assets/source. Do not edit. */
// clang-format off
#include "haven.h"

EMBED(png, "sprites/haven.png");

static const Swatch swatches[] = {
    {0xffc0d8, ROLE_BLOSSOM},
    {0xffecf4, ROLE_BLOSSOM_LIGHT},
    {0xf488b0, ROLE_BLOSSOM_SHADE},
    {0xf6d7a4, ROLE_BONE},
    {0xdcaa7c, ROLE_BONE_SHADE},
    {0x6fd6c8, ROLE_GEM},
    {0x68c070, ROLE_GROVE},
    {0x9cdc78, ROLE_GROVE_LIGHT},
    {0x48a070, ROLE_GROVE_SHADE},
    {0xb88458, ROLE_HAVEN_EARTH_0},
    {0x9c6c4c, ROLE_HAVEN_EARTH_1},
    {0x805848, ROLE_HAVEN_EARTH_2},
    {0x684844, ROLE_HAVEN_EARTH_3},
    {0x50383c, ROLE_HAVEN_EARTH_4},
    {0x3c2c34, ROLE_HAVEN_EARTH_5},
    {0xa8e080, ROLE_HAVEN_FLOOR},
    {0xa8e0a8, ROLE_HILL},
    {0x84cc9c, ROLE_HILL_SHADE},
    {0xfff8e4, ROLE_KIN_BELLY},
    {0x80c0f4, ROLE_KIN_BLUE},
    {0x6498dc, ROLE_KIN_BLUE_SHADE},
    {0x6c6088, ROLE_KIN_LINE},
    {0x70dcc0, ROLE_KIN_MINT},
    {0x4cb4ac, ROLE_KIN_MINT_SHADE},
    {0xffb490, ROLE_KIN_PEACH},
    {0xe88c7c, ROLE_KIN_PEACH_SHADE},
    {0xccf098, ROLE_MEADOW_LIGHT},
    {0x58a860, ROLE_MEADOW_MARK},
    {0x84cc70, ROLE_MEADOW_SHADE},
    {0xacd0e4, ROLE_PEAK},
    {0x98bcdc, ROLE_PEAK_SHADE},
    {0xd8e8f8, ROLE_PEAK_SNOW},
    {0xfcfcfc, ROLE_PEAK_SNOW_LIGHT},
    {0xfffcf8, ROLE_PETAL},
    {0xffd458, ROLE_POLLEN},
    {0xb0c0f8, ROLE_RAINBOW_BLUE},
    {0xb0f0c0, ROLE_RAINBOW_GREEN},
    {0xf8b0b8, ROLE_RAINBOW_RED},
    {0xfcf0b0, ROLE_RAINBOW_YELLOW},
    {0xa87850, ROLE_TIMBER},
    {0xdcac70, ROLE_TIMBER_LIGHT},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &HAVEN_ALBUM};

const Sprite SPRITE_HAVEN_RAINBOW = {&sheet, 128, 0, 150, 62};
const Sprite SPRITE_HAVEN_PEAKS = {&sheet, 0, 118, 460, 40};
const Sprite SPRITE_HAVEN_HILLS = {&sheet, 0, 159, 520, 34};
const Sprite SPRITE_HAVEN_TREE[3] = {
    {&sheet, 461, 118, 44, 38},
    {&sheet, 0, 194, 37, 31},
    {&sheet, 146, 194, 31, 25},
};
const Sprite SPRITE_HAVEN_HEDGE = {&sheet, 63, 248, 380, 10};
const Sprite SPRITE_HAVEN_BANNER = {&sheet, 279, 0, 116, 62};
const Sprite SPRITE_HAVEN_MOTHER[2] = {
    {&sheet, 396, 0, 52, 50},
    {&sheet, 449, 0, 52, 50},
};
const Sprite SPRITE_HAVEN_FATHER[2] = {
    {&sheet, 0, 67, 52, 50},
    {&sheet, 53, 67, 52, 50},
};
const Sprite SPRITE_HAVEN_SISTER[2] = {
    {&sheet, 38, 194, 26, 27},
    {&sheet, 65, 194, 26, 27},
};
const Sprite SPRITE_HAVEN_BROTHER[2] = {
    {&sheet, 92, 194, 26, 27},
    {&sheet, 119, 194, 26, 27},
};
const Sprite SPRITE_HAVEN_CHILD[3] = {
    {&sheet, 0, 248, 16, 15},
    {&sheet, 17, 248, 16, 15},
    {&sheet, 34, 248, 16, 15},
};
const Sprite SPRITE_HAVEN_NEST[2] = {
    {&sheet, 451, 226, 29, 19},
    {&sheet, 481, 226, 29, 19},
};
const Sprite SPRITE_HAVEN_HEART = {&sheet, 469, 248, 7, 6};
const Sprite SPRITE_HAVEN_PETAL[5] = {
    {&sheet, 177, 272, 2, 2},
    {&sheet, 180, 272, 2, 2},
    {&sheet, 188, 272, 2, 1},
    {&sheet, 183, 272, 2, 2},
    {&sheet, 186, 272, 1, 2},
};
const Sprite SPRITE_HAVEN_TRACK = {&sheet, 0, 226, 450, 21};
const Sprite SPRITE_HAVEN_SEAM[5] = {
    {&sheet, 0, 264, 176, 3},
    {&sheet, 177, 264, 176, 3},
    {&sheet, 0, 268, 176, 3},
    {&sheet, 177, 268, 176, 3},
    {&sheet, 0, 272, 176, 3},
};
const Sprite SPRITE_HAVEN_FIND[3] = {
    {&sheet, 51, 248, 11, 11},
    {&sheet, 444, 248, 14, 8},
    {&sheet, 459, 248, 9, 7},
};
const Sprite SPRITE_HAVEN_VEIL[4] = {
    {&sheet, 0, 0, 31, 66},
    {&sheet, 32, 0, 31, 66},
    {&sheet, 64, 0, 31, 66},
    {&sheet, 96, 0, 31, 66},
};

static const Picture pictures[] = {
    {"haven_rainbow", SUBJECT_SCENERY, &SPRITE_HAVEN_RAINBOW, 1},
    {"haven_peaks", SUBJECT_SCENERY, &SPRITE_HAVEN_PEAKS, 1},
    {"haven_hills", SUBJECT_SCENERY, &SPRITE_HAVEN_HILLS, 1},
    {"haven_tree", SUBJECT_SCENERY, SPRITE_HAVEN_TREE, 3},
    {"haven_hedge", SUBJECT_SCENERY, &SPRITE_HAVEN_HEDGE, 1},
    {"haven_banner", SUBJECT_SCENERY, &SPRITE_HAVEN_BANNER, 1},
    {"haven_mother", SUBJECT_SCENERY, SPRITE_HAVEN_MOTHER, 2},
    {"haven_father", SUBJECT_SCENERY, SPRITE_HAVEN_FATHER, 2},
    {"haven_sister", SUBJECT_SCENERY, SPRITE_HAVEN_SISTER, 2},
    {"haven_brother", SUBJECT_SCENERY, SPRITE_HAVEN_BROTHER, 2},
    {"haven_child", SUBJECT_SCENERY, SPRITE_HAVEN_CHILD, 3},
    {"haven_nest", SUBJECT_SCENERY, SPRITE_HAVEN_NEST, 2},
    {"haven_heart", SUBJECT_SCENERY, &SPRITE_HAVEN_HEART, 1},
    {"haven_petal", SUBJECT_SCENERY, SPRITE_HAVEN_PETAL, 5},
    {"haven_track", SUBJECT_SCENERY, &SPRITE_HAVEN_TRACK, 1},
    {"haven_seam", SUBJECT_SCENERY, SPRITE_HAVEN_SEAM, 5},
    {"haven_find", SUBJECT_SCENERY, SPRITE_HAVEN_FIND, 3},
    {"haven_veil", SUBJECT_SCENERY, SPRITE_HAVEN_VEIL, 4},
};
const Album HAVEN_ALBUM = {"haven", pictures, 18};
