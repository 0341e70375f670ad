/* Written by assets/source. Do not edit. */
// clang-format off
#include "caves.h"

EMBED(png, "sprites/caves.png");

static const Swatch swatches[] = {
    {0x5c4c8c, ROLE_CAVES_EARTH_0},
    {0x4a3c78, ROLE_CAVES_EARTH_1},
    {0x3c3066, ROLE_CAVES_EARTH_2},
    {0x302754, ROLE_CAVES_EARTH_3},
    {0x261f44, ROLE_CAVES_EARTH_4},
    {0x1c1734, ROLE_CAVES_EARTH_5},
    {0xa294c8, ROLE_CAVES_FLOOR},
    {0xb8acd8, ROLE_CAVES_FLOOR_LIGHT},
    {0x7664a4, ROLE_CAVES_FLOOR_MARK},
    {0x8c7cb8, ROLE_CAVES_FLOOR_SHADE},
    {0xd8fcf4, ROLE_CAVES_FOAM},
    {0xb4ecdc, ROLE_CAVES_HAZE_0},
    {0x92d6d2, ROLE_CAVES_HAZE_1},
    {0x7cb8c8, ROLE_CAVES_HAZE_2},
    {0x709cbc, ROLE_CAVES_HAZE_3},
    {0x6a84b0, ROLE_CAVES_HAZE_4},
    {0x6672a4, ROLE_CAVES_HAZE_5},
    {0x646498, ROLE_CAVES_HAZE_6},
    {0xdca4dc, ROLE_CAVES_PINK},
    {0xf4d4f0, ROLE_CAVES_PINK_LIGHT},
    {0xbc7cc8, ROLE_CAVES_PINK_SHADE},
    {0x8674b4, ROLE_CAVES_ROCK},
    {0xa494cc, ROLE_CAVES_ROCK_LIGHT},
    {0x725fa0, ROLE_CAVES_ROCK_SHADE},
    {0x4a3c79, ROLE_CAVES_ROOF},
    {0xcac4e0, ROLE_CAVES_STALK},
    {0x78e0dc, ROLE_CAVES_TEAL},
    {0xd4fff4, ROLE_CAVES_TEAL_LIGHT},
    {0x4cacc8, ROLE_CAVES_TEAL_SHADE},
    {0x68c4d4, ROLE_CAVES_WATER},
    {0xc8f8f0, ROLE_CAVES_WATER_LIGHT},
    {0xeef6ff, ROLE_ICE_FLOOR},
    {0xb8cef2, ROLE_ICE_SHADOW},
    {0xac949c, ROLE_VOLCANO_FLOOR},
    {0x887282, ROLE_VOLCANO_SHADOW},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &CAVES_ALBUM};

