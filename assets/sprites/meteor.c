/* Written by assets/source. Do not edit. */
// clang-format off
#include "meteor.h"

EMBED(png, "sprites/meteor.png");

static const Swatch swatches[] = {
    {0x9c6864, ROLE_METEOR},
    {0x846674, ROLE_METEOR_CRATER},
    {0xffcc58, ROLE_METEOR_FIRE},
    {0xfff8d0, ROLE_METEOR_HEAT},
    {0xc87860, ROLE_METEOR_LIGHT},
    {0x886068, ROLE_METEOR_SHADE},
    {0xe0b0a0, ROLE_METEOR_SMOKE},
    {0xf8d4b8, ROLE_METEOR_SMOKE_LIGHT},
    {0xfc8844, ROLE_METEOR_TAIL},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &METEOR_ALBUM};

const Sprite SPRITE_METEOR[24] = {
    {&sheet, 52, 944, 18, 18},
    {&sheet, 71, 944, 18, 18},
    {&sheet, 90, 944, 18, 18},
    {&sheet, 162, 901, 30, 30},
    {&sheet, 193, 901, 30, 30},
    {&sheet, 224, 901, 30, 30},
    {&sheet, 202, 846, 42, 42},
    {&sheet, 0, 901, 42, 42},
    {&sheet, 43, 901, 42, 42},
    {&sheet, 121, 785, 54, 54},
    {&sheet, 176, 785, 54, 54},
    {&sheet, 0, 846, 54, 54},
    {&sheet, 158, 639, 66, 66},
    {&sheet, 0, 718, 66, 66},
    {&sheet, 67, 718, 66, 66},
    {&sheet, 121, 538, 78, 78},
    {&sheet, 0, 639, 78, 78},
    {&sheet, 79, 639, 78, 78},
    {&sheet, 145, 290, 102, 102},
    {&sheet, 0, 435, 102, 102},
    {&sheet, 103, 435, 102, 102},
    {&sheet, 0, 0, 144, 144},
    {&sheet, 0, 145, 144, 144},
    {&sheet, 0, 290, 144, 144},
};
const Sprite SPRITE_METEOR_GLOW[11] = {
    {&sheet, 159, 944, 12, 12},
    {&sheet, 144, 944, 14, 14},
    {&sheet, 109, 944, 18, 18},
    {&sheet, 27, 944, 24, 24},
    {&sheet, 0, 944, 26, 26},
    {&sheet, 127, 901, 34, 34},
    {&sheet, 86, 901, 40, 40},
    {&sheet, 157, 846, 44, 44},
    {&sheet, 108, 846, 48, 48},
    {&sheet, 55, 846, 52, 52},
    {&sheet, 134, 718, 62, 62},
};
const Sprite SPRITE_METEOR_SPLINTER[2] = {
    {&sheet, 128, 944, 15, 15},
    {&sheet, 172, 944, 10, 10},
};
const Sprite SPRITE_METEOR_FIREBALL = {&sheet, 0, 785, 120, 60};
const Sprite SPRITE_METEOR_CLOUD = {&sheet, 0, 538, 120, 100};

static const Picture pictures[] = {
    {"meteor", SUBJECT_SCENERY, SPRITE_METEOR, 24},
    {"meteor_glow", SUBJECT_SCENERY, SPRITE_METEOR_GLOW, 11},
    {"meteor_splinter", SUBJECT_SCENERY, SPRITE_METEOR_SPLINTER, 2},
    {"meteor_fireball", SUBJECT_SCENERY, &SPRITE_METEOR_FIREBALL, 1},
    {"meteor_cloud", SUBJECT_SCENERY, &SPRITE_METEOR_CLOUD, 1},
};
const Album METEOR_ALBUM = {"meteor", pictures, 5};
