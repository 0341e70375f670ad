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
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &CAVES_ALBUM};

const Sprite SPRITE_CAVES_WALL = {&sheet, 0, 0, 450, 124};
const Sprite SPRITE_CAVES_COLUMN[2] = {
    {&sheet, 451, 0, 42, 124},
    {&sheet, 0, 125, 39, 124},
};
const Sprite SPRITE_CAVES_CRYSTALS[3] = {
    {&sheet, 204, 125, 60, 42},
    {&sheet, 0, 285, 45, 32},
    {&sheet, 92, 285, 30, 22},
};
const Sprite SPRITE_CAVES_MUSHROOMS[2] = {
    {&sheet, 148, 125, 55, 43},
    {&sheet, 265, 125, 45, 35},
};
const Sprite SPRITE_CAVES_PAINTING = {&sheet, 311, 125, 72, 34};
const Sprite SPRITE_CAVES_SKELETON = {&sheet, 384, 125, 96, 34};
const Sprite SPRITE_CAVES_WATERFALL[4] = {
    {&sheet, 40, 125, 26, 124},
    {&sheet, 67, 125, 26, 124},
    {&sheet, 94, 125, 26, 124},
    {&sheet, 121, 125, 26, 124},
};
const Sprite SPRITE_CAVES_LAKE = {&sheet, 0, 353, 240, 7};
const Sprite SPRITE_CAVES_SHORE = {&sheet, 0, 340, 470, 12};
const Sprite SPRITE_CAVES_ROOF = {&sheet, 0, 250, 510, 34};
const Sprite SPRITE_CAVES_GLOW_WORMS[2] = {
    {&sheet, 46, 285, 22, 24},
    {&sheet, 69, 285, 22, 24},
};
const Sprite SPRITE_CAVES_DRIP[1] = {
    {&sheet, 269, 353, 1, 3},
};
const Sprite SPRITE_CAVES_SPORE[3] = {
    {&sheet, 271, 353, 3, 3},
    {&sheet, 354, 365, 1, 1},
    {&sheet, 356, 365, 1, 1},
};
const Sprite SPRITE_CAVES_TRACK = {&sheet, 0, 318, 450, 21};
const Sprite SPRITE_CAVES_SEAM[5] = {
    {&sheet, 275, 353, 176, 3},
    {&sheet, 0, 361, 176, 3},
    {&sheet, 177, 361, 176, 3},
    {&sheet, 0, 365, 176, 3},
    {&sheet, 177, 365, 176, 3},
};
const Sprite SPRITE_CAVES_FIND[5] = {
    {&sheet, 476, 318, 21, 14},
    {&sheet, 471, 340, 11, 11},
    {&sheet, 451, 318, 24, 16},
    {&sheet, 241, 353, 9, 7},
    {&sheet, 251, 353, 17, 7},
};

static const Picture pictures[] = {
    {"caves_wall", SUBJECT_SCENERY, &SPRITE_CAVES_WALL, 1},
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
const Album CAVES_ALBUM = {"caves", pictures, 16};
