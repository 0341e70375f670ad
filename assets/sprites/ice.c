/* Written by assets/source. Do not edit. */
// clang-format off
#include "ice.h"

EMBED(png, "sprites/ice.png");

static const Swatch swatches[] = {
    {0x48e8a8, ROLE_ICE_AURORA},
    {0xb0ffd8, ROLE_ICE_AURORA_HEM},
    {0x38b0c0, ROLE_ICE_AURORA_MID},
    {0x8868d8, ROLE_ICE_AURORA_TOP},
    {0xa4e0f0, ROLE_ICE_BERG},
    {0xd8f8fc, ROLE_ICE_BERG_LIGHT},
    {0x7cc0e4, ROLE_ICE_BERG_SHADE},
    {0xffffff, ROLE_ICE_CLOUD},
    {0xe8eefc, ROLE_ICE_CLOUD_MID},
    {0xccd4f2, ROLE_ICE_CLOUD_SHADE},
    {0x90d4f0, ROLE_ICE_EARTH_0},
    {0x6cb8e8, ROLE_ICE_EARTH_1},
    {0x5098d8, ROLE_ICE_EARTH_2},
    {0x3e78c0, ROLE_ICE_EARTH_3},
    {0x305ca0, ROLE_ICE_EARTH_4},
    {0x264480, ROLE_ICE_EARTH_5},
    {0x98bcd4, ROLE_ICE_FAR_FIR},
    {0x6ca8b4, ROLE_ICE_FIR},
    {0x568ca8, ROLE_ICE_FIR_SHADE},
    {0xfffffe, ROLE_ICE_FLAKE},
    {0xeef6ff, ROLE_ICE_FLOOR},
    {0xd4f4ff, ROLE_ICE_FROST},
    {0x345c9c, ROLE_ICE_FROZEN},
    {0xb4b0d0, ROLE_ICE_FUR},
    {0x9c9cc4, ROLE_ICE_FUR_SHADE},
    {0xa4c0ec, ROLE_ICE_MARK},
    {0xfffffd, ROLE_ICE_PEAK},
    {0xb8ccf2, ROLE_ICE_PEAK_SHADE},
    {0xe6e6f8, ROLE_ICE_RANGE},
    {0xccd2f0, ROLE_ICE_RANGE_SHADE},
    {0xb4bcdc, ROLE_ICE_ROCK},
    {0x94a6d8, ROLE_ICE_ROCK_SHADE},
    {0x84c4e4, ROLE_ICE_SEA},
    {0xc0e8f4, ROLE_ICE_SEA_LIGHT},
    {0xfffffc, ROLE_ICE_SNOW},
    {0xcfe0f8, ROLE_ICE_SNOW_SHADE},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &ICE_ALBUM};

