/* How a land looks: a row of a table, which scenery.c draws. Each row has a file of its own.
 * Lengths are art pixels from the field's top left corner. */
#pragma once

#include "../runner.h"

enum { HORIZON_Y = 75, TRACK_Y = 78, GROUND_Y = 85, EARTH_Y = 99 };
enum { SKY_BANDS = 9, EARTH_LAYERS = 6, VEIL_FRAMES = 4 };

/* The time of day. It follows from the run alone, so a replay sees the same sunsets. */
typedef struct Sky {
    int darkness;     /* from DARKNESS_DAY to DARKNESS_NIGHT */
    double nightfall; /* the same from 0 to 1, without the steps */
    int64_t night;    /* the one that is falling, or the next; the first is 0 */
} Sky;

/* How far things have moved. */
typedef struct Scroll {
    double track, track_length; /* the rules' ground: its offset, and the length of one copy */
    double travel;              /* for all that is only decoration; 0 holds it still */
    double seconds;             /* for all that moves by itself; 0 holds it still */
} Scroll;

/* One land, as it lies in a frame. */
typedef struct Stretch {
    const struct Landscape *landscape;
    double left, right; /* the ends of its ground, which may be far outside the window */
    double presence;    /* how much of the backdrop is this land's, from 0 to 1 */
    int64_t ms;         /* since the dino entered it; less than 0 while it lies ahead */
} Stretch;

/* All that a frame's scenery follows from. */
typedef struct Scene {
    const Runner *runner;
    const Stage *stage;
    Scroll scroll;
    Sky sky;
    int darkness;         /* of the palette: the sky's, or more in a dark land */
    Stretch stretches[2]; /* either side of the nearest border, left to right */
    int stretch_count;
} Scene;

/* A picture that stands with its lower left corner at (x, y). */
typedef struct Prop {
    const Sprite *sprite;
    int x, y;
} Prop;

typedef enum Hours { HOURS_ALL, HOURS_DAY, HOURS_NIGHT } Hours;

/* Specks in the air: one in each cell of a grid that drifts. Reduced motion has none. */
typedef struct Weather {
    const Sprite *specks; /* each is one of these */
    int speck_count;
    int cell;          /* the side of a cell: the larger, the fewer */
    double wind, fall; /* pixels a second, rightward and downward */
    double sway;       /* how far a speck wanders from its path */
    int top, bottom;   /* the rows that it keeps to; with both 0, all above the ground */
    bool glimmers;     /* each speck slowly fades and returns */
    Hours hours;
} Weather;

/* The meteor is nearer than the clouds, and farther than all that stands on the ground. */
#define METEOR_PARALLAX 0.016

/* One of: a strip, props, weather or a function. It moves at `parallax` times the ground's speed.
 * Below 1 it is behind the ground; from 1 on it is before the ground, but behind the action. */
typedef struct Layer {
    double parallax;

    const Sprite *strip; /* repeats without a seam */
    int y;               /* the strip's lower edge */

    const Prop *props;
    int prop_count;
    double period; /* after which the props come round again */

    const Weather *weather;

    /* For what is peculiar to a land. The pen is already faded as the land comes and goes. */
    void (*draw)(const Pen *art, const Scene *scene, const Stretch *stretch);
} Layer;

#define PROPS(array) .props = (array), .prop_count = COUNT_OF(array)
#define SPECKS(array) .specks = (array), .speck_count = COUNT_OF(array)
#define LAYERS(array) .layers = (array), .layer_count = COUNT_OF(array)
#define FINDS(array) .finds = (array), .find_count = COUNT_OF(array)

typedef struct Landscape {
    Role sky;     /* the first of SKY_BANDS roles, from the horizon upward */
    bool roofed;  /* no sun, moon or stars */
    int darkness; /* it is never lighter than this here */

    const Layer *layers; /* from far to near */
    int layer_count;

    Role floor, shadow;  /* the plain ground below the horizon, and a shadow on it */
    const Sprite *track; /* lies on the floor, with its lower edge at EARTH_Y */
    Role earth;          /* the first of EARTH_LAYERS roles, from the top down */
    const Sprite *seams; /* the uneven top of each layer of earth but the first */
    const Sprite *finds; /* what is buried there */
    int find_count;

    /* VEIL_FRAMES pictures of what hides the line at which a wide window cuts obstacles off. */
    const Sprite *veil;

    /* A land under the ground has a mouth at each end: an arch, and a cliff that repeats above. */
    const Sprite *entrance, *exit;
} Landscape;

extern const Landscape DESERT_LANDSCAPE, JUNGLE_LANDSCAPE, ICE_LANDSCAPE;
extern const Landscape CAVES_LANDSCAPE, VOLCANO_LANDSCAPE, HAVEN_LANDSCAPE;

const Landscape *landscape_of(Land land);

/* The same, but the haven has one of its own. */
const Landscape *landscape_at(Place place);
