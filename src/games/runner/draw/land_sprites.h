/* The pictures of obstacles in each land. They change no rule. */
#pragma once

#include "../obstacle.h"

/* An animation, or several looks. */
typedef struct Frames {
    const Sprite *sprites;
    int count;
} Frames;

/* What comes in any width is drawn from three parts. */
enum { LEFT_CAP, TILE, RIGHT_CAP };

typedef struct LandSprites {
    Frames kinds[OBSTACLE_KIND_COUNT]; /* where the land has its own */
    const Sprite *crag, *hollow;       /* solid rock, and the dark behind a tunnel: three parts */
    const Sprite *shaft;               /* the depths of a pit: three parts */
    const Sprite *hanger, *hanger_end; /* what icicles hang from: three parts */
    const Sprite *spandrels;           /* the left and the right corner of an arch */
    const Sprite *post, *duck_sign, *hop_sign, *vent, *rubble;
    Frames drops; /* of a splash, from large to small */
    Role turf_shadow, crag_rim;
    bool dry; /* nothing fills its pits */
} LandSprites;

const LandSprites *land_sprites(Land land);

/* Those of the land, or else those of the kind's row. */
Frames obstacle_frames(ObstacleKind kind, Land land);