const Sprite SPRITE_CAVES_WALL = {&sheet, 0, 133, 450, 124};
const Sprite SPRITE_CAVES_ENTRANCE[2] = {
    {&sheet, 0, 0, 180, 132},
    {&sheet, 148, 258, 180, 48},
};
const Sprite SPRITE_CAVES_EXIT[2] = {
    {&sheet, 181, 0, 180, 132},
    {&sheet, 329, 258, 180, 48},
};
const Sprite SPRITE_CAVES_COLUMN[2] = {
    {&sheet, 451, 133, 42, 124},
    {&sheet, 0, 258, 39, 124},
};
const Sprite SPRITE_CAVES_CRYSTALS[3] = {
    {&sheet, 56, 383, 60, 42},
    {&sheet, 0, 462, 45, 32},
    {&sheet, 92, 462, 30, 22},
};
const Sprite SPRITE_CAVES_MUSHROOMS[2] = {
    {&sheet, 0, 383, 55, 43},
    {&sheet, 117, 383, 45, 35},
};
const Sprite SPRITE_CAVES_PAINTING = {&sheet, 163, 383, 72, 34};
const Sprite SPRITE_CAVES_SKELETON = {&sheet, 236, 383, 96, 34};
const Sprite SPRITE_CAVES_WATERFALL[4] = {
    {&sheet, 40, 258, 26, 124},
    {&sheet, 67, 258, 26, 124},
    {&sheet, 94, 258, 26, 124},
    {&sheet, 121, 258, 26, 124},
};
const Sprite SPRITE_CAVES_LAKE = {&sheet, 0, 530, 240, 7};
const Sprite SPRITE_CAVES_SHORE = {&sheet, 0, 517, 470, 12};
const Sprite SPRITE_CAVES_ROOF = {&sheet, 0, 427, 510, 34};
const Sprite SPRITE_CAVES_GLOW_WORMS[2] = {
    {&sheet, 46, 462, 22, 24},
    {&sheet, 69, 462, 22, 24},
};
const Sprite SPRITE_CAVES_DRIP[1] = {
    {&sheet, 269, 530, 1, 3},
};
const Sprite SPRITE_CAVES_SPORE[3] = {
    {&sheet, 271, 530, 3, 3},
    {&sheet, 354, 542, 1, 1},
    {&sheet, 356, 542, 1, 1},
};
const Sprite SPRITE_CAVES_TRACK = {&sheet, 0, 495, 450, 21};
const Sprite SPRITE_CAVES_SEAM[5] = {
    {&sheet, 275, 530, 176, 3},
    {&sheet, 0, 538, 176, 3},
    {&sheet, 177, 538, 176, 3},
    {&sheet, 0, 542, 176, 3},
    {&sheet, 177, 542, 176, 3},
};
const Sprite SPRITE_CAVES_FIND[5] = {
    {&sheet, 476, 495, 21, 14},
    {&sheet, 471, 517, 11, 11},
    {&sheet, 451, 495, 24, 16},
    {&sheet, 241, 530, 9, 7},
    {&sheet, 251, 530, 17, 7},
};

static const Picture pictures[] = {
    {"caves_wall", SUBJECT_SCENERY, &SPRITE_CAVES_WALL, 1},
    {"caves_entrance", SUBJECT_SCENERY, SPRITE_CAVES_ENTRANCE, 2},
    {"caves_exit", SUBJECT_SCENERY, SPRITE_CAVES_EXIT, 2},
    {"caves_column", SUBJECT_SCENERY, SPRITE_CAVES_COLUMN, 2},
    {"caves_crystals", SUBJECT_SCENERY, SPRITE_CAVES_CRYSTALS, 3},
    {"caves_mushrooms", SUBJECT_SCENERY, SPRITE_CAVES_MUSHROOMS, 2},
    {"caves_painting", SUBJECT_SCENERY, &SPRITE_CAVES_PAINTING, 1},
    {"caves_skeleton", SUBJECT_SCENERY, &SPRITE_CAVES_SKELETON, 1},
    {"caves_waterfall", SUBJECT_SCENERY, SPRITE_CAVES_WATERFALL, 4},
    {"caves_lake", SUBJECT_SCENERY, &SPRITE_CAVES_LAKE, 1},
    {"caves_shore", SUBJECT_SCENERY, &SPRITE_CAVES_SHORE, 1},
    {"caves_roof", SUBJECT_SCENERY, &SPRITE_CAVES_ROOF, 1},
    {"caves_glow_worms", SUBJECT_SCENERY, SPRITE_CAVES_GLOW_WORMS, 2},
    {"caves_drip", SUBJECT_SCENERY, SPRITE_CAVES_DRIP, 1},
    {"caves_spore", SUBJECT_SCENERY, SPRITE_CAVES_SPORE, 3},
    {"caves_track", SUBJECT_SCENERY, &SPRITE_CAVES_TRACK, 1},
    {"caves_seam", SUBJECT_SCENERY, SPRITE_CAVES_SEAM, 5},
    {"caves_find", SUBJECT_SCENERY, SPRITE_CAVES_FIND, 5},
};
const Album CAVES_ALBUM = {"caves", pictures, 18};
