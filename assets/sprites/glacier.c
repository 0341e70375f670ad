/* Written by assets/source. Do not edit. */
// clang-format off
#include "glacier.h"

EMBED(png, "sprites/glacier.png");

static const Swatch swatches[] = {
    {0x1a4c5c, ROLE_GLACIER_AURORA},
    {0x17344f, ROLE_GLACIER_AURORA_DIM},
    {0x261a4c, ROLE_GLACIER_AURORA_HIGH},
    {0x24746a, ROLE_GLACIER_AURORA_LIGHT},
    {0x3a3a70, ROLE_GLACIER_DRIFT},
    {0x23234e, ROLE_GLACIER_DRIFT_DARK},
    {0x6a68a4, ROLE_GLACIER_DRIFT_LIGHT},
    {0x171a3e, ROLE_GLACIER_FOREST},
    {0x352c62, ROLE_GLACIER_HAZE},
    {0x28386a, ROLE_GLACIER_ICE},
    {0x2c6c78, ROLE_GLACIER_ICE_GLOW},
    {0x3c5686, ROLE_GLACIER_ICE_LIGHT},
    {0x2e2c5e, ROLE_GLACIER_PEAK},
    {0x1e1c48, ROLE_GLACIER_PEAK_DARK},
    {0x0c1028, ROLE_GLACIER_PINE},
    {0x382860, ROLE_GLACIER_SKY_6},
    {0x4a326a, ROLE_GLACIER_SKY_7},
    {0x7470a8, ROLE_GLACIER_SNOW},
    {0x45447e, ROLE_GLACIER_SNOW_DARK},
    {0x9a98d0, ROLE_GLACIER_STAR},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &GLACIER_ALBUM};

const Sprite SPRITE_GLACIER_STARS = {&sheet, 0, 105, 400, 100};
const Sprite SPRITE_GLACIER_HIGH_AURORA = {&sheet, 0, 206, 520, 90};
const Sprite SPRITE_GLACIER_LOW_AURORA = {&sheet, 0, 297, 440, 90};
const Sprite SPRITE_GLACIER_RANGE = {&sheet, 0, 388, 470, 64};
const Sprite SPRITE_GLACIER_PEAKS = {&sheet, 0, 0, 600, 104};
const Sprite SPRITE_GLACIER_FOREST = {&sheet, 0, 512, 500, 40};
const Sprite SPRITE_GLACIER_LAKE = {&sheet, 0, 553, 380, 24};
const Sprite SPRITE_GLACIER_DRIFTS = {&sheet, 0, 453, 660, 58};
const Sprite SPRITE_GLACIER_SNOW = {&sheet, 0, 578, 300, 22};

static const Picture pictures[] = {
    {"glacier_stars", SUBJECT_SCENERY, &SPRITE_GLACIER_STARS, 1},
    {"glacier_high_aurora", SUBJECT_SCENERY, &SPRITE_GLACIER_HIGH_AURORA, 1},
    {"glacier_low_aurora", SUBJECT_SCENERY, &SPRITE_GLACIER_LOW_AURORA, 1},
    {"glacier_range", SUBJECT_SCENERY, &SPRITE_GLACIER_RANGE, 1},
    {"glacier_peaks", SUBJECT_SCENERY, &SPRITE_GLACIER_PEAKS, 1},
    {"glacier_forest", SUBJECT_SCENERY, &SPRITE_GLACIER_FOREST, 1},
    {"glacier_lake", SUBJECT_SCENERY, &SPRITE_GLACIER_LAKE, 1},
    {"glacier_drifts", SUBJECT_SCENERY, &SPRITE_GLACIER_DRIFTS, 1},
    {"glacier_snow", SUBJECT_SCENERY, &SPRITE_GLACIER_SNOW, 1},
};
const Album GLACIER_ALBUM = {"glacier", pictures, 9};
