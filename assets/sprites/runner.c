/* Written by assets/source. Do not edit. */
// clang-format off
#include "runner.h"

EMBED(png, "sprites/runner.png");

static const Role roles[] = {
    ROLE_NONE,
    ROLE_BIRD,
    ROLE_BIRD_BEAK,
    ROLE_BIRD_LIGHT,
    ROLE_BIRD_SHADE,
    ROLE_BONE,
    ROLE_BONE_SHADE,
    ROLE_CACTUS,
    ROLE_CACTUS_FLOWER,
    ROLE_CACTUS_LIGHT,
    ROLE_CACTUS_SHADE,
    ROLE_CLOUD,
    ROLE_CLOUD_MID,
    ROLE_CLOUD_SHADE,
    ROLE_DINO,
    ROLE_DINO_BELLY,
    ROLE_DINO_CHEEK,
    ROLE_DINO_EYE,
    ROLE_DINO_LIGHT,
    ROLE_DINO_SHADE,
    ROLE_DINO_SPIKE,
    ROLE_DUNE,
    ROLE_DUNE_SHADE,
    ROLE_DUST,
    ROLE_DUST_SHADE,
    ROLE_EARTH_0,
    ROLE_EARTH_1,
    ROLE_EARTH_2,
    ROLE_EARTH_3,
    ROLE_EARTH_4,
    ROLE_EARTH_5,
    ROLE_GEM,
    ROLE_LOGO_COOL,
    ROLE_LOGO_COOL_LOW,
    ROLE_LOGO_SHINE,
    ROLE_LOGO_WARM,
    ROLE_LOGO_WARM_LOW,
    ROLE_MESA,
    ROLE_MESA_DEEP,
    ROLE_MESA_LIGHT,
    ROLE_MESA_SHADE,
    ROLE_MOON,
    ROLE_MOON_CRATER,
    ROLE_MOON_DARK,
    ROLE_RANGE,
    ROLE_RANGE_SHADE,
    ROLE_RUNNER_LINE,
    ROLE_SAND_LIGHT,
    ROLE_SAND_MARK,
    ROLE_SAND_SHADE,
    ROLE_SCARF,
    ROLE_SCARF_SHADE,
    ROLE_STAR,
    ROLE_STAR_DIM,
    ROLE_SUN,
    ROLE_SUN_GLOW,
    ROLE_SUN_RIM,
    ROLE_TRACK,
};
static const Sheet sheet = {{png_start, png_end}, COUNT_OF(roles), roles};

