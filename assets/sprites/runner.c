/* Written by assets/source. Do not edit. */
// clang-format off
#include "runner.h"

EMBED(png, "sprites/runner.png");

static const Swatch swatches[] = {
    {0xbc80e6, ROLE_BIRD},
    {0xffc23d, ROLE_BIRD_BEAK},
    {0xe6c4fa, ROLE_BIRD_LIGHT},
    {0x7646aa, ROLE_BIRD_SHADE},
    {0xf6d7a4, ROLE_BONE},
    {0xdcaa7c, ROLE_BONE_SHADE},
    {0x60b443, ROLE_CACTUS},
    {0xff6fa0, ROLE_CACTUS_FLOWER},
    {0xa8dc5c, ROLE_CACTUS_LIGHT},
    {0x2f7a45, ROLE_CACTUS_SHADE},
    {0xfffdf5, ROLE_CLOUD},
    {0xfdeedd, ROLE_CLOUD_MID},
    {0xeed5d0, ROLE_CLOUD_SHADE},
    {0x35c4b4, ROLE_DINO},
    {0xfffbe4, ROLE_DINO_BELLY},
    {0xff9d94, ROLE_DINO_CHEEK},
    {0xffffff, ROLE_DINO_EYE},
    {0x86e8cc, ROLE_DINO_LIGHT},
    {0x238c9c, ROLE_DINO_SHADE},
    {0xffb13d, ROLE_DINO_SPIKE},
    {0xfbcf8c, ROLE_DUNE},
    {0xedb078, ROLE_DUNE_SHADE},
    {0xfff8e2, ROLE_DUST},
    {0xe8bd88, ROLE_DUST_SHADE},
    {0xe29a5e, ROLE_EARTH_0},
    {0xcc7a50, ROLE_EARTH_1},
    {0xad5c4a, ROLE_EARTH_2},
    {0x8a4548, ROLE_EARTH_3},
    {0x683545, ROLE_EARTH_4},
    {0x4b283e, ROLE_EARTH_5},
    {0x6fd6c8, ROLE_GEM},
    {0x5cdcc4, ROLE_LOGO_COOL},
    {0x2fb0b0, ROLE_LOGO_COOL_LOW},
    {0xfff8e0, ROLE_LOGO_SHINE},
    {0xffc847, ROLE_LOGO_WARM},
    {0xfb8f3c, ROLE_LOGO_WARM_LOW},
    {0xeea078, ROLE_MESA},
    {0xc27876, ROLE_MESA_DEEP},
    {0xf9bb8a, ROLE_MESA_LIGHT},
    {0xd4877a, ROLE_MESA_SHADE},
    {0xfdf6dc, ROLE_MOON},
    {0xd5d0c8, ROLE_MOON_CRATER},
    {0x9fc8dc, ROLE_MOON_DARK},
    {0xf5cfae, ROLE_RANGE},
    {0xe9bda9, ROLE_RANGE_SHADE},
    {0x261428, ROLE_RUNNER_LINE},
    {0xffefc2, ROLE_SAND_LIGHT},
    {0xd39a66, ROLE_SAND_MARK},
    {0xf0c283, ROLE_SAND_SHADE},
    {0xf2453d, ROLE_SCARF},
    {0xb5283f, ROLE_SCARF_SHADE},
    {0xfff6dc, ROLE_STAR},
    {0xc0c8f0, ROLE_STAR_DIM},
    {0xfffdf0, ROLE_SUN},
    {0xfff6c8, ROLE_SUN_GLOW},
    {0xffe58a, ROLE_SUN_RIM},
    {0xf2c686, ROLE_TRACK},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &RUNNER_ALBUM};

