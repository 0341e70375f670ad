/* Written by assets/source. Do not edit. */
// clang-format off
#include "bounce.h"

EMBED(png, "sprites/bounce.png");

static const Role roles[] = {
    ROLE_NONE,
    ROLE_BOUNCE_BALL,
    ROLE_BOUNCE_BALL_DARK,
    ROLE_BOUNCE_BALL_GLEAM,
    ROLE_BOUNCE_BALL_LIGHT,
    ROLE_BOUNCE_BALL_RIM,
    ROLE_BOUNCE_BALL_SHADE,
    ROLE_BOUNCE_EDGE,
    ROLE_BOUNCE_EDGE_LIGHT,
    ROLE_BOUNCE_GLINT,
    ROLE_BOUNCE_LIT,
    ROLE_BOUNCE_LIT_LIGHT,
    ROLE_BOUNCE_RIM,
    ROLE_BOUNCE_RIPPLE,
    ROLE_BOUNCE_WATER_0,
    ROLE_BOUNCE_WATER_1,
    ROLE_BOUNCE_WATER_2,
    ROLE_BOUNCE_WATER_3,
};
static const Sheet sheet = {{png_start, png_end}, COUNT_OF(roles), roles};

const Sprite SPRITE_BOUNCE_POOL = {&sheet, 0, 0, 416, 256};
const Sprite SPRITE_BOUNCE_CORNER = {&sheet, 0, 257, 40, 40};
const Sprite SPRITE_BOUNCE_BALL = {&sheet, 41, 257, 24, 24};
