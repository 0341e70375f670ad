/* The caves. Their far wall hides the sky, but for the gaps that the meteor shows through. */
#include "scenery.h"
#include "sprites/caves.h"

#include <math.h>

static const double COLUMN_PARALLAX = 0.04, ROOF_PARALLAX = 0.13;
enum { COLUMN_PERIOD = 980, WATERFALL_X = 590, SPLASHES_PER_S = 9 };
enum { HIGHEST_ROOF_Y = -42, WORMS_APART = 85, STRATUM = 34, GEODES_APART = 110 };

static const Prop COLUMNS[] = {
    {&SPRITE_CAVES_COLUMN[0], 130, HORIZON_Y},    {&SPRITE_CAVES_COLUMN[1], 330, HORIZON_Y},
    {&SPRITE_CAVES_COLUMN[1], 556, HORIZON_Y},    {&SPRITE_CAVES_COLUMN[0], 800, HORIZON_Y},
    {&SPRITE_CAVES_CRYSTALS[0], 30, HORIZON_Y},   {&SPRITE_CAVES_CRYSTALS[2], 156, HORIZON_Y},
    {&SPRITE_CAVES_MUSHROOMS[0], 235, HORIZON_Y}, {&SPRITE_CAVES_CRYSTALS[1], 348, HORIZON_Y},
    {&SPRITE_CAVES_SKELETON, 430, HORIZON_Y - 2}, {&SPRITE_CAVES_MUSHROOMS[1], 630, HORIZON_Y},
    {&SPRITE_CAVES_PAINTING, 710, HORIZON_Y - 2}, {&SPRITE_CAVES_CRYSTALS[1], 885, HORIZON_Y}};

static const Weather DRIPS = {SPECKS(SPRITE_CAVES_DRIP), .cell = 85, .fall = 75,
                              .top = HIGHEST_ROOF_Y, .bottom = HORIZON_Y};
static const Weather SPORES = {
    SPECKS(SPRITE_CAVES_SPORE), .cell = 46,      .fall = -3, .sway = 4, .top = 10,
    .bottom = HORIZON_Y,        .glimmers = true};

static void draw_waterfalls(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    int64_t frame = (int64_t)(scene->scroll.seconds * SPLASHES_PER_S);
    const Sprite *water = &SPRITE_CAVES_WATERFALL[frame % COUNT_OF(SPRITE_CAVES_WATERFALL)];
    const Prop falls[] = {{water, WATERFALL_X, HORIZON_Y - 3}};
    scenery_props(art, &(Layer){PROPS(falls), .period = COLUMN_PERIOD},
                  scene->scroll.travel * COLUMN_PARALLAX);
}

/* One of `sprites` in each cell of a row, somewhere along it. */
static void scatter(const Pen *art, const Sprite *sprites, int count, int apart, double moved,
                    int y) {
    Area view = scenery_view(art);
    for (int64_t cell = (int64_t)floor((view.x + moved) / apart);
         (double)(cell * apart) - moved < view.x + view.w; cell++) {
        uint64_t noise = scenery_noise(cell, apart);
        Sprite sprite = sprites[noise % (uint64_t)count];
        int along = (int)((noise >> 24) % (uint64_t)(apart - sprite.w));
        draw_sprite(art, sprite, (double)(cell * apart + along) - moved, y);
    }
}

/* The same strata as under the floor, mirrored, as high as the window goes. */
static void draw_rock_above(const Pen *art, int bottom, double moved) {
    Area view = pen_area(art);
    for (int layer = 1; layer < EARTH_LAYERS && bottom > view.y; layer++, bottom -= STRATUM) {
        bool last = layer == EARTH_LAYERS - 1;
        scenery_band(art, last ? view.y : bottom - STRATUM, bottom, ROLE_CAVES_EARTH_0 + layer);
        if (layer > 1) {
            Sprite seam = SPRITE_CAVES_SEAM[layer - 2];
            draw_strip(art, seam, moved, bottom - seam.h);
        }
        scatter(art, SPRITE_CAVES_FIND, COUNT_OF(SPRITE_CAVES_FIND), GEODES_APART + 9 * layer,
                moved, bottom - STRATUM + 8);
    }
}

/* It is higher where the window has room, and always shows at the top. */
static void draw_roof(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    double moved = scene->scroll.travel * ROOF_PARALLAX;
    int top = (int)fmax(pen_area(art).y * 0.8 - 9, HIGHEST_ROOF_Y);
    scatter(art, SPRITE_CAVES_GLOW_WORMS, COUNT_OF(SPRITE_CAVES_GLOW_WORMS), WORMS_APART, moved,
            top + 12);
    draw_strip(art, SPRITE_CAVES_ROOF, moved, top);
    draw_rock_above(art, top, moved);
}

static const Layer layers[] = {
    {0.017, .strip = &SPRITE_CAVES_WALL, .y = HORIZON_Y - 4},
    {0.035, .strip = &SPRITE_CAVES_LAKE, .y = HORIZON_Y + 1},
    {COLUMN_PARALLAX, .draw = draw_waterfalls},
    {COLUMN_PARALLAX, PROPS(COLUMNS), .period = COLUMN_PERIOD},
    {ROOF_PARALLAX, .weather = &DRIPS},
    {ROOF_PARALLAX, .draw = draw_roof},
    {0.16, .weather = &SPORES},
    {0.22, .strip = &SPRITE_CAVES_SHORE, .y = TRACK_Y},
};

const Landscape CAVES_LANDSCAPE = {
    .sky = ROLE_CAVES_SKY_0,
    LAYERS(layers),
    .floor = ROLE_CAVES_FLOOR,
    .shadow = ROLE_CAVES_SHADOW,
    .track = &SPRITE_CAVES_TRACK,
    .earth = ROLE_CAVES_EARTH_0,
    .seams = SPRITE_CAVES_SEAM,
    FINDS(SPRITE_CAVES_FIND),
    .veil = SPRITE_CAVES_WATERFALL,
    .entrance = SPRITE_CAVES_ENTRANCE,
    .exit = SPRITE_CAVES_EXIT,
};
