/* Written by assets/source. Do not edit. */
// clang-format off
#include "pong.h"

EMBED(png, "sprites/pong.png");

static const Role roles[] = {
    ROLE_NONE,
    ROLE_PONG_BALL,
    ROLE_PONG_BALL_DARK,
    ROLE_PONG_BALL_SHADE,
    ROLE_PONG_BENCH,
    ROLE_PONG_BENCH_EDGE,
    ROLE_PONG_COURT_0,
    ROLE_PONG_COURT_1,
    ROLE_PONG_COURT_2,
    ROLE_PONG_COURT_3,
    ROLE_PONG_COURT_4,
    ROLE_PONG_EMBLEM,
    ROLE_PONG_FAN_BLUE,
    ROLE_PONG_FAN_EYE,
    ROLE_PONG_FAN_GREEN,
    ROLE_PONG_FAN_PLUM,
    ROLE_PONG_FAN_RUST,
    ROLE_PONG_LAMP,
    ROLE_PONG_LINE,
    ROLE_PONG_LINE_DIM,
    ROLE_PONG_PADDLE,
    ROLE_PONG_PADDLE_LIGHT,
    ROLE_PONG_PADDLE_RIM,
    ROLE_PONG_PADDLE_SHADE,
    ROLE_PONG_RAIL,
    ROLE_PONG_RAIL_DARK,
    ROLE_PONG_RAIL_LIGHT,
    ROLE_PONG_SCORE,
    ROLE_PONG_SHADOW,
    ROLE_PONG_SPARK,
    ROLE_PONG_STAND,
};
static const Sheet sheet = {{png_start, png_end}, COUNT_OF(roles), roles};

const Sprite SPRITE_PONG_COURT = {&sheet, 0, 0, 424, 264};
const Sprite SPRITE_PONG_STANDS = {&sheet, 0, 265, 208, 96};
const Sprite SPRITE_PONG_PADDLE = {&sheet, 209, 265, 8, 40};
const Sprite SPRITE_PONG_BALL = {&sheet, 37, 362, 16, 16};
const Sprite SPRITE_PONG_ARROWS[2] = {
    {&sheet, 54, 362, 5, 8},
    {&sheet, 60, 362, 5, 8},
};
const Sprite SPRITE_PONG_DIGITS[10] = {
    {&sheet, 218, 265, 21, 30},
    {&sheet, 240, 265, 21, 30},
    {&sheet, 262, 265, 21, 30},
    {&sheet, 284, 265, 21, 30},
    {&sheet, 306, 265, 21, 30},
    {&sheet, 328, 265, 21, 30},
    {&sheet, 350, 265, 21, 30},
    {&sheet, 372, 265, 21, 30},
    {&sheet, 394, 265, 21, 30},
    {&sheet, 0, 362, 21, 30},
};
const Sprite SPRITE_PONG_DASH = {&sheet, 22, 362, 14, 30};
