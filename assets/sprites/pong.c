/* Written by assets/source. Do not edit. */
// clang-format off
#include "pong.h"

EMBED(png, "sprites/pong.png");

static const Swatch swatches[] = {
    {0xffffff, ROLE_PONG_BALL},
    {0xa3bccf, ROLE_PONG_BALL_DARK},
    {0xd9e6ee, ROLE_PONG_BALL_SHADE},
    {0x271d38, ROLE_PONG_BENCH},
    {0x35284a, ROLE_PONG_BENCH_EDGE},
    {0x0f2c3b, ROLE_PONG_COURT_0},
    {0x113443, ROLE_PONG_COURT_1},
    {0x133c4b, ROLE_PONG_COURT_2},
    {0x164553, ROLE_PONG_COURT_3},
    {0x194e5b, ROLE_PONG_COURT_4},
    {0x205d69, ROLE_PONG_EMBLEM},
    {0x384068, ROLE_PONG_FAN_BLUE},
    {0x9a90a0, ROLE_PONG_FAN_EYE},
    {0x34504c, ROLE_PONG_FAN_GREEN},
    {0x53385a, ROLE_PONG_FAN_PLUM},
    {0x63403f, ROLE_PONG_FAN_RUST},
    {0xffc978, ROLE_PONG_LAMP},
    {0x4f9aa0, ROLE_PONG_LINE},
    {0x2a6c77, ROLE_PONG_LINE_DIM},
    {0xe77936, ROLE_PONG_PADDLE},
    {0xffc07a, ROLE_PONG_PADDLE_LIGHT},
    {0x5c2420, ROLE_PONG_PADDLE_RIM},
    {0xb8502a, ROLE_PONG_PADDLE_SHADE},
    {0x4b4a6b, ROLE_PONG_RAIL},
    {0x2d2a47, ROLE_PONG_RAIL_DARK},
    {0x8a8cb0, ROLE_PONG_RAIL_LIGHT},
    {0xd8fff6, ROLE_PONG_SCORE},
    {0x06141e, ROLE_PONG_SHADOW},
    {0xfff0b0, ROLE_PONG_SPARK},
    {0x1b1428, ROLE_PONG_STAND},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &PONG_ALBUM};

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

static const Picture pictures[] = {
    {"pong_court", SUBJECT_SCENERY, &SPRITE_PONG_COURT, 1},
    {"pong_stands", SUBJECT_SCENERY, &SPRITE_PONG_STANDS, 1},
    {"pong_paddle", SUBJECT_PLAYER, &SPRITE_PONG_PADDLE, 1},
    {"pong_ball", SUBJECT_PLAYER, &SPRITE_PONG_BALL, 1},
    {"pong_arrows", SUBJECT_PLAYER, SPRITE_PONG_ARROWS, 2},
    {"pong_digits", SUBJECT_PLAYER, SPRITE_PONG_DIGITS, 10},
    {"pong_dash", SUBJECT_PLAYER, &SPRITE_PONG_DASH, 1},
};
const Album PONG_ALBUM = {"pong", pictures, 7};
