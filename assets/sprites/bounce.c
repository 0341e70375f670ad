/* Written by assets/source. Do not edit. */
// clang-format off
#include "bounce.h"

EMBED(png, "sprites/bounce.png");

static const Swatch swatches[] = {
    {0xf7705f, ROLE_BOUNCE_BALL},
    {0x953658, ROLE_BOUNCE_BALL_DARK},
    {0xfff4e8, ROLE_BOUNCE_BALL_GLEAM},
    {0xffa588, ROLE_BOUNCE_BALL_LIGHT},
    {0x4d2450, ROLE_BOUNCE_BALL_RIM},
    {0xcf4a58, ROLE_BOUNCE_BALL_SHADE},
    {0x3d6aa3, ROLE_BOUNCE_EDGE},
    {0x9cc8ec, ROLE_BOUNCE_EDGE_LIGHT},
    {0x5ba6dc, ROLE_BOUNCE_GLINT},
    {0xffd766, ROLE_BOUNCE_LIT},
    {0xfff6cf, ROLE_BOUNCE_LIT_LIGHT},
    {0x1b4a86, ROLE_BOUNCE_RIM},
    {0x3f8ecd, ROLE_BOUNCE_RIPPLE},
    {0x2563a8, ROLE_BOUNCE_WATER_0},
    {0x2a6db2, ROLE_BOUNCE_WATER_1},
    {0x2f78bc, ROLE_BOUNCE_WATER_2},
    {0x3583c5, ROLE_BOUNCE_WATER_3},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &BOUNCE_ALBUM};

const Sprite SPRITE_BOUNCE_POOL = {&sheet, 0, 0, 416, 256};
const Sprite SPRITE_BOUNCE_CORNER = {&sheet, 0, 257, 40, 40};
const Sprite SPRITE_BOUNCE_BALL = {&sheet, 41, 257, 24, 24};

static const Picture pictures[] = {
    {"bounce_pool", SUBJECT_SCENERY, &SPRITE_BOUNCE_POOL, 1},
    {"bounce_corner", SUBJECT_SCENERY, &SPRITE_BOUNCE_CORNER, 1},
    {"bounce_ball", SUBJECT_PLAYER, &SPRITE_BOUNCE_BALL, 1},
};
const Album BOUNCE_ALBUM = {"bounce", pictures, 3};
