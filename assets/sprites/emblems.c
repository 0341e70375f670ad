/* Written by assets/source. Do not edit. */
// clang-format off
#include "emblems.h"

EMBED(png, "sprites/emblems.png");

static const Swatch swatches[] = {
    {0x19606e, ROLE_EMBLEM_COURT},
    {0x6a3a8c, ROLE_EMBLEM_DUSK},
    {0xffc847, ROLE_EMBLEM_GOLD},
    {0x60c850, ROLE_EMBLEM_GREEN},
    {0x261428, ROLE_EMBLEM_LINE},
    {0xb8c8e8, ROLE_EMBLEM_MIST},
    {0x2f7a45, ROLE_EMBLEM_MOSS},
    {0xfb8f3c, ROLE_EMBLEM_ORANGE},
    {0xf2453d, ROLE_EMBLEM_RED},
    {0xfddf9f, ROLE_EMBLEM_SAND},
    {0x76bdf0, ROLE_EMBLEM_SKY},
    {0x9c6864, ROLE_EMBLEM_STONE},
    {0x35c4b4, ROLE_EMBLEM_TEAL},
    {0x2f78bc, ROLE_EMBLEM_WATER},
    {0xfffbe4, ROLE_EMBLEM_WHITE},
    {0x872539, ROLE_EMBLEM_WINE},
};
_Static_assert(COUNT_OF(swatches) <= SWATCHES_MAX, "split the sheet");
static const Sheet sheet = {{png_start, png_end}, swatches, COUNT_OF(swatches), &EMBLEMS_ALBUM};

const Sprite SPRITE_EMBLEM_JOURNEY = {&sheet, 0, 0, 18, 18};
const Sprite SPRITE_EMBLEM_DAILY = {&sheet, 19, 0, 18, 18};
const Sprite SPRITE_EMBLEM_ENDLESS = {&sheet, 38, 0, 18, 18};
const Sprite SPRITE_EMBLEM_CLASSIC = {&sheet, 57, 0, 18, 18};
const Sprite SPRITE_EMBLEM_DRAGON = {&sheet, 76, 0, 18, 18};
const Sprite SPRITE_EMBLEM_PONG = {&sheet, 95, 0, 18, 18};
const Sprite SPRITE_EMBLEM_BOUNCE = {&sheet, 114, 0, 18, 18};
const Sprite SPRITE_EMBLEM_PARTY = {&sheet, 133, 0, 18, 18};
const Sprite SPRITE_EMBLEM_CHALLENGE = {&sheet, 152, 0, 18, 18};
const Sprite SPRITE_EMBLEM_SAVED = {&sheet, 171, 0, 18, 18};
const Sprite SPRITE_EMBLEM_MORE = {&sheet, 190, 0, 18, 18};

static const Picture pictures[] = {
    {"emblem_journey", SUBJECT_SCENERY, &SPRITE_EMBLEM_JOURNEY, 1},
    {"emblem_daily", SUBJECT_SCENERY, &SPRITE_EMBLEM_DAILY, 1},
    {"emblem_endless", SUBJECT_SCENERY, &SPRITE_EMBLEM_ENDLESS, 1},
    {"emblem_classic", SUBJECT_SCENERY, &SPRITE_EMBLEM_CLASSIC, 1},
    {"emblem_dragon", SUBJECT_SCENERY, &SPRITE_EMBLEM_DRAGON, 1},
    {"emblem_pong", SUBJECT_SCENERY, &SPRITE_EMBLEM_PONG, 1},
    {"emblem_bounce", SUBJECT_SCENERY, &SPRITE_EMBLEM_BOUNCE, 1},
    {"emblem_party", SUBJECT_SCENERY, &SPRITE_EMBLEM_PARTY, 1},
    {"emblem_challenge", SUBJECT_SCENERY, &SPRITE_EMBLEM_CHALLENGE, 1},
    {"emblem_saved", SUBJECT_SCENERY, &SPRITE_EMBLEM_SAVED, 1},
    {"emblem_more", SUBJECT_SCENERY, &SPRITE_EMBLEM_MORE, 1},
};
const Album EMBLEMS_ALBUM = {"emblems", pictures, 11};
