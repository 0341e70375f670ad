#include "land_sprites.h"

#include "sprites/course.h"

// clang-format off
#define FRAMES(array) {(array), COUNT_OF(array)}
#define KIND(kind, land) [OBSTACLE_##kind] = FRAMES(SPRITE_##kind##_##land)
#define PARTS(land) \
    KIND(PIT, land), KIND(TUMBLEWEED, land), KIND(LEDGE, land), KIND(BRIDGE, land), \
    KIND(TUNNEL, land), KIND(ICICLE, land), KIND(SPIKES, land), KIND(ROOF, land), \
    KIND(BOULDER, land), KIND(GEYSER, land)
#define NATIVES(land) KIND(SMALL_CACTUS, land), KIND(LARGE_CACTUS, land), KIND(BIRD, land)
#define TRIM(land) \
    .crag = SPRITE_CRAG_##land, .hollow = SPRITE_HOLLOW_##land, .hanger = SPRITE_HANGER_##land, \
    .hanger_end = SPRITE_HANGER_END_##land, .shaft = SPRITE_SHAFT_##land, \
    .spandrels = SPRITE_SPANDREL_##land, \
    .post = &SPRITE_POST_##land, .duck_sign = &SPRITE_DUCK_SIGN_##land, \
    .hop_sign = &SPRITE_HOP_SIGN_##land, .vent = &SPRITE_VENT_##land, \
    .rubble = &SPRITE_RUBBLE_##land, .drops = FRAMES(SPRITE_DROP_##land), \
    .turf_shadow = ROLE_TURF_##land##_SHADE, .crag_rim = ROLE_CRAG_##land##_RIM

static const LandSprites LAND_SPRITES[LAND_COUNT] = {
    [LAND_DESERT]  = {{PARTS(DESERT)},                    TRIM(DESERT), .dry = true},
    [LAND_JUNGLE]  = {{PARTS(JUNGLE),  NATIVES(JUNGLE)},  TRIM(JUNGLE)},
    [LAND_ICE]     = {{PARTS(ICE),     NATIVES(ICE)},     TRIM(ICE),   .dry = true},
    [LAND_CAVES]   = {{PARTS(CAVES),   NATIVES(CAVES)},   TRIM(CAVES), .dry = true},
    [LAND_VOLCANO] = {{PARTS(VOLCANO), NATIVES(VOLCANO)}, TRIM(VOLCANO)},
};
// clang-format on

const LandSprites *land_sprites(Land land) {
    return &LAND_SPRITES[land];
}

Frames obstacle_frames(ObstacleKind kind, Land land) {
    Frames own = LAND_SPRITES[land].kinds[kind];
    const KindRow *row = &OBSTACLE_KINDS[kind];
    return own.count > 0 ? own : (Frames){row->pictures, row->picture_count};
}
