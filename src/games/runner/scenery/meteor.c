#include "meteor.h"

#include "scenery.h"
#include "sprites/meteor.h"

#include <math.h>

/* It strikes this long before the finale ends, so that the haven's sky can clear afterwards. */
enum { IMPACT_LEAD_MS = 5000 };

/* A picture of it is six radii each way, with the stone's centre at four and a half. */
enum { FLAME_FRAMES = 3, FLAMES_PER_S = 7, PICTURE_RADII = 6 };
static const double CENTRE_RADII = 4.5, MOST_STRETCH = 1.2;

/* In each land it has the size of one of its pictures, and late in the land it swells to the next.
 * A picture at its own size lies on the land's grid, which is crisper and quicker to paint. */
static const double SWELLS_FROM = 0.85, SWELLS_FOR = 0.05; /* shares of a land */
static const double IMPACT_RADIUS = 28;
static const double GLOW_RINGS[] = {1.85, 2.4}; /* in radii */
static const double HANGING_X = 46, IMPACT_X = 22, FARTHEST_LEFT = -80;

/* How long each stage takes, in seconds. They are slow, so that nothing flashes. */
static const double APPEAR_S = 4, SWELL_S = 1.6, RISE_S = 3.5, CLOUD_S = 12, CLEAR_S = 3;

static double share(double part, double whole) {
    return fmin(fmax(part / whole, 0), 1);
}

static double between(double from, double to, double along) {
    return from + (to - from) * along;
}

static double eased_out(double along) {
    return along * (2 - along);
}

Meteor meteor_at(const RunnerTuning *tuning, int64_t ms) {
    int64_t lands_ms = LAND_COUNT * tuning->land_time;
    int64_t round_ms = lands_ms + tuning->finale_time + tuning->haven_time;
    int64_t fall_ms = tuning->finale_time - min_of(IMPACT_LEAD_MS, tuning->finale_time / 2);
    int64_t into = ms % round_ms;
    double appeared = ms < round_ms ? 1 : share((double)into, APPEAR_S * THOUSAND);
    return (Meteor){.neared = share((double)into, (double)lands_ms),
                    .fallen = share((double)(into - lands_ms), (double)fall_ms),
                    .since_impact = (double)(into - lands_ms - fall_ms) / THOUSAND,
                    .shown = fmin(appeared, share((double)(round_ms - into), THOUSAND))};
}

/* What lies `x` from the window's left side. In a wide window that is well behind the dino. */
static double from_left(const Scene *scene, double x) {
    return round(fmax(pen_area(&scene->stage->art).x, FARTHEST_LEFT)) + x;
}

static double hanging_radius(double neared) {
    int land = (int)fmin(neared * LAND_COUNT, LAND_COUNT - 1);
    const Sprite *now = &SPRITE_METEOR[(ptrdiff_t)land * FLAME_FRAMES], *next = now + FLAME_FRAMES;
    double swollen = share(neared * LAND_COUNT - land - SWELLS_FROM, SWELLS_FOR);
    return between(now->w, next->w, swollen) / PICTURE_RADII;
}

/* The first of the growing `pictures` that is `width` wide, or else the last. */
static const Sprite *picture_for(double width, const Sprite *pictures, int count, int frames) {
    int first = 0;
    while (first + frames < count && pictures[first].w < width)
        first += frames;
    return &pictures[first];
}

static void draw_glow(const Pen *art, double x, double y, double radius, double strength) {
    Pen faint = pen_faded(art, (int)(44 * strength));
    for (int ring = 0; ring < COUNT_OF(GLOW_RINGS); ring++) {
        double reach = round(radius * GLOW_RINGS[ring]);
        const Sprite *disc =
            picture_for(2 * reach, SPRITE_METEOR_GLOW, COUNT_OF(SPRITE_METEOR_GLOW), 1);
        draw_sprite_in(&faint, *disc, (Area){x - reach, round(y) - reach, 2 * reach, 2 * reach},
                       ROLE_NONE);
    }
}