const Sprite SPRITE_DINO_STAND = {&sheet, 736, 67, 25, 27};
const Sprite SPRITE_DINO_BLINK = {&sheet, 762, 67, 25, 27};
const Sprite SPRITE_DINO_RUN[2] = {
    {&sheet, 788, 67, 25, 27},
    {&sheet, 814, 67, 25, 27},
};
const Sprite SPRITE_DINO_JUMP = {&sheet, 840, 67, 25, 27};
const Sprite SPRITE_DINO_DUCK[2] = {
    {&sheet, 490, 148, 33, 15},
    {&sheet, 524, 148, 33, 15},
};
const Sprite SPRITE_DINO_RUN_CRASH[2] = {
    {&sheet, 866, 67, 25, 27},
    {&sheet, 0, 98, 25, 27},
};
const Sprite SPRITE_DINO_JUMP_CRASH = {&sheet, 26, 98, 25, 27};
const Sprite SPRITE_DINO_DUCK_CRASH[2] = {
    {&sheet, 558, 148, 33, 15},
    {&sheet, 592, 148, 33, 15},
};
const Sprite SPRITE_SMALL_CACTUS[3] = {
    {&sheet, 0, 148, 10, 20},
    {&sheet, 11, 148, 10, 20},
    {&sheet, 22, 148, 10, 20},
};
const Sprite SPRITE_LARGE_CACTUS[3] = {
    {&sheet, 52, 98, 13, 27},
    {&sheet, 66, 98, 13, 27},
    {&sheet, 80, 98, 13, 27},
};
const Sprite SPRITE_BIRD[4] = {
    {&sheet, 214, 148, 23, 18},
    {&sheet, 238, 148, 23, 18},
    {&sheet, 262, 148, 23, 18},
    {&sheet, 238, 148, 23, 18},
};
const Sprite SPRITE_FAR_RANGE = {&sheet, 0, 67, 520, 30};
const Sprite SPRITE_MESA[5] = {
    {&sheet, 255, 0, 106, 39},
    {&sheet, 128, 0, 83, 42},
    {&sheet, 552, 67, 70, 29},
    {&sheet, 623, 67, 112, 29},
    {&sheet, 362, 0, 71, 36},
};
const Sprite SPRITE_DUNES = {&sheet, 0, 169, 420, 11};
const Sprite SPRITE_TRACK = {&sheet, 0, 126, 900, 21};
const Sprite SPRITE_EARTH_SEAM[5] = {
    {&sheet, 673, 169, 176, 3},
    {&sheet, 0, 181, 176, 3},
    {&sheet, 177, 181, 176, 3},
    {&sheet, 354, 181, 176, 3},
    {&sheet, 531, 181, 176, 3},
};
const Sprite SPRITE_EARTH_FIND[6] = {
    {&sheet, 421, 169, 11, 11},
    {&sheet, 635, 169, 11, 4},
    {&sheet, 524, 169, 17, 7},
    {&sheet, 477, 169, 14, 8},
    {&sheet, 542, 169, 9, 7},
    {&sheet, 626, 148, 40, 14},
};
const Sprite SPRITE_EARTH_STONES[3] = {
    {&sheet, 647, 169, 12, 4},
    {&sheet, 708, 181, 9, 3},
    {&sheet, 660, 169, 12, 4},
};
const Sprite SPRITE_SUN = {&sheet, 94, 98, 22, 22};
const Sprite SPRITE_HALO[2] = {
    {&sheet, 521, 67, 30, 30},
    {&sheet, 212, 0, 42, 42},
};
const Sprite SPRITE_MOON[8] = {
    {&sheet, 286, 148, 18, 18},
    {&sheet, 305, 148, 18, 18},
    {&sheet, 324, 148, 18, 18},
    {&sheet, 343, 148, 18, 18},
    {&sheet, 362, 148, 18, 18},
    {&sheet, 381, 148, 18, 18},
    {&sheet, 400, 148, 18, 18},
    {&sheet, 419, 148, 18, 18},
};
const Sprite SPRITE_BRIGHT_STAR = {&sheet, 629, 169, 5, 5};
const Sprite SPRITE_CLOUD[5] = {
    {&sheet, 492, 169, 31, 8},
    {&sheet, 433, 169, 43, 10},
    {&sheet, 562, 169, 20, 6},
    {&sheet, 33, 148, 68, 20},
    {&sheet, 438, 148, 51, 16},
};
const Sprite SPRITE_WHIRLWIND[4] = {
    {&sheet, 0, 0, 31, 66},
    {&sheet, 32, 0, 31, 66},
    {&sheet, 64, 0, 31, 66},
    {&sheet, 96, 0, 31, 66},
};
const Sprite SPRITE_DUST[4] = {
    {&sheet, 583, 169, 8, 6},
    {&sheet, 592, 169, 8, 6},
    {&sheet, 601, 169, 8, 6},
    {&sheet, 610, 169, 8, 6},
};
const Sprite SPRITE_DIZZY_STAR = {&sheet, 552, 169, 9, 7};
const Sprite SPRITE_CRASH_BURST = {&sheet, 667, 148, 13, 13};
const Sprite SPRITE_DINO_MARKER = {&sheet, 619, 169, 9, 6};
const Sprite SPRITE_LOGO = {&sheet, 102, 148, 111, 20};
