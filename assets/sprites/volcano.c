/* Written by assets/source. Do not edit. */
// clang-format off
#include "volcano.h"

EMBED(png, "sprites/volcano.png");

static const Swatch swatches[] = {
    {0xc4acac, ROLE_ASH_LIGHT},
    {0x786476, ROLE_ASH_MARK},
    {0xd89c84, ROLE_ASH_RANGE},
    {0xc48c80, ROLE_ASH_RANGE_SHADE},
    {0x947e8c, ROLE_ASH_SHADE},
    {0xa4767c, ROLE_CONE},
    {0xc08c84, ROLE_CONE_LIGHT},
    {0x8c6676, ROLE_CONE_SHADE},
    {0x88707e, ROLE_CRAG},
    {0xac8c90, ROLE_CRAG_LIGHT},
    {0x746274, ROLE_CRAG_SHADE},
    {0xffa044, ROLE_MAGMA},
    {0xe8683c, ROLE_MAGMA_DEEP},
    {0xffe488, ROLE_MAGMA_LIGHT},
    {0xa88284, ROLE_SMOKE},
    {0xf4c8a4, ROLE_SMOKE_GLOW},
    {0x806876, ROLE_SMOKE_HIGH},
    {0xd8a494, ROLE_SMOKE_LIGHT},
    {0x8e707a, ROLE_SMOKE_SHADE},
    {0x584658, ROLE_VOLCANO_EARTH_0},
    {0x44344a, ROLE_VOLCANO_EARTH_1},
    {0x482a3c, ROLE_VOLCANO_EARTH_2},
    {0x5c2836, ROLE_VOLCANO_EARTH_3},
    {0x7c2c30, ROLE_VOLCANO_EARTH_4},
    {0xa4382c, ROLE_VOLCANO_EARTH_5},
    {0xac949c, ROLE_VOLCANO_FLOOR},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &VOLCANO_ALBUM};

const Sprite SPRITE_VOLCANO_PEAK = {&sheet, 233, 0, 177, 50};
const Sprite SPRITE_VOLCANO_PLUME[2] = {
    {&sheet, 0, 0, 104, 88},
    {&sheet, 174, 89, 50, 34},
};
const Sprite SPRITE_VOLCANO_FOUNTAIN[4] = {
    {&sheet, 79, 200, 41, 22},
    {&sheet, 121, 200, 41, 22},
    {&sheet, 163, 200, 41, 22},
    {&sheet, 205, 200, 41, 22},
};
const Sprite SPRITE_VOLCANO_RANGE = {&sheet, 0, 173, 480, 26};
const Sprite SPRITE_VOLCANO_CONE = {&sheet, 247, 200, 80, 22};
const Sprite SPRITE_VOLCANO_BASALT[3] = {
    {&sheet, 401, 138, 66, 33},
    {&sheet, 125, 89, 48, 37},
    {&sheet, 0, 200, 78, 24},
};
const Sprite SPRITE_VOLCANO_TREES[2] = {
    {&sheet, 57, 89, 67, 38},
    {&sheet, 225, 89, 50, 34},
};
const Sprite SPRITE_VOLCANO_RIVER = {&sheet, 59, 274, 260, 7};
const Sprite SPRITE_VOLCANO_BANK = {&sheet, 0, 262, 430, 11};
const Sprite SPRITE_VOLCANO_PALL = {&sheet, 0, 138, 400, 34};
const Sprite SPRITE_VOLCANO_DUST[2] = {
    {&sheet, 411, 0, 56, 48},
    {&sheet, 0, 89, 56, 48},
};
const Sprite SPRITE_VOLCANO_ASH[4] = {
    {&sheet, 177, 293, 2, 2},
    {&sheet, 183, 293, 1, 1},
    {&sheet, 185, 293, 1, 1},
    {&sheet, 187, 293, 2, 1},
};
const Sprite SPRITE_VOLCANO_EMBER[3] = {
    {&sheet, 180, 293, 2, 2},
    {&sheet, 190, 293, 1, 1},
    {&sheet, 192, 293, 1, 1},
};
const Sprite SPRITE_VOLCANO_TRACK = {&sheet, 0, 225, 450, 21};
const Sprite SPRITE_VOLCANO_SEAM[5] = {
    {&sheet, 0, 285, 176, 3},
    {&sheet, 177, 285, 176, 3},
    {&sheet, 0, 289, 176, 3},
    {&sheet, 177, 289, 176, 3},
    {&sheet, 0, 293, 176, 3},
};
const Sprite SPRITE_VOLCANO_FIND[5] = {
    {&sheet, 82, 247, 52, 12},
    {&sheet, 0, 247, 40, 14},
    {&sheet, 41, 247, 40, 14},
    {&sheet, 320, 274, 9, 7},
    {&sheet, 0, 274, 58, 10},
};
const Sprite SPRITE_VOLCANO_VEIL[4] = {
    {&sheet, 105, 0, 31, 66},
    {&sheet, 137, 0, 31, 66},
    {&sheet, 169, 0, 31, 66},
    {&sheet, 201, 0, 31, 66},
};

static const Picture pictures[] = {
    {"volcano_peak", SUBJECT_SCENERY, &SPRITE_VOLCANO_PEAK, 1},
    {"volcano_plume", SUBJECT_SCENERY, SPRITE_VOLCANO_PLUME, 2},
    {"volcano_fountain", SUBJECT_SCENERY, SPRITE_VOLCANO_FOUNTAIN, 4},
    {"volcano_range", SUBJECT_SCENERY, &SPRITE_VOLCANO_RANGE, 1},
    {"volcano_cone", SUBJECT_SCENERY, &SPRITE_VOLCANO_CONE, 1},
    {"volcano_basalt", SUBJECT_SCENERY, SPRITE_VOLCANO_BASALT, 3},
    {"volcano_trees", SUBJECT_SCENERY, SPRITE_VOLCANO_TREES, 2},
    {"volcano_river", SUBJECT_SCENERY, &SPRITE_VOLCANO_RIVER, 1},
    {"volcano_bank", SUBJECT_SCENERY, &SPRITE_VOLCANO_BANK, 1},
    {"volcano_pall", SUBJECT_SCENERY, &SPRITE_VOLCANO_PALL, 1},
    {"volcano_dust", SUBJECT_SCENERY, SPRITE_VOLCANO_DUST, 2},
    {"volcano_ash", SUBJECT_SCENERY, SPRITE_VOLCANO_ASH, 4},
    {"volcano_ember", SUBJECT_SCENERY, SPRITE_VOLCANO_EMBER, 3},
    {"volcano_track", SUBJECT_SCENERY, &SPRITE_VOLCANO_TRACK, 1},
    {"volcano_seam", SUBJECT_SCENERY, SPRITE_VOLCANO_SEAM, 5},
    {"volcano_find", SUBJECT_SCENERY, SPRITE_VOLCANO_FIND, 5},
    {"volcano_veil", SUBJECT_SCENERY, SPRITE_VOLCANO_VEIL, 4},
};
const Album VOLCANO_ALBUM = {"volcano", pictures, 17};
