/* The fern jungle: showers and a rainbow by day, and fireflies by night. */
#include "scenery.h"
#include "sprites/jungle.h"

enum { CLIFF_PERIOD = 700, FALL_FRAMES_PER_S = 8, RAINBOW_OPACITY = 84 };
#define CLIFF_PARALLAX 0.04

static const Prop CLOUDS[] = {
    {&SPRITE_JUNGLE_CLOUD[0], 20, 16},   {&SPRITE_JUNGLE_CLOUD[1], 170, 24},
    {&SPRITE_JUNGLE_CLOUD[2], 290, 8},   {&SPRITE_JUNGLE_CLOUD[1], 450, 20},
    {&SPRITE_JUNGLE_CLOUD[2], 90, -20},  {&SPRITE_JUNGLE_CLOUD[0], 420, -34},
    {&SPRITE_JUNGLE_CLOUD[2], 240, -76}, {&SPRITE_JUNGLE_CLOUD[0], 50, -110}};

static const Prop CLIFFS[] = {{&SPRITE_JUNGLE_CLIFF[0], 60, HORIZON_Y},
                              {&SPRITE_JUNGLE_CLIFF[1], 290, HORIZON_Y},
                              {&SPRITE_JUNGLE_CLIFF[2], 480, HORIZON_Y}};

static const Prop GRAZERS[] = {{&SPRITE_JUNGLE_GRAZER[0], 130, HORIZON_Y},
                               {&SPRITE_JUNGLE_GRAZER[2], 196, HORIZON_Y - 7},
                               {&SPRITE_JUNGLE_GRAZER[1], 520, HORIZON_Y - 5}};

static const Prop TREES[] = {
    {&SPRITE_JUNGLE_TREE[0], 10, TRACK_Y},  {&SPRITE_JUNGLE_TREE[1], 44, TRACK_Y},
    {&SPRITE_JUNGLE_TREE[3], 150, TRACK_Y}, {&SPRITE_JUNGLE_TREE[4], 186, TRACK_Y},
    {&SPRITE_JUNGLE_TREE[2], 300, TRACK_Y}, {&SPRITE_JUNGLE_TREE[1], 420, TRACK_Y},
    {&SPRITE_JUNGLE_TREE[4], 520, TRACK_Y}, {&SPRITE_JUNGLE_TREE[2], 610, TRACK_Y},
    {&SPRITE_JUNGLE_TREE[0], 644, TRACK_Y}, {&SPRITE_JUNGLE_TREE[1], 590, TRACK_Y},
    {&SPRITE_JUNGLE_TREE[3], 800, TRACK_Y}, {&SPRITE_JUNGLE_TREE[0], 900, TRACK_Y}};

static const Prop GIANTS[] = {
    {&SPRITE_JUNGLE_GIANT[0], 0, TRACK_Y},     {&SPRITE_JUNGLE_HORSETAILS, 190, TRACK_Y},
    {&SPRITE_JUNGLE_GIANT[1], 380, TRACK_Y},   {&SPRITE_JUNGLE_GIANT[0], 470, TRACK_Y},
    {&SPRITE_JUNGLE_HORSETAILS, 720, TRACK_Y}, {&SPRITE_JUNGLE_HORSETAILS, 742, TRACK_Y},
    {&SPRITE_JUNGLE_GIANT[1], 930, TRACK_Y},   {&SPRITE_JUNGLE_GIANT[0], 780, TRACK_Y},
    {&SPRITE_JUNGLE_GIANT[1], 1240, TRACK_Y},  {&SPRITE_JUNGLE_HORSETAILS, 1180, TRACK_Y}};

static const Weather RAIN = {SPECKS(SPRITE_JUNGLE_RAIN), .cell = 40, .wind = -20, .fall = 130,
                             .hours = HOURS_DAY};
static const Weather FIREFLIES = {SPECKS(SPRITE_JUNGLE_FIREFLY),
                                  .cell = 30,
                                  .sway = 5,
                                  .top = 14,
                                  .bottom = GROUND_Y,
                                  .glimmers = true,
                                  .hours = HOURS_NIGHT};

static void draw_rainbow(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    Pen faint = pen_faded(art, RAINBOW_OPACITY * (DARKNESS_DUSK - scene->darkness) / DARKNESS_DUSK);
    draw_sprite(&faint, SPRITE_JUNGLE_RAINBOW, 30, HORIZON_Y - 4 - SPRITE_JUNGLE_RAINBOW.h);
}

static void draw_waterfalls(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    int64_t frame = (int64_t)(scene->scroll.seconds * FALL_FRAMES_PER_S);
    const Sprite *water = &SPRITE_JUNGLE_WATERFALL[frame % COUNT_OF(SPRITE_JUNGLE_WATERFALL)];
    const Prop falls[] = {{water, CLIFFS[0].x + 42, HORIZON_Y},
                          {water, CLIFFS[2].x + 20, HORIZON_Y + 8}};
    scenery_props(art, &(Layer){PROPS(falls), .period = CLIFF_PERIOD},
                  scene->scroll.travel * CLIFF_PARALLAX);
}

static const Layer layers[] = {
    {0, .draw = draw_rainbow},
    {0.015, PROPS(CLOUDS), .period = 560},
    {0.02, .strip = &SPRITE_JUNGLE_PEAKS, .y = HORIZON_Y - 6},
    {CLIFF_PARALLAX, PROPS(CLIFFS), .period = CLIFF_PERIOD},
    {CLIFF_PARALLAX, .draw = draw_waterfalls},
    {0.09, PROPS(GRAZERS), .period = 760},
    {0.12, .strip = &SPRITE_JUNGLE_WOODS, .y = TRACK_Y},
    {0.24, PROPS(TREES), .period = 1000},
    {0.42, PROPS(GIANTS), .period = 1330},
    {0.55, .strip = &SPRITE_JUNGLE_UNDERGROWTH, .y = TRACK_Y},
    {0.2, .weather = &RAIN},
    {0.2, .weather = &FIREFLIES},
};

const Landscape JUNGLE_LANDSCAPE = {
    .sky = ROLE_JUNGLE_SKY_0,
    LAYERS(layers),
    .floor = ROLE_JUNGLE_FLOOR,
    .shadow = ROLE_JUNGLE_SHADOW,
    .track = &SPRITE_JUNGLE_TRACK,
    .earth = ROLE_JUNGLE_EARTH_0,
    .seams = SPRITE_JUNGLE_EARTH_SEAM,
    FINDS(SPRITE_JUNGLE_EARTH_FIND),
    .veil = SPRITE_JUNGLE_VEIL,
};
