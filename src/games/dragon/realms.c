#include "realms.h"

#include "dino/rng.h"
#include "sprites/citadel.h"
#include "sprites/coast.h"
#include "sprites/dragon.h"
#include "sprites/glacier.h"

#include <math.h>

enum { HORIZON_Y = 214, LAND_BOTTOM_Y = 240, POSE_MS = 170 };

/* Rows of detail above and below the field, for tall windows. They thin out with distance. */
enum { OUTER_ROWS = 6 };

/* What every realm is made of */

static void fill_between(const Pen *pen, double top, double bottom, Role role) {
    Area all = pen_area(pen);
    draw_rect(pen, (Area){all.x, top, all.w, bottom - top}, role);
}

/* Eight bands that brighten downward. Two thin lines before each soften the step, cheaply. */
static void draw_sky(const Pen *pen, Role highest) {
    static const int tops[] = {0, 50, 78, 104, 128, 150, 170, HORIZON_Y};
    fill_between(pen, pen_area(pen).y, 0, highest);
    for (int i = 0; i + 1 < COUNT_OF(tops); i++) {
        Role role = (Role)(highest + 1 + i);
        fill_between(pen, tops[i], tops[i + 1], role);
        if (i == 0) continue;
        fill_between(pen, tops[i] - 7, tops[i] - 6, role);
        fill_between(pen, tops[i] - 3, tops[i] - 1, role);
    }
}

static void draw_stars(const Pen *pen, Sprite stars) {
    for (int row = 0; row < OUTER_ROWS; row++)
        draw_strip(pen, stars, row * 131, -row * stars.h);
}

/* A strip that stands on `bottom`, and moves at a share of the nearest layer's speed. */
static void draw_layer(const Scene *scene, Sprite strip, double share, double bottom) {
    draw_strip(&scene->pen, strip, scene->scroll * share, bottom - strip.h);
}

/* Where the first copy of a strip that is in view begins. */
static double first_copy_x(const Scene *scene, Sprite strip, double share) {
    double scroll = scene->scroll * share;
    return floor((pen_area(&scene->pen).x + scroll) / strip.w) * strip.w - scroll;
}

static int copies_in_view(const Scene *scene, Sprite strip) {
    return (int)(pen_area(&scene->pen).w / strip.w) + 2;
}

static void draw_ground(const Scene *scene, Role role, Sprite detail) {
    Area all = pen_area(&scene->pen);
    fill_between(&scene->pen, LAND_BOTTOM_Y - 8, all.y + all.h, role);
    for (int row = 0; row < OUTER_ROWS; row++)
        draw_strip(&scene->pen, detail, scene->scroll + row * 117,
                   LAND_BOTTOM_Y + row * (26 + row * 4));
}

typedef struct Specks {
    int count;
    double from_y, to_y;
    Role young, old;
} Specks;

/* Each speck has its own place and speed, and makes its way again and again. */
static void draw_specks(const Scene *scene, Specks specks) {
    Area all = pen_area(&scene->pen);
    Rng rng = rng_new(0, 0);
    for (int i = 0; scene->has_weather && i < specks.count; i++) {
        int64_t life_ms = rng_between(&rng, 4000, 9000);
        double age =
            (double)((scene->ms + rng_between(&rng, 0, life_ms)) % life_ms) / (double)life_ms;
        double blown = (double)rng_between(&rng, 0, 4000) + scene->scroll * (0.6 + 0.03 * i);
        double x = all.x + all.w - fmod(blown + 4 * sin(age * 14 + i) + 4, all.w);
        draw_rect(&scene->pen, (Area){x, specks.from_y + age * (specks.to_y - specks.from_y), 1, 1},
                  age < 0.5 ? specks.young : specks.old);
    }
}

/* The volcanoes */

static void draw_smoke(const Pen *pen, double scroll) {
    Sprite high = SPRITE_DRAGON_HIGH_SMOKE;
    draw_strip(pen, SPRITE_DRAGON_SMOKE, scroll, 0);
    for (int row = 0; row < OUTER_ROWS; row++)
        draw_strip(pen, high, scroll + row * 131, -row * (22 + row * 4) - high.h);
}

