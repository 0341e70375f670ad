#include "dress.h"

#include "sprites/things.h"

// clang-format off
#define FRAMES(array) {(array), COUNT_OF(array)}
#define WEARS(kind, land) [OBSTACLE_##kind] = FRAMES(SPRITE_##kind##_##land)
#define PARTS(land) \
    WEARS(PIT, land), WEARS(TUMBLEWEED, land), WEARS(LEDGE, land), WEARS(BRIDGE, land), \
    WEARS(TUNNEL, land), WEARS(ICICLE, land), WEARS(SPIKES, land), WEARS(ROOF, land), \
    WEARS(BOULDER, land), WEARS(GEYSER, land)
#define NATIVES(land) WEARS(SMALL_CACTUS, land), WEARS(LARGE_CACTUS, land), WEARS(BIRD, land)
#define TRIM(land) \
    .crag = SPRITE_CRAG_##land, .hollow = SPRITE_HOLLOW_##land, .hanger = SPRITE_HANGER_##land, \
    .post = &SPRITE_POST_##land, .duck_sign = &SPRITE_DUCK_SIGN_##land, \
    .hop_sign = &SPRITE_HOP_SIGN_##land, .vent = &SPRITE_VENT_##land, \
    .rubble = &SPRITE_RUBBLE_##land, .drops = FRAMES(SPRITE_DROP_##land), \
    .turf_shadow = ROLE_TURF_##land##_SHADE

static const Dress DRESSES[LAND_COUNT] = {
    [LAND_DESERT]  = {{PARTS(DESERT)},                    TRIM(DESERT)},
    [LAND_JUNGLE]  = {{PARTS(JUNGLE),  NATIVES(JUNGLE)},  TRIM(JUNGLE)},
    [LAND_ICE]     = {{PARTS(ICE),     NATIVES(ICE)},     TRIM(ICE),   .dry = true},
    [LAND_CAVES]   = {{PARTS(CAVES),   NATIVES(CAVES)},   TRIM(CAVES), .dry = true},
    [LAND_VOLCANO] = {{PARTS(VOLCANO), NATIVES(VOLCANO)}, TRIM(VOLCANO)},
};
// clang-format on

const Dress *dress_of(Land land) {
    return &DRESSES[land];
}

Frames dress_frames(ObstacleKind kind, Land land) {
    Frames own = DRESSES[land].kinds[kind];
    const KindRow *row = &OBSTACLE_KINDS[kind];
    return own.count > 0 ? own : (Frames){row->pictures, row->picture_count};
}
