/* The volcanic land behind the action. It covers the whole window, in art pixels from the field's
 * top left corner. */
#include "dragon.h"

#include "sprites/dragon.h"

#include <math.h>

enum { HORIZON_Y = 214, LAND_BOTTOM_Y = 240, EMBER_COUNT = 22, PLUME_POSE_MS = 170 };

/* Rows of detail above and below the field, for tall windows. They thin out with distance. */
enum { OUTER_ROWS = 6 };

/* The share of the nearest layer's speed at which each layer moves. */
static const double CLOUD_SHARE = 0.08, RIDGE_SHARE = 0.06, VOLCANO_SHARE = 0.14, SMOKE_SHARE = 0.3,
                    CRAG_SHARE = 0.4, LAVA_SHARE = 0.65;

static void fill_between(const Pen *pen, double top, double bottom, Role role) {
    Area all = pen_area(pen);
    draw_rect(pen, (Area){all.x, top, all.w, bottom - top}, role);
}

/* Bands that brighten downward. Two thin lines lead into each, and cost less than dithering. */
static void draw_sky(const Pen *pen) {
    static const int tops[] = {0, 50, 78, 104, 128, 150, 170, HORIZON_Y};
    fill_between(pen, pen_area(pen).y, 0, ROLE_DRAGON_SKY_0);
    for (int i = 0; i + 1 < COUNT_OF(tops); i++) {
        Role role = (Role)(ROLE_DRAGON_SKY_1 + i);
        fill_between(pen, tops[i], tops[i + 1], role);
        if (i == 0) continue;
        fill_between(pen, tops[i] - 7, tops[i] - 6, role);
        fill_between(pen, tops[i] - 3, tops[i] - 1, role);
    }
}

static void draw_strip_above(const Pen *pen, Sprite strip, double scroll, double bottom) {
    draw_strip(pen, strip, scroll, bottom - strip.h);
}

static void draw_smoke(const Pen *pen, double scroll) {
    draw_strip(pen, SPRITE_DRAGON_SMOKE, scroll, 0);
    for (int row = 0; row < OUTER_ROWS; row++)
        draw_strip_above(pen, SPRITE_DRAGON_HIGH_SMOKE, scroll + row * 131, -row * (22 + row * 4));
}

static void draw_volcanoes(const Pen *pen, double scroll, int64_t ms) {
    /* The craters of the two tall ones, within their strip. */
    static const struct { int x, y; } craters[] = {{110, 0}, {420, 18}};
    Sprite strip = SPRITE_DRAGON_VOLCANOES;
    double top = HORIZON_Y - 6 - strip.h;
    Area all = pen_area(pen);
    int first = (int)floor((all.x + scroll) / strip.w);
    int last = (int)floor((all.x + all.w + scroll) / strip.w);
    for (int copy = first; copy <= last; copy++) {
        for (int i = 0; i < COUNT_OF(craters); i++) {
            int64_t pose = (ms / PLUME_POSE_MS + i * 3) % COUNT_OF(SPRITE_DRAGON_PLUME);
            Sprite plume = SPRITE_DRAGON_PLUME[pose];
            double x = (double)copy * strip.w - scroll;
            draw_sprite(pen, plume, x + craters[i].x + 20 - plume.w,
                        top + craters[i].y + 4 - plume.h);
        }
        draw_sprite(pen, strip, (double)copy * strip.w - scroll, top);
    }
}

/* Each ember has its own place and speed, and rises again and again. */
static void draw_embers(const Pen *pen, double scroll, int64_t ms) {
    Area all = pen_area(pen);
    Rng rng = rng_new(0, 0);
    for (int i = 0; i < EMBER_COUNT; i++) {
        int64_t life_ms = rng_between(&rng, 4000, 9000);
        double age = (double)((ms + rng_between(&rng, 0, life_ms)) % life_ms) / (double)life_ms;
        double blown = (double)rng_between(&rng, 0, 4000) + scroll * (0.6 + 0.03 * i);
        double x = all.x + all.w - fmod(blown + 4 * sin(age * 14 + i) + 4, all.w);
        Role role = age < 0.5 ? ROLE_DRAGON_LAVA_LIGHT : ROLE_DRAGON_SUN;
        draw_rect(pen, (Area){x, HORIZON_Y + 8 - age * 170, 1, 1}, role);
    }
}

static void draw_foreground(const Pen *pen, double scroll) {
    Area all = pen_area(pen);
    fill_between(pen, LAND_BOTTOM_Y - 8, all.y + all.h, ROLE_DRAGON_ROCK);
    draw_strip(pen, SPRITE_DRAGON_LAVA, scroll * LAVA_SHARE, HORIZON_Y + 4);
    draw_strip_above(pen, SPRITE_DRAGON_ROCKS, scroll, LAND_BOTTOM_Y);
    for (int row = 0; row < OUTER_ROWS; row++)
        draw_strip(pen, SPRITE_DRAGON_VEINS, scroll + row * 117,
                   LAND_BOTTOM_Y + row * (26 + row * 4));
}

void dragon_draw_backdrop(const Dragon *dragon, const Stage *stage) {
    const Pen *pen = &stage->art;
    int64_t ms = stage->look.reduced_motion ? 0 : dragon->ms;
    double scroll = stage_length(stage, dragon->tuning.scroll_speed) * (double)ms;
    draw_sky(pen);
    draw_sprite(pen, SPRITE_DRAGON_SUN, 236, 116);
    draw_strip(pen, SPRITE_DRAGON_CLOUDS, scroll * CLOUD_SHARE, 94);
    draw_smoke(pen, scroll * SMOKE_SHARE);
    draw_strip_above(pen, SPRITE_DRAGON_RIDGE, scroll * RIDGE_SHARE, HORIZON_Y - 6);
    draw_volcanoes(pen, scroll * VOLCANO_SHARE, ms);
    fill_between(pen, HORIZON_Y - 6, HORIZON_Y, ROLE_DRAGON_PEAK);
    draw_strip_above(pen, SPRITE_DRAGON_CRAGS, scroll * CRAG_SHARE, HORIZON_Y + 4);
    draw_foreground(pen, scroll);
    if (!stage->look.reduced_motion) draw_embers(pen, scroll, ms);
}