static void draw_cones(const Scene *scene, double share, double bottom) {
    /* The craters of the two tall ones, within their strip. */
    static const struct { int x, y; } craters[] = {{110, 0}, {420, 18}};
    Sprite strip = SPRITE_DRAGON_VOLCANOES;
    for (int copy = 0; copy < copies_in_view(scene, strip); copy++) {
        double x = first_copy_x(scene, strip, share) + copy * strip.w;
        for (int i = 0; i < COUNT_OF(craters); i++) {
            int64_t pose = (scene->ms / POSE_MS + i * 3) % COUNT_OF(SPRITE_DRAGON_PLUME);
            Sprite plume = SPRITE_DRAGON_PLUME[pose];
            draw_sprite(&scene->pen, plume, x + craters[i].x + 20 - plume.w,
                        bottom - strip.h + craters[i].y + 4 - plume.h);
        }
    }
    draw_layer(scene, strip, share, bottom);
}

static void draw_volcanoes(const Scene *scene) {
    const Pen *pen = &scene->pen;
    draw_sky(pen, ROLE_DRAGON_SKY_0);
    draw_sprite(pen, SPRITE_DRAGON_SUN, 236, 116);
    draw_layer(scene, SPRITE_DRAGON_CLOUDS, 0.08, 120);
    draw_smoke(pen, scene->scroll * 0.3);
    draw_layer(scene, SPRITE_DRAGON_RIDGE, 0.06, HORIZON_Y - 6);
    draw_cones(scene, 0.14, HORIZON_Y - 6);
    fill_between(pen, HORIZON_Y - 6, HORIZON_Y, ROLE_DRAGON_PEAK);
    draw_layer(scene, SPRITE_DRAGON_CRAGS, 0.4, HORIZON_Y + 4);
    draw_ground(scene, ROLE_DRAGON_ROCK, SPRITE_DRAGON_VEINS);
    draw_layer(scene, SPRITE_DRAGON_LAVA, 0.65, HORIZON_Y + 22);
    draw_layer(scene, SPRITE_DRAGON_ROCKS, 1, LAND_BOTTOM_Y);
    draw_specks(scene, (Specks){22, HORIZON_Y + 8, 52, ROLE_DRAGON_LAVA_LIGHT, ROLE_DRAGON_SUN});
}

/* The coast */

/* The lighthouse's beam turns, so from the side it shortens and grows again. */
static void draw_stacks(const Scene *scene, double share, double bottom) {
    enum { LAMP_X = 126, LAMP_Y = 9 };
    Sprite strip = SPRITE_COAST_STACKS, beam = SPRITE_COAST_BEAM;
    Pen faint = pen_faded(&scene->pen, OPAQUE / 5);
    double length = beam.w * fabs(cos((double)scene->ms / 1500));
    for (int copy = 0; copy < copies_in_view(scene, strip); copy++) {
        double x = first_copy_x(scene, strip, share) + copy * strip.w + LAMP_X;
        double y = bottom - strip.h + LAMP_Y - floor(beam.h / 2.0);
        if (length >= 1) draw_sprite_in(&faint, beam, (Area){x, y, length, beam.h}, ROLE_NONE);
    }
    draw_layer(scene, strip, share, bottom);
}

/* Waves heave by whole pixels, each row in its own time. */
static void draw_swell(const Scene *scene, Sprite swell, double share, double bottom) {
    draw_layer(scene, swell, share, bottom + round(1.4 * sin((double)scene->ms / 600 + bottom)));
}