const Sprite SPRITE_DINO_STAND = {&sheet, 736, 67, 25, 27};
const Sprite SPRITE_DINO_BLINK = {&sheet, 762, 67, 25, 27};
const Sprite SPRITE_DINO_RUN[2] = {
    {&sheet, 788, 67, 25, 27},
    {&sheet, 814, 67, 25, 27},
};
const Sprite SPRITE_DINO_JUMP = {&sheet, 840, 67, 25, 27};
const Sprite SPRITE_DINO_DUCK[2] = {
    {&sheet, 514, 148, 33, 15},
    {&sheet, 548, 148, 33, 15},
};
const Sprite SPRITE_DINO_RUN_CRASH[2] = {
    {&sheet, 866, 67, 25, 27},
    {&sheet, 0, 98, 25, 27},
};
const Sprite SPRITE_DINO_JUMP_CRASH = {&sheet, 26, 98, 25, 27};
const Sprite SPRITE_DINO_DUCK_CRASH[2] = {
    {&sheet, 582, 148, 33, 15},
    {&sheet, 616, 148, 33, 15},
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
    {&sheet, 286, 148, 23, 18},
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
    {&sheet, 663, 169, 176, 3},
    {&sheet, 0, 181, 176, 3},
    {&sheet, 177, 181, 176, 3},
    {&sheet, 354, 181, 176, 3},
    {&sheet, 531, 181, 176, 3},
};
const Sprite SPRITE_EARTH_FIND[6] = {
    {&sheet, 421, 169, 11, 11},
    {&sheet, 625, 169, 11, 4},
    {&sheet, 524, 169, 17, 7},
    {&sheet, 477, 169, 14, 8},
    {&sheet, 542, 169, 9, 7},
    {&sheet, 650, 148, 40, 14},
};
const Sprite SPRITE_EARTH_STONES[3] = {
    {&sheet, 637, 169, 12, 4},
    {&sheet, 708, 181, 9, 3},
    {&sheet, 650, 169, 12, 4},
};
const Sprite SPRITE_SUN = {&sheet, 94, 98, 22, 22};
const Sprite SPRITE_HALO[2] = {
    {&sheet, 521, 67, 30, 30},
    {&sheet, 212, 0, 42, 42},
};
const Sprite SPRITE_MOON[8] = {
    {&sheet, 310, 148, 18, 18},
    {&sheet, 329, 148, 18, 18},
    {&sheet, 348, 148, 18, 18},
    {&sheet, 367, 148, 18, 18},
    {&sheet, 386, 148, 18, 18},
    {&sheet, 405, 148, 18, 18},
    {&sheet, 424, 148, 18, 18},
    {&sheet, 443, 148, 18, 18},
};
const Sprite SPRITE_BRIGHT_STAR = {&sheet, 619, 169, 5, 5};
const Sprite SPRITE_CLOUD[5] = {
    {&sheet, 492, 169, 31, 8},
    {&sheet, 433, 169, 43, 10},
    {&sheet, 562, 169, 20, 6},
    {&sheet, 33, 148, 68, 20},
    {&sheet, 462, 148, 51, 16},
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
const Sprite SPRITE_CRASH_BURST = {&sheet, 691, 148, 13, 13};
const Sprite SPRITE_PARACHUTE[2] = {
    {&sheet, 434, 0, 29, 31},
    {&sheet, 464, 0, 29, 31},
};
const Sprite SPRITE_AIR_RING[5] = {
    {&sheet, 705, 148, 37, 13},
    {&sheet, 743, 148, 37, 13},
    {&sheet, 781, 148, 37, 13},
    {&sheet, 819, 148, 37, 13},
    {&sheet, 857, 148, 37, 13},
};
const Sprite SPRITE_LOGO = {&sheet, 102, 148, 111, 20};

static const Picture pictures[] = {
    {"dino_stand", SUBJECT_PLAYER, &SPRITE_DINO_STAND, 1},
    {"dino_blink", SUBJECT_PLAYER, &SPRITE_DINO_BLINK, 1},
    {"dino_run", SUBJECT_PLAYER, SPRITE_DINO_RUN, 2},
    {"dino_jump", SUBJECT_PLAYER, &SPRITE_DINO_JUMP, 1},
    {"dino_duck", SUBJECT_PLAYER, SPRITE_DINO_DUCK, 2},
    {"dino_run_crash", SUBJECT_PLAYER, SPRITE_DINO_RUN_CRASH, 2},
    {"dino_jump_crash", SUBJECT_PLAYER, &SPRITE_DINO_JUMP_CRASH, 1},
    {"dino_duck_crash", SUBJECT_PLAYER, SPRITE_DINO_DUCK_CRASH, 2},
    {"small_cactus", SUBJECT_HAZARD, SPRITE_SMALL_CACTUS, 3},
    {"large_cactus", SUBJECT_HAZARD, SPRITE_LARGE_CACTUS, 3},
    {"bird", SUBJECT_HAZARD, SPRITE_BIRD, 4},
    {"far_range", SUBJECT_SCENERY, &SPRITE_FAR_RANGE, 1},
    {"mesa", SUBJECT_SCENERY, SPRITE_MESA, 5},
    {"dunes", SUBJECT_SCENERY, &SPRITE_DUNES, 1},
    {"track", SUBJECT_SCENERY, &SPRITE_TRACK, 1},
    {"earth_seam", SUBJECT_SCENERY, SPRITE_EARTH_SEAM, 5},
    {"earth_find", SUBJECT_SCENERY, SPRITE_EARTH_FIND, 6},
    {"earth_stones", SUBJECT_SCENERY, SPRITE_EARTH_STONES, 3},
    {"sun", SUBJECT_LIGHT, &SPRITE_SUN, 1},
    {"halo", SUBJECT_SCENERY, SPRITE_HALO, 2},
    {"moon", SUBJECT_LIGHT, SPRITE_MOON, 8},
    {"bright_star", SUBJECT_LIGHT, &SPRITE_BRIGHT_STAR, 1},
    {"cloud", SUBJECT_SCENERY, SPRITE_CLOUD, 5},
    {"whirlwind", SUBJECT_SCENERY, SPRITE_WHIRLWIND, 4},
    {"dust", SUBJECT_SCENERY, SPRITE_DUST, 4},
    {"dizzy_star", SUBJECT_PLAYER, &SPRITE_DIZZY_STAR, 1},
    {"crash_burst", SUBJECT_PLAYER, &SPRITE_CRASH_BURST, 1},
    {"parachute", SUBJECT_PLAYER, SPRITE_PARACHUTE, 2},
    {"air_ring", SUBJECT_PLAYER, SPRITE_AIR_RING, 5},
    {"logo", SUBJECT_HAZARD, &SPRITE_LOGO, 1},
};
const Album RUNNER_ALBUM = {"runner", pictures, 30};
