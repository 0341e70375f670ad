#include "meteor.h"

#include "scenery.h"
#include "sprites/meteor.h"

#include <math.h>

/* It strikes this long before the finale ends, so that the haven's sky can clear afterwards. */
enum { IMPACT_LEAD_MS = 5000 };

/* A picture of it is six radii each way, with the stone's centre at four and a half. */
enum { FLAME_FRAMES = 3, FLAMES_PER_S = 7, PICTURE_RADII = 6 };
static const double CENTRE_RADII = 4.5;

static const double FIRST_RADIUS = 2.5, LAST_RADIUS = 12, IMPACT_RADIUS = 28;
static const double HANGING_X = 66, IMPACT_X = 20;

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
    int64_t fall_ms = tuning->finale_time - min_of(IMPACT_LEAD_MS, tuning->finale_time / 2);
    ms %= lands_ms + tuning->finale_time + tuning->haven_time;
    return (Meteor){share((double)ms, (double)lands_ms),
                    share((double)(ms - lands_ms), (double)fall_ms),
                    (double)(ms - lands_ms - fall_ms) / THOUSAND};
}

/* The smallest picture that need not be stretched by much. */
static Sprite meteor_sprite(double radius, double seconds) {
    int first = 0;
    while (first + FLAME_FRAMES < COUNT_OF(SPRITE_METEOR) &&
           SPRITE_METEOR[first].w * 1.2 < radius * PICTURE_RADII)
        first += FLAME_FRAMES;
    return SPRITE_METEOR[first + (int64_t)(seconds * FLAMES_PER_S) % FLAME_FRAMES];
}

static void draw_glow(const Pen *art, double x, double y, double radius, double strength) {
    Pen faint = pen_faded(art, (int)(44 * strength));
    for (int ring = 1; ring <= 2; ring++) {
        double reach = round(radius * (1.3 + 0.55 * ring));
        draw_sprite_in(&faint, SPRITE_METEOR_GLOW,
                       (Area){x - reach, round(y) - reach, 2 * reach, 2 * reach}, ROLE_NONE);
    }
}

static void draw_stone(const Pen *art, Meteor meteor, double seconds) {
    /* It hangs higher where the window has room. It first looms, and then drops, and as it
     * drops the dino draws ahead of it. */
    double hanging_y = between(13, 27, meteor.neared) + fmax(pen_area(art).y, -60) * 0.3;
    double drop = pow(meteor.fallen, 3);
    double radius = between(between(FIRST_RADIUS, LAST_RADIUS, meteor.neared), IMPACT_RADIUS,
                            eased_out(meteor.fallen));
    double x = between(HANGING_X, IMPACT_X, drop), y = between(hanging_y, HORIZON_Y, drop);
    /* It goes on into the ground while the fireball swells over it. */
    y += fmax(meteor.since_impact, 0) * IMPACT_RADIUS;

    draw_glow(art, x, y, radius, share(meteor.neared, 0.6));
    double side = round(radius * PICTURE_RADII), corner = side * CENTRE_RADII / PICTURE_RADII;
    draw_sprite_in(art, meteor_sprite(radius, seconds),
                   (Area){x - corner, round(y - corner), side, side}, ROLE_NONE);
}

/* Grows from the horizon. */
static void draw_rising(const Pen *art, Sprite sprite, double x, double size, double strength) {
    Pen pen = pen_faded(art, (int)(OPAQUE * strength));
    double w = round(sprite.w * size), h = round(sprite.h * size);
    draw_sprite_in(&pen, sprite, (Area){x - w / 2, HORIZON_Y - h, w, h}, ROLE_NONE);
}

/* A fireball, and then a cloud that is left ever farther behind. */
static void draw_impact(const Pen *art, double since, bool still) {
    double swollen = eased_out(share(since, SWELL_S));
    double burning = 1 - share(since - SWELL_S, SWELL_S);
    double risen = eased_out(share(since - SWELL_S / 2, RISE_S));
    double left = still ? 0 : share(since - RISE_S, CLOUD_S - RISE_S);
    draw_glow(art, IMPACT_X, HORIZON_Y, 70 * swollen, burning);
    draw_rising(art, SPRITE_METEOR_CLOUD, IMPACT_X - 30 * left, 0.4 + 0.6 * risen,
                fmin(2 * risen, share(CLOUD_S - since, CLEAR_S)));
    draw_rising(art, SPRITE_METEOR_FIREBALL, IMPACT_X, 0.45 + 0.95 * swollen,
                fmin(3 * swollen, burning));
}

/* Splinters come ahead of it. They are thin and faint, and vanish behind the land. */
static void draw_splinters(const Pen *art, const Vista *vista, Meteor meteor) {
    static const Weather shower = {SPECKS(SPRITE_METEOR_SPLINTER), .cell = 64, .wind = 50,
                                   .fall = 45};
    double strength = fmin(4 * meteor.fallen, 1 - share(meteor.since_impact, SWELL_S));
    Pen pen = pen_faded(art, (int)(OPAQUE * strength));
    weather_draw(&pen, &shower, vista, 0);
}

void meteor_draw(const Pen *art, const Vista *vista) {
    const RunnerTuning *tuning = &vista->runner->tuning;
    if (!is_journey(tuning)) return;
    int64_t ms = vista->runner->world.pace.ms;
    Meteor meteor = meteor_at(tuning, ms);
    Place place = journey_place(tuning, ms);

    /* However short the haven is, the cloud has gone by its end. Then the next meteor appears. */
    double shown = 1;
    if (place.chapter == CHAPTER_HAVEN)
        shown = share((double)(place.length_ms - place.ms), THOUSAND);
    else if (place.round > 0)
        shown =
            share(meteor.neared * (double)(LAND_COUNT * tuning->land_time), APPEAR_S * THOUSAND);
    Area view = pen_area(art);
    Pen sky = pen_clipped(art, (Area){view.x, view.y, view.w, HORIZON_Y - view.y});
    sky = pen_faded(&sky, (int)(OPAQUE * shown));

    draw_splinters(&sky, vista, meteor);
    Pen stone = pen_faded(&sky, (int)(OPAQUE * (1 - share(meteor.since_impact, SWELL_S))));
    if (stone.opacity > 0) draw_stone(&stone, meteor, vista->scroll.seconds);
    if (meteor.since_impact > 0)
        draw_impact(&sky, meteor.since_impact, vista->stage->look.reduced_motion);
}