static void draw_coast(const Scene *scene) {
    enum { SEA_Y = 184, MOON_X = 250 };
    const Pen *pen = &scene->pen;
    draw_sky(pen, ROLE_COAST_SKY_0);
    draw_stars(pen, SPRITE_COAST_STARS);
    draw_sprite(pen, SPRITE_COAST_MOON, MOON_X, 52);
    draw_layer(scene, SPRITE_COAST_CLOUDS, 0.07, 126);
    draw_layer(scene, SPRITE_COAST_ISLES, 0.04, SEA_Y);
    draw_layer(scene, SPRITE_COAST_SEA, 0.12, SEA_Y + SPRITE_COAST_SEA.h);
    draw_sprite(pen, SPRITE_COAST_GLITTER[scene->ms / POSE_MS % COUNT_OF(SPRITE_COAST_GLITTER)],
                MOON_X, SEA_Y);
    draw_layer(scene, SPRITE_COAST_SHIP, 0.15, SEA_Y + 10);
    draw_stacks(scene, 0.24, SEA_Y + 22);
    draw_swell(scene, SPRITE_COAST_FAR_SWELL, 0.45, 225);
    draw_swell(scene, SPRITE_COAST_SWELL, 0.7, 235);
    draw_ground(scene, ROLE_COAST_SEA_DEEP, SPRITE_COAST_DEEP);
    draw_swell(scene, SPRITE_COAST_NEAR_SWELL, 1, 242);
}

/* The citadel */

static void draw_citadel(const Scene *scene) {
    const Pen *pen = &scene->pen;
    draw_sky(pen, ROLE_CITADEL_SKY_0);
    draw_stars(pen, SPRITE_CITADEL_STARS);
    draw_sprite(pen, SPRITE_CITADEL_ECLIPSE, 196, 34);
    draw_layer(scene, SPRITE_CITADEL_CLOUDS, 0.08, 116);
    draw_layer(scene, SPRITE_CITADEL_HILLS, 0.05, HORIZON_Y);
    draw_layer(scene, SPRITE_CITADEL_CASTLE, 0.14, HORIZON_Y - 4);
    draw_layer(scene, SPRITE_CITADEL_WOODS, 0.4, HORIZON_Y);
    draw_ground(scene, ROLE_CITADEL_WALL_DARK, SPRITE_CITADEL_FOOTING);
    draw_layer(scene, SPRITE_CITADEL_MARSH, 0.6, LAND_BOTTOM_Y);
    draw_layer(scene, SPRITE_CITADEL_RAMPART, 1, LAND_BOTTOM_Y + 2);
    draw_specks(scene,
                (Specks){16, HORIZON_Y + 8, 150, ROLE_CITADEL_WISP, ROLE_CITADEL_MARSH_LIGHT});
}

/* The glacier */

static void draw_glacier(const Scene *scene) {
    const Pen *pen = &scene->pen;
    draw_sky(pen, ROLE_GLACIER_SKY_0);
    draw_layer(scene, SPRITE_GLACIER_HIGH_AURORA, 0.03, 84);
    draw_layer(scene, SPRITE_GLACIER_LOW_AURORA, 0.07, 128);
    draw_stars(pen, SPRITE_GLACIER_STARS);
    draw_layer(scene, SPRITE_GLACIER_RANGE, 0.06, HORIZON_Y - 4);
    draw_layer(scene, SPRITE_GLACIER_PEAKS, 0.14, HORIZON_Y - 4);
    draw_layer(scene, SPRITE_GLACIER_FOREST, 0.4, HORIZON_Y);
    draw_ground(scene, ROLE_GLACIER_DRIFT_DARK, SPRITE_GLACIER_SNOW);
    draw_layer(scene, SPRITE_GLACIER_LAKE, 0.6, LAND_BOTTOM_Y - 2);
    draw_layer(scene, SPRITE_GLACIER_DRIFTS, 1, LAND_BOTTOM_Y);
    draw_specks(scene, (Specks){36, 0, LAND_BOTTOM_Y, ROLE_GLACIER_SNOW, ROLE_GLACIER_FLAKE});
}

void (*const DRAW_REALM[REALM_COUNT])(const Scene *scene) = {draw_volcanoes, draw_coast,
                                                             draw_citadel, draw_glacier};