const Sprite SPRITE_ICE_AURORA[2] = {
    {&sheet, 163, 0, 420, 58},
    {&sheet, 0, 67, 340, 58},
};
const Sprite SPRITE_ICE_CLOUD[3] = {
    {&sheet, 612, 209, 71, 6},
    {&sheet, 720, 209, 43, 4},
    {&sheet, 452, 209, 102, 12},
};
const Sprite SPRITE_ICE_FAR_RANGE = {&sheet, 0, 126, 520, 36};
const Sprite SPRITE_ICE_MOUNTAIN[3] = {
    {&sheet, 341, 67, 148, 54},
    {&sheet, 655, 67, 126, 44},
    {&sheet, 518, 67, 136, 47},
};
const Sprite SPRITE_ICE_SEA = {&sheet, 128, 209, 300, 14};
const Sprite SPRITE_ICE_ICEBERG[4] = {
    {&sheet, 521, 126, 43, 31},
    {&sheet, 0, 209, 77, 20},
    {&sheet, 565, 126, 52, 29},
    {&sheet, 429, 209, 22, 13},
};
const Sprite SPRITE_ICE_SHORE = {&sheet, 0, 163, 600, 23};
const Sprite SPRITE_ICE_MAMMOTH = {&sheet, 78, 209, 24, 16};
const Sprite SPRITE_ICE_CALF = {&sheet, 565, 209, 12, 8};
const Sprite SPRITE_ICE_PENGUIN = {&sheet, 590, 209, 5, 7};
const Sprite SPRITE_ICE_FIR[3] = {
    {&sheet, 128, 0, 34, 64},
    {&sheet, 490, 67, 27, 50},
    {&sheet, 782, 67, 21, 38},
};
const Sprite SPRITE_ICE_TRACK = {&sheet, 0, 187, 900, 21};
const Sprite SPRITE_ICE_EARTH_SEAM[5] = {
    {&sheet, 0, 230, 176, 3},
    {&sheet, 177, 230, 176, 3},
    {&sheet, 354, 230, 176, 3},
    {&sheet, 531, 230, 176, 3},
    {&sheet, 708, 230, 176, 3},
};
const Sprite SPRITE_ICE_EARTH_FIND[6] = {
    {&sheet, 596, 209, 15, 7},
    {&sheet, 578, 209, 11, 8},
    {&sheet, 555, 209, 9, 9},
    {&sheet, 103, 209, 24, 16},
    {&sheet, 684, 209, 18, 6},
    {&sheet, 703, 209, 16, 6},
};
const Sprite SPRITE_ICE_FAR_SNOW = {&sheet, 892, 230, 1, 1};
const Sprite SPRITE_ICE_SNOW[3] = {
    {&sheet, 885, 230, 3, 3},
    {&sheet, 889, 230, 2, 2},
    {&sheet, 894, 230, 1, 1},
};
const Sprite SPRITE_ICE_VEIL[4] = {
    {&sheet, 0, 0, 31, 66},
    {&sheet, 32, 0, 31, 66},
    {&sheet, 64, 0, 31, 66},
    {&sheet, 96, 0, 31, 66},
};

static const Picture pictures[] = {
    {"ice_aurora", SUBJECT_SCENERY, SPRITE_ICE_AURORA, 2},
    {"ice_cloud", SUBJECT_SCENERY, SPRITE_ICE_CLOUD, 3},
    {"ice_far_range", SUBJECT_SCENERY, &SPRITE_ICE_FAR_RANGE, 1},
    {"ice_mountain", SUBJECT_SCENERY, SPRITE_ICE_MOUNTAIN, 3},
    {"ice_sea", SUBJECT_SCENERY, &SPRITE_ICE_SEA, 1},
    {"ice_iceberg", SUBJECT_SCENERY, SPRITE_ICE_ICEBERG, 4},
    {"ice_shore", SUBJECT_SCENERY, &SPRITE_ICE_SHORE, 1},
    {"ice_mammoth", SUBJECT_SCENERY, &SPRITE_ICE_MAMMOTH, 1},
    {"ice_calf", SUBJECT_SCENERY, &SPRITE_ICE_CALF, 1},
    {"ice_penguin", SUBJECT_SCENERY, &SPRITE_ICE_PENGUIN, 1},
    {"ice_fir", SUBJECT_SCENERY, SPRITE_ICE_FIR, 3},
    {"ice_track", SUBJECT_SCENERY, &SPRITE_ICE_TRACK, 1},
    {"ice_earth_seam", SUBJECT_SCENERY, SPRITE_ICE_EARTH_SEAM, 5},
    {"ice_earth_find", SUBJECT_SCENERY, SPRITE_ICE_EARTH_FIND, 6},
    {"ice_far_snow", SUBJECT_SCENERY, &SPRITE_ICE_FAR_SNOW, 1},
    {"ice_snow", SUBJECT_SCENERY, SPRITE_ICE_SNOW, 3},
    {"ice_veil", SUBJECT_SCENERY, SPRITE_ICE_VEIL, 4},
};
const Album ICE_ALBUM = {"ice", pictures, 17};