static void draw_stone(const Pen *art, const Scene *scene, Meteor meteor) {
    /* It hangs higher where the window has room. It first looms, and then drops, and as it
     * drops the dino draws ahead of it. */
    double hanging_y = between(13, 24, meteor.neared) + fmax(pen_area(art).y, -50) * 0.4;
    double drop = pow(meteor.fallen, 3);
    double radius = between(hanging_radius(meteor.neared), IMPACT_RADIUS, eased_out(meteor.fallen));
    double x = from_left(scene, between(HANGING_X, IMPACT_X, drop));
    double y = between(hanging_y, HORIZON_Y, drop);
    /* It goes on into the ground while the fireball swells over it. */
    y += fmax(meteor.since_impact, 0) * IMPACT_RADIUS;

    draw_glow(art, x, y, radius, share(meteor.neared, 0.6));
    double side = round(radius * PICTURE_RADII), corner = side * CENTRE_RADII / PICTURE_RADII;
    const Sprite *flames =
        picture_for(side / MOST_STRETCH, SPRITE_METEOR, COUNT_OF(SPRITE_METEOR), FLAME_FRAMES);
    draw_sprite_in(art, flames[(int64_t)(scene->scroll.seconds * FLAMES_PER_S) % FLAME_FRAMES],
                   (Area){x - corner, round(y - corner), side, side}, ROLE_NONE);
}

/* Grows from the horizon. */
static void draw_rising(const Pen *art, Sprite sprite, double x, double size, double strength) {
    Pen pen = pen_faded(art, (int)(OPAQUE * strength));
    double w = round(sprite.w * size), h = round(sprite.h * size);
    draw_sprite_in(&pen, sprite, (Area){x - w / 2, HORIZON_Y - h, w, h}, ROLE_NONE);
}

/* A fireball, and then a cloud that is left ever farther behind. */
static void draw_impact(const Pen *art, const Scene *scene, double since) {
    bool still = scene->stage->look.reduced_motion;
    double swollen = eased_out(share(since, SWELL_S));
    double burning = 1 - share(since - SWELL_S, SWELL_S);
    double risen = eased_out(share(since - SWELL_S / 2, RISE_S));
    double left = still ? 0 : share(since - RISE_S, CLOUD_S - RISE_S);
    double x = from_left(scene, IMPACT_X);
    draw_glow(art, x, HORIZON_Y, 42 * swollen, burning);
    double fitted = fmin((HORIZON_Y - pen_area(art).y) / SPRITE_METEOR_CLOUD.h, 1);
    draw_rising(art, SPRITE_METEOR_CLOUD, x - 30 * left, fitted * (0.4 + 0.6 * risen),
                fmin(2 * risen, share(CLOUD_S - since, CLEAR_S)));
    draw_rising(art, SPRITE_METEOR_FIREBALL, x, 0.45 + 0.95 * swollen, fmin(3 * swollen, burning));
}

/* Splinters come ahead of it. They are thin and faint, and vanish behind the land. */
static void draw_splinters(const Pen *art, const Scene *scene, Meteor meteor) {
    static const Weather shower = {SPECKS(SPRITE_METEOR_SPLINTER), .cell = 64, .wind = 50,
                                   .fall = 45};
    double strength = fmin(4 * meteor.fallen, 1 - share(meteor.since_impact, SWELL_S));
    Pen pen = pen_faded(art, (int)(OPAQUE * strength));
    weather_draw(&pen, &shower, scene, 0);
}

void meteor_draw(const Pen *art, const Scene *scene) {
    const RunnerTuning *tuning = &scene->runner->tuning;
    if (!is_journey(tuning)) return;
    Meteor meteor = meteor_at(tuning, scene->runner->world.pace.ms);
    Area view = pen_area(art);
    Pen sky = pen_clipped(art, (Area){view.x, view.y, view.w, HORIZON_Y - view.y});
    sky = pen_faded(&sky, (int)(OPAQUE * meteor.shown));

    draw_splinters(&sky, scene, meteor);
    Pen stone = pen_faded(&sky, (int)(OPAQUE * (1 - share(meteor.since_impact, SWELL_S))));
    if (stone.opacity > 0) draw_stone(&stone, scene, meteor);
    if (meteor.since_impact > 0) draw_impact(&sky, scene, meteor.since_impact);
}
