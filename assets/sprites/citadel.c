/* Written by assets/source. Do not edit. */
// clang-format off
#include "citadel.h"

EMBED(png, "sprites/citadel.png");

static const Swatch swatches[] = {
    {0x543a22, ROLE_CITADEL_BRIDGE},
    {0x35231b, ROLE_CITADEL_CLOUD},
    {0x241819, ROLE_CITADEL_CLOUD_DARK},
    {0x6c4820, ROLE_CITADEL_CLOUD_LIGHT},
    {0x9a6826, ROLE_CITADEL_CORONA},
    {0x5c3e1e, ROLE_CITADEL_CORONA_DIM},
    {0xdca848, ROLE_CITADEL_CORONA_LIGHT},
    {0x765224, ROLE_CITADEL_HAZE},
    {0x44401e, ROLE_CITADEL_MARSH},
    {0x767028, ROLE_CITADEL_MARSH_LIGHT},
    {0x3c1a26, ROLE_CITADEL_ROOF},
    {0x642630, ROLE_CITADEL_ROOF_LIGHT},
    {0x140d12, ROLE_CITADEL_SHADOW},
    {0x845c24, ROLE_CITADEL_SKY_6},
    {0xa3752b, ROLE_CITADEL_SKY_7},
    {0x8a7048, ROLE_CITADEL_STAR},
    {0x362520, ROLE_CITADEL_STONE},
    {0x261a1c, ROLE_CITADEL_STONE_DARK},
    {0x523824, ROLE_CITADEL_STONE_LIGHT},
    {0x1d1517, ROLE_CITADEL_TREE},
    {0x1c1519, ROLE_CITADEL_WALL},
    {0x0f0b10, ROLE_CITADEL_WALL_DARK},
    {0x45321f, ROLE_CITADEL_WALL_LIGHT},
    {0xe09a34, ROLE_CITADEL_WINDOW},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &CITADEL_ALBUM};

const Sprite SPRITE_CITADEL_STARS = {&sheet, 0, 151, 400, 100};
const Sprite SPRITE_CITADEL_ECLIPSE = {&sheet, 401, 151, 96, 96};
const Sprite SPRITE_CITADEL_CLOUDS = {&sheet, 0, 252, 560, 84};
const Sprite SPRITE_CITADEL_HILLS = {&sheet, 0, 402, 460, 52};
const Sprite SPRITE_CITADEL_CASTLE = {&sheet, 0, 0, 620, 150};
const Sprite SPRITE_CITADEL_WOODS = {&sheet, 0, 337, 540, 64};
const Sprite SPRITE_CITADEL_MARSH = {&sheet, 0, 455, 360, 26};
const Sprite SPRITE_CITADEL_RAMPART = {&sheet, 0, 482, 576, 26};
const Sprite SPRITE_CITADEL_FOOTING = {&sheet, 0, 509, 288, 20};

static const Picture pictures[] = {
    {"citadel_stars", SUBJECT_SCENERY, &SPRITE_CITADEL_STARS, 1},
    {"citadel_eclipse", SUBJECT_SCENERY, &SPRITE_CITADEL_ECLIPSE, 1},
    {"citadel_clouds", SUBJECT_SCENERY, &SPRITE_CITADEL_CLOUDS, 1},
    {"citadel_hills", SUBJECT_SCENERY, &SPRITE_CITADEL_HILLS, 1},
    {"citadel_castle", SUBJECT_SCENERY, &SPRITE_CITADEL_CASTLE, 1},
    {"citadel_woods", SUBJECT_SCENERY, &SPRITE_CITADEL_WOODS, 1},
    {"citadel_marsh", SUBJECT_SCENERY, &SPRITE_CITADEL_MARSH, 1},
    {"citadel_rampart", SUBJECT_SCENERY, &SPRITE_CITADEL_RAMPART, 1},
    {"citadel_footing", SUBJECT_SCENERY, &SPRITE_CITADEL_FOOTING, 1},
};
const Album CITADEL_ALBUM = {"citadel", pictures, 9};
