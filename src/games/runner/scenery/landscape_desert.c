#include "landscape.h"
#include "sprites/runner.h"

static const Prop CLOUDS[] = {
    {&SPRITE_CLOUD[0], 44, 30},   {&SPRITE_CLOUD[2], 168, 38},  {&SPRITE_CLOUD[1], 262, 40},
    {&SPRITE_CLOUD[2], 372, 22},  {&SPRITE_CLOUD[0], 470, 33},  {&SPRITE_CLOUD[3], 8, -4},
    {&SPRITE_CLOUD[4], 330, -8},  {&SPRITE_CLOUD[1], 150, -46}, {&SPRITE_CLOUD[3], 215, -78},
    {&SPRITE_CLOUD[4], 40, -112}, {&SPRITE_CLOUD[3], 420, -60}, {&SPRITE_CLOUD[0], 180, -140}};

static const Prop MESAS[] = {{&SPRITE_MESA[0], 52, HORIZON_Y},  {&SPRITE_MESA[4], 140, HORIZON_Y},
                             {&SPRITE_MESA[2], 246, HORIZON_Y}, {&SPRITE_MESA[3], 352, HORIZON_Y},
                             {&SPRITE_MESA[1], 486, HORIZON_Y}, {&SPRITE_MESA[3], 610, HORIZON_Y}};

static const Layer layers[] = {
    {0.015, PROPS(CLOUDS), .period = 560},
    {0.025, .strip = &SPRITE_FAR_RANGE, .y = HORIZON_Y},
    {0.06, PROPS(MESAS), .period = 720},
    {0.2, .strip = &SPRITE_DUNES, .y = HORIZON_Y + 1},
};

const Landscape DESERT_LANDSCAPE = {
    .sky = ROLE_SKY_0,
    LAYERS(layers),
    .floor = ROLE_SAND,
    .shadow = ROLE_SAND_SHADOW,
    .track = &SPRITE_TRACK,
    .earth = ROLE_EARTH_0,
    .seams = SPRITE_EARTH_SEAM,
    FINDS(SPRITE_EARTH_FIND),
    .veil = SPRITE_WHIRLWIND,
};
