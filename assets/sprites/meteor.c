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

const Sprite SPRITE_METEOR[18] = {
    {&sheet, 142, 773, 18, 18},
    {&sheet, 161, 773, 18, 18},
    {&sheet, 180, 773, 18, 18},
    {&sheet, 49, 773, 30, 30},
    {&sheet, 80, 773, 30, 30},
    {&sheet, 111, 773, 30, 30},
    {&sheet, 121, 712, 48, 48},
    {&sheet, 170, 712, 48, 48},
    {&sheet, 0, 773, 48, 48},
    {&sheet, 121, 538, 72, 72},
    {&sheet, 0, 639, 72, 72},
    {&sheet, 73, 639, 72, 72},
    {&sheet, 145, 290, 102, 102},
    {&sheet, 0, 435, 102, 102},
    {&sheet, 103, 435, 102, 102},
    {&sheet, 0, 0, 144, 144},
    {&sheet, 0, 145, 144, 144},
    {&sheet, 0, 290, 144, 144},
};
const Sprite SPRITE_METEOR_GLOW = {&sheet, 146, 639, 64, 64};
const Sprite SPRITE_METEOR_SPLINTER[2] = {
    {&sheet, 199, 773, 15, 15},
    {&sheet, 215, 773, 10, 10},
};
const Sprite SPRITE_METEOR_FIREBALL = {&sheet, 0, 712, 120, 60};
const Sprite SPRITE_METEOR_CLOUD = {&sheet, 0, 538, 120, 100};

static const Picture pictures[] = {
    {"meteor", SUBJECT_SCENERY, SPRITE_METEOR, 18},
    {"meteor_glow", SUBJECT_SCENERY, &SPRITE_METEOR_GLOW, 1},
    {"meteor_splinter", SUBJECT_SCENERY, SPRITE_METEOR_SPLINTER, 2},
    {"meteor_fireball", SUBJECT_SCENERY, &SPRITE_METEOR_FIREBALL, 1},
    {"meteor_cloud", SUBJECT_SCENERY, &SPRITE_METEOR_CLOUD, 1},
};
const Album METEOR_ALBUM = {"meteor", pictures, 5};
