#include "outfit.h"

#include "sprites/outfits.h"
#include "sprites/runner.h"

enum { BLINK_EVERY_MS = 2800, BLINK_MS = 200 };

#define TITLE(id, title) {title, &SPRITE_##id##_STAND},
const Outfit OUTFITS[OUTFIT_COUNT] = {EACH_OUTFIT(TITLE)};

typedef struct Poses {
    const Sprite *blink, *jump, *jump_crash;
    const Sprite *run, *run_crash, *duck, *duck_crash; /* two steps each */
} Poses;

#define POSES_OF(id, title)                                                                      \
    {&SPRITE_##id##_BLINK,    &SPRITE_##id##_JUMP, &SPRITE_##id##_JUMP_CRASH, SPRITE_##id##_RUN, \
     SPRITE_##id##_RUN_CRASH, SPRITE_##id##_DUCK,  SPRITE_##id##_DUCK_CRASH},
static const Poses POSES[OUTFIT_COUNT] = {EACH_OUTFIT(POSES_OF)};

Sprite outfit_sprite(const Look *look, const Dino *dino, int step) {
    const Poses *poses = &POSES[look->outfit];
    if (look->waiting) {
        bool blinks = look->still_ms % BLINK_EVERY_MS >= BLINK_EVERY_MS - BLINK_MS;
        return blinks && !look->reduced_motion ? *poses->blink : *OUTFITS[look->outfit].picture;
    }
    bool crashed = dino->pose == POSE_CRASH;
    switch (dino_solid_pose(dino)) {
    case POSE_JUMP: return crashed ? *poses->jump_crash : *poses->jump;
    case POSE_DUCK: return crashed ? poses->duck_crash[step] : poses->duck[step];
    default: return crashed ? poses->run_crash[step] : poses->run[step];
    }
}

Area outfit_area(Sprite sprite, const Dino *dino, Area area) {
    const Shape *shape = dino_shape(dino_solid_pose(dino));
    double above = area.h * (sprite.h - shape->h) / shape->h;
    double beside = area.w * (sprite.w - shape->w) / shape->w;
    return (Area){area.x, area.y - above, area.w + beside, area.h + above};
}
