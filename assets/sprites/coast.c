/* Written by assets/source. Do not edit. */
// clang-format off
#include "coast.h"

EMBED(png, "sprites/coast.png");

static const Swatch swatches[] = {
    {0xa8c890, ROLE_COAST_BEAM},
    {0x112e3a, ROLE_COAST_CLIFF},
    {0x0a1e2a, ROLE_COAST_CLIFF_DARK},
    {0x1f4a52, ROLE_COAST_CLIFF_LIGHT},
    {0x153f4c, ROLE_COAST_CLOUD},
    {0x0c2836, ROLE_COAST_CLOUD_DARK},
    {0x2f6a6c, ROLE_COAST_CLOUD_LIGHT},
    {0x5f9e9c, ROLE_COAST_FOAM},
    {0x9cc6b2, ROLE_COAST_GLINT},
    {0x2a6a54, ROLE_COAST_GRASS},
    {0x164650, ROLE_COAST_HALO},
    {0x17494f, ROLE_COAST_ISLE},
    {0xf0c868, ROLE_COAST_LAMP},
    {0x7fb0a4, ROLE_COAST_MOON},
    {0x5f9490, ROLE_COAST_MOON_DARK},
    {0x9cc6b3, ROLE_COAST_MOON_LIGHT},
    {0x1f5c66, ROLE_COAST_RIPPLE},
    {0x7a3440, ROLE_COAST_ROOF},
    {0x0d3342, ROLE_COAST_SEA},
    {0x061a28, ROLE_COAST_SEA_DEEP},
    {0x12424e, ROLE_COAST_SEA_FAR},
    {0x092636, ROLE_COAST_SEA_NEAR},
    {0x1f5c5f, ROLE_COAST_SKY_6},
    {0x2c706a, ROLE_COAST_SKY_7},
    {0x7fb0b0, ROLE_COAST_STAR},
    {0x7d9c98, ROLE_COAST_WALL},
    {0x4a6c72, ROLE_COAST_WALL_DARK},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &COAST_ALBUM};

const Sprite SPRITE_COAST_STARS = {&sheet, 0, 105, 400, 100};
const Sprite SPRITE_COAST_MOON = {&sheet, 401, 105, 80, 80};
const Sprite SPRITE_COAST_CLOUDS = {&sheet, 0, 206, 600, 76};
const Sprite SPRITE_COAST_ISLES = {&sheet, 0, 423, 520, 20};
const Sprite SPRITE_COAST_SEA = {&sheet, 0, 328, 340, 36};
const Sprite SPRITE_COAST_GLITTER[6] = {
    {&sheet, 341, 328, 80, 34},
    {&sheet, 422, 328, 80, 34},
    {&sheet, 503, 328, 80, 34},
    {&sheet, 0, 365, 80, 34},
    {&sheet, 81, 365, 80, 34},
    {&sheet, 162, 365, 80, 34},
};
const Sprite SPRITE_COAST_SHIP = {&sheet, 0, 283, 560, 44};
const Sprite SPRITE_COAST_STACKS = {&sheet, 0, 0, 640, 104};
const Sprite SPRITE_COAST_BEAM = {&sheet, 385, 444, 110, 19};
const Sprite SPRITE_COAST_FAR_SWELL = {&sheet, 0, 465, 384, 17};
const Sprite SPRITE_COAST_SWELL = {&sheet, 0, 444, 384, 20};
const Sprite SPRITE_COAST_NEAR_SWELL = {&sheet, 243, 365, 384, 23};
const Sprite SPRITE_COAST_DEEP = {&sheet, 0, 400, 320, 22};

static const Picture pictures[] = {
    {"coast_stars", SUBJECT_SCENERY, &SPRITE_COAST_STARS, 1},
    {"coast_moon", SUBJECT_SCENERY, &SPRITE_COAST_MOON, 1},
    {"coast_clouds", SUBJECT_SCENERY, &SPRITE_COAST_CLOUDS, 1},
    {"coast_isles", SUBJECT_SCENERY, &SPRITE_COAST_ISLES, 1},
    {"coast_sea", SUBJECT_SCENERY, &SPRITE_COAST_SEA, 1},
    {"coast_glitter", SUBJECT_SCENERY, SPRITE_COAST_GLITTER, 6},
    {"coast_ship", SUBJECT_SCENERY, &SPRITE_COAST_SHIP, 1},
    {"coast_stacks", SUBJECT_SCENERY, &SPRITE_COAST_STACKS, 1},
    {"coast_beam", SUBJECT_SCENERY, &SPRITE_COAST_BEAM, 1},
    {"coast_far_swell", SUBJECT_SCENERY, &SPRITE_COAST_FAR_SWELL, 1},
    {"coast_swell", SUBJECT_SCENERY, &SPRITE_COAST_SWELL, 1},
    {"coast_near_swell", SUBJECT_SCENERY, &SPRITE_COAST_NEAR_SWELL, 1},
    {"coast_deep", SUBJECT_SCENERY, &SPRITE_COAST_DEEP, 1},
};
const Album COAST_ALBUM = {"coast", pictures, 13};
