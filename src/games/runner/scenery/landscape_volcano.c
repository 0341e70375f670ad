/* The volcano, where the finale is run too. */
#include "meteor.h"
#include "scenery.h"
#include "sprites/volcano.h"

#include <math.h>

static const double PALL_PARALLAX = 0.02;
static const double DUST_DELAY_S = 1, DUST_SPEED = 220, DUST_FROM_X = -50;
enum { HIGHEST_PALL_Y = -70, PALL_TIERS = 5 };
enum { SPURTS_PER_S = 8, PLUME_FOOT = 12, BILLOWS_APART = 33 };

/* The peak comes from the first place to the second, which leaves the meteor's part of the sky
 * free whatever the speed. */
enum { PEAK_FIRST_X = 262, PEAK_LAST_X = 206 };

static const Prop CRAGS[] = {
    {&SPRITE_VOLCANO_BASALT[0], 20, HORIZON_Y - 2},  {&SPRITE_VOLCANO_TREES[0], 150, HORIZON_Y},
    {&SPRITE_VOLCANO_PLUME[1], 285, HORIZON_Y - 21}, {&SPRITE_VOLCANO_CONE, 282, HORIZON_Y - 2},
    {&SPRITE_VOLCANO_BASALT[1], 420, HORIZON_Y - 2}, {&SPRITE_VOLCANO_TREES[1], 480, HORIZON_Y},
    {&SPRITE_VOLCANO_BASALT[2], 620, HORIZON_Y - 2}, {&SPRITE_VOLCANO_TREES[1], 770, HORIZON_Y}};

static const Weather ASH = {
    SPECKS(SPRITE_VOLCANO_ASH), .cell = 44, .wind = -8, .fall = 13, .sway = 3, .top = -40,
    .bottom = HORIZON_Y};
static const Weather EMBERS = {
    SPECKS(SPRITE_VOLCANO_EMBER), .cell = 34,      .fall = -16, .sway = 4, .top = 20,
    .bottom = HORIZON_Y,          .glimmers = true};

static void draw_peak(const Pen *art, const Scene *scene, const Stretch *stretch) {
    double crossed = (double)stretch->ms / (double)scene->runner->tuning.land_time;
    if (scene->stage->look.reduced_motion) crossed = 1;
    double x = PEAK_FIRST_X + (PEAK_LAST_X - PEAK_FIRST_X) * fmin(crossed, 1.2);
    int crater_y = HORIZON_Y - 4 - SPRITE_VOLCANO_PEAK.h;

    Sprite plume = SPRITE_VOLCANO_PLUME[0];
    Sprite fountain = SPRITE_VOLCANO_FOUNTAIN[(int64_t)(scene->scroll.seconds * SPURTS_PER_S) %
                                              COUNT_OF(SPRITE_VOLCANO_FOUNTAIN)];
    draw_sprite(art, plume, x + PLUME_FOOT - plume.w, crater_y + 3 - plume.h);
    draw_sprite(art, fountain, x - fountain.w / 2.0, crater_y + 3 - fountain.h);
    draw_sprite(art, SPRITE_VOLCANO_PEAK, x - SPRITE_VOLCANO_PEAK.w / 2.0, crater_y);
}

/* The ash overhead is higher where the window has room. It lifts as the meteor comes down. */
static void draw_pall(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    Area view = pen_area(art);
    Meteor meteor = meteor_at(&scene->runner->tuning, scene->runner->world.pace.ms);
    double top = round(fmax(view.y * 0.75 - 22, HIGHEST_PALL_Y) - 12 * fmin(2 * meteor.fallen, 1));
    if (top > view.y) scenery_band(art, view.y, top, ROLE_SMOKE_HIGH);
    for (int tier = 0; tier < PALL_TIERS; tier++)
        draw_strip(art, SPRITE_VOLCANO_PALL,
                   scene->scroll.travel * PALL_PARALLAX + tier * SPRITE_VOLCANO_PALL.w * 0.37,
                   top - tier * (SPRITE_VOLCANO_PALL.h + 4 * tier));
}

/* After the impact a wave of dust overtakes the dino. The haven comes out as it settles. */
static void draw_dust(const Pen *art, const Scene *scene, const Stretch *stretch) {
    (void)stretch;
    Meteor meteor = meteor_at(&scene->runner->tuning, scene->runner->world.pace.ms);
    double seconds = meteor.since_impact - DUST_DELAY_S;
    if (seconds <= 0) return;
    bool still = scene->stage->look.reduced_motion;
    Area view = scenery_view(art);
    Pen pen = pen_clipped(art, (Area){view.x, 0, view.w, TRACK_Y});
    pen = pen_faded(&pen, still ? (int)(OPAQUE * seconds / 2) : OPAQUE);
    double drift = still ? 0 : seconds * DUST_SPEED / 5;
    for (int i = (int)floor((view.x - drift) / BILLOWS_APART) - 2;
         i * BILLOWS_APART + drift < view.x + view.w; i++) {
        uint64_t noise = scenery_noise(i, 0);
        Sprite billow = SPRITE_VOLCANO_DUST[noise % COUNT_OF(SPRITE_VOLCANO_DUST)];
        double x = i * BILLOWS_APART + drift;
        double risen = still ? 1 : fmin(seconds - fabs(x - DUST_FROM_X) / DUST_SPEED, 1);
        double height = (billow.h - (int)((noise >> 16) % 12)) * risen * (2 - risen);
        draw_sprite(&pen, billow, x, round(TRACK_Y - height));
    }
}

static const Layer layers[] = {
    {METEOR_PARALLAX, .draw = draw_peak},
    {PALL_PARALLAX, .draw = draw_pall},
    {0.025, .strip = &SPRITE_VOLCANO_RANGE, .y = HORIZON_Y - 2},
    {0.035, .strip = &SPRITE_VOLCANO_RIVER, .y = HORIZON_Y + 2},
    {0.04, PROPS(CRAGS), .period = 880},
    {0.12, .weather = &EMBERS},
    {0.18, .draw = draw_dust},
    {0.2, .strip = &SPRITE_VOLCANO_BANK, .y = TRACK_Y},
    {0.22, .weather = &ASH},
};

const Landscape VOLCANO_LANDSCAPE = {
    .sky = ROLE_VOLCANO_SKY_0,
    .roofed = true,
    LAYERS(layers),
    .floor = ROLE_VOLCANO_FLOOR,
    .shadow = ROLE_VOLCANO_SHADOW,
    .track = &SPRITE_VOLCANO_TRACK,
    .earth = ROLE_VOLCANO_EARTH_0,
    .seams = SPRITE_VOLCANO_SEAM,
    FINDS(SPRITE_VOLCANO_FIND),
    .veil = SPRITE_VOLCANO_VEIL,
};
