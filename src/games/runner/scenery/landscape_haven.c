/* The haven: a green valley, where the dino's family cheers it in. */
#include "scenery.h"
#include "sprites/haven.h"
#include "sprites/runner.h"

#include <math.h>

/* The family passes at its own speed, so that there is time to see it at any pace. */
static const double PARADE_SPEED = 72, HOPS_PER_S = 1.8, HEARTS_PER_S = 0.6;

/* Where the banner is as the dino arrives, and where it stays under reduced motion. */
enum { BANNER_X = 245, STILL_BANNER_X = 62 };
enum { BANNER_TEXT_Y = 11, HEART_RISE = 14, RAINBOW_MS = 3000 };

typedef struct Relative {
    const Sprite *frames;
    int frame_count;
    int x,
        hop; /* how far beyond the banner's first pole it stands, and how high it jumps for joy */
} Relative;

#define POSES(array) (array), COUNT_OF(array)

static const Relative FAMILY[] = {
    {&SPRITE_HAVEN_CHILD[1], 1, 14, 7},    {POSES(SPRITE_HAVEN_BROTHER), 44, 4},
    {&SPRITE_HAVEN_CHILD[0], 1, 86, 8},    {POSES(SPRITE_HAVEN_NEST), 124, 0},
    {POSES(SPRITE_HAVEN_MOTHER), 156, 0},  {POSES(SPRITE_HAVEN_SISTER), 226, 6},
    {POSES(SPRITE_HAVEN_NEST), 270, 0},    {&SPRITE_HAVEN_CHILD[2], 1, 304, 6},
    {POSES(SPRITE_HAVEN_FATHER), 327, 0},  {&SPRITE_HAVEN_CHILD[1], 1, 402, 8},
    {&SPRITE_HAVEN_CHILD[0], 1, 422, 6},   {POSES(SPRITE_HAVEN_NEST), 453, 0},
    {POSES(SPRITE_HAVEN_BROTHER), 498, 6}, {POSES(SPRITE_HAVEN_SISTER), 530, 4},
    {POSES(SPRITE_HAVEN_NEST), 580, 0},    {&SPRITE_HAVEN_CHILD[2], 1, 618, 7}};

static const Prop CLOUDS[] = {{&SPRITE_CLOUD[0], 20, 22},   {&SPRITE_CLOUD[1], 190, 18},
                              {&SPRITE_CLOUD[3], 90, -12},  {&SPRITE_CLOUD[2], 300, 28},
                              {&SPRITE_CLOUD[4], 270, -24}, {&SPRITE_CLOUD[3], 180, -80}};

static const Prop TREES[] = {
    {&SPRITE_HAVEN_TREE[0], 10, HORIZON_Y},  {&SPRITE_HAVEN_TREE[2], 46, HORIZON_Y},
    {&SPRITE_HAVEN_TREE[1], 140, HORIZON_Y}, {&SPRITE_HAVEN_TREE[2], 236, HORIZON_Y},
    {&SPRITE_HAVEN_TREE[0], 310, HORIZON_Y}, {&SPRITE_HAVEN_TREE[1], 342, HORIZON_Y}};

static const Weather PETALS = {
    SPECKS(SPRITE_HAVEN_PETAL), .cell = 30, .wind = -6, .fall = 14, .sway = 4, .top = -40,
    .bottom = TRACK_Y};

/* It comes out by day, once the dust has settled. */
static void draw_rainbow(const Pen *art, const Scene *scene, const Stretch *stretch) {
    double strength = fmin((double)stretch->ms / RAINBOW_MS, 1 - scene->sky.nightfall);
    Pen pen = pen_faded(art, (int)(OPAQUE * strength));
    draw_sprite(&pen, SPRITE_HAVEN_RAINBOW, 105, HORIZON_Y - 6 - SPRITE_HAVEN_RAINBOW.h);
}

static void draw_relative(const Pen *art, const Relative *relative, double seconds) {
    /* Each has a beat of its own, but all stand on the ground while time stands still. */
    double beat = seconds * HOPS_PER_S * (1 + relative->x % 7 * 0.03);
    Sprite sprite = relative->frames[(int64_t)(2 * beat) % relative->frame_count];
    double hop = fmod(beat, 1), top = TRACK_Y + 1 - sprite.h;
    draw_rect(art, (Area){relative->x + 2, TRACK_Y - 1, sprite.w - 4, 2}, ROLE_HAVEN_SHADOW);
    draw_sprite(art, sprite, relative->x, top - round(4 * hop * (1 - hop) * relative->hop));
    if (relative->hop > 0) return;

    double risen = fmod(seconds * HEARTS_PER_S + relative->x % 5 * 0.1 + 0.2, 1);
    Pen heart = pen_faded(art, (int)(OPAQUE * 4 * fmin(risen, 1 - risen)));
    draw_sprite(&heart, SPRITE_HAVEN_HEART, relative->x + 10, round(top - 5 - risen * HEART_RISE));
}

static void draw_welcome(const Pen *art, const Scene *scene, const Stretch *stretch) {
    bool still = scene->stage->look.reduced_motion;
    double x = still ? STILL_BANNER_X : BANNER_X - PARADE_SPEED * (double)stretch->ms / THOUSAND;
    Pen pen = pen_at(art, x, 0, 1);
    /* What cannot come in from the side appears once the last obstacle has gone. */
    if (still) pen = pen_faded(&pen, (int)(clamp(stretch->ms, 0, THOUSAND) * OPAQUE / THOUSAND));
    /* Lettering keeps its shape only on whole pixels of the window. */
    pen.x = round(pen.x);
    int top = TRACK_Y + 1 - SPRITE_HAVEN_BANNER.h;
    draw_sprite(&pen, SPRITE_HAVEN_BANNER, 0, top);
    draw_text(&pen, SPRITE_HAVEN_BANNER.w / 2.0, top + BANNER_TEXT_Y,
              (TextStyle){.role = ROLE_BANNER_TEXT, .align = ALIGN_CENTRE}, "WELCOME HOME!");
    for (int i = 0; i < COUNT_OF(FAMILY); i++)
        draw_relative(&pen, &FAMILY[i], scene->scroll.seconds);
}

static const Layer layers[] = {
    {0.005, .draw = draw_rainbow},
    {0.015, PROPS(CLOUDS), .period = 420},
    {0.02, .strip = &SPRITE_HAVEN_PEAKS, .y = HORIZON_Y - 2},
    {0.04, .strip = &SPRITE_HAVEN_HILLS, .y = HORIZON_Y},
    {0.08, PROPS(TREES), .period = 440},
    {0.12, .strip = &SPRITE_HAVEN_HEDGE, .y = HORIZON_Y + 1},
    {0.14, .weather = &PETALS},
    {1, .draw = draw_welcome},
};

const Landscape HAVEN_LANDSCAPE = {
    .sky = ROLE_HAVEN_SKY_0,
    LAYERS(layers),
    .floor = ROLE_HAVEN_FLOOR,
    .shadow = ROLE_HAVEN_SHADOW,
    .track = &SPRITE_HAVEN_TRACK,
    .earth = ROLE_HAVEN_EARTH_0,
    .seams = SPRITE_HAVEN_SEAM,
    FINDS(SPRITE_HAVEN_FIND),
    .veil = SPRITE_HAVEN_VEIL,
};
