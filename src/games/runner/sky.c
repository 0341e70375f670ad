/* The time of day, and all that is above the horizon. */
#include "scenery.h"
#include "sprites/runner.h"

#include <math.h>

enum { TWILIGHT_POINTS = 130, STAR_CELL = 19, STARS_ABOVE_Y = 52 };

/* The top of each band of colour, from the horizon upward. The last band has no top. */
static const int BAND_TOPS[] = {56, 44, 31, 14, -5, -27, -56, -104};

static const Prop CLOUDS[] = {
    {&SPRITE_CLOUD[0], 44, 30},   {&SPRITE_CLOUD[2], 168, 38},  {&SPRITE_CLOUD[1], 262, 40},
    {&SPRITE_CLOUD[2], 372, 22},  {&SPRITE_CLOUD[0], 470, 33},  {&SPRITE_CLOUD[3], 8, -4},
    {&SPRITE_CLOUD[4], 330, -8},  {&SPRITE_CLOUD[1], 150, -46}, {&SPRITE_CLOUD[3], 215, -78},
    {&SPRITE_CLOUD[4], 40, -112}, {&SPRITE_CLOUD[3], 420, -60}, {&SPRITE_CLOUD[0], 180, -140}};
static const Layer CLOUD_LAYER = {CLOUDS, COUNT_OF(CLOUDS), .period = 560, .parallax = 0.015};

/* Thousandths of a point that a second earns at top speed. */
static int64_t top_score_rate(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    Fixed run = runner->world.pace.top * THOUSAND;
    return (tuning->point_distance > 0 ? run * THOUSAND / tuning->point_distance : 0) +
           tuning->point_rate;
}

Sky sky_at(const Runner *runner, Daylight daylight) {
    const RunnerTuning *tuning = &runner->tuning;
    Sky sky = {0};
    if (tuning->night_every > 0) {
        /* Whatever the tuning, a twilight lasts a second or more, so that the sky never flashes. */
        int64_t per_second = top_score_rate(runner);
        int64_t cycle = max_of(tuning->night_every * THOUSAND, 4 * per_second);
        int64_t twilight = clamp(TWILIGHT_POINTS * THOUSAND, per_second, cycle / 4);
        int64_t dark = min_of(tuning->night_length * THOUSAND, cycle - 2 * twilight);

        int64_t since_sunset = runner_fine_score(runner) - (cycle - twilight);
        if (since_sunset > 0) {
            int64_t into = since_sunset % cycle;
            int64_t depth = clamp(min_of(into, dark + 2 * twilight - into), 0, twilight);
            sky.nightfall = (double)depth / (double)twilight;
            sky.night = since_sunset / cycle;
        }
    }
    if (daylight != DAYLIGHT_CYCLE) sky.nightfall = daylight == DAYLIGHT_NIGHT;
    sky.darkness = (int)(sky.nightfall * DARKNESS_NIGHT);
    return sky;
}

/* Each band reaches into the next with two thin lines, which soften the step as dithering would
 * but stay quick to paint. */
static void draw_bands(const Pen *art) {
    double bottom = HORIZON_Y;
    for (int band = 0; band < COUNT_OF(BAND_TOPS); band++) {
        scenery_band(art, BAND_TOPS[band], bottom, ROLE_SKY_0 + band);
        bottom = BAND_TOPS[band];
    }
    scenery_band(art, pen_area(art).y, bottom, ROLE_SKY_8);
    for (int band = 0; band < COUNT_OF(BAND_TOPS); band++) {
        scenery_band(art, BAND_TOPS[band] - 2, BAND_TOPS[band] - 1, ROLE_SKY_0 + band);
        scenery_band(art, BAND_TOPS[band] + 2, BAND_TOPS[band] + 3, ROLE_SKY_1 + band);
    }
}

/* At most one star in each cell of a grid, so that any window has the same stars. */
static void draw_stars(const Pen *pen) {
    Area view = scenery_view(pen);
    for (int row = (int)floor(view.y / STAR_CELL); row * STAR_CELL < STARS_ABOVE_Y; row++)
        for (int column = (int)floor(view.x / STAR_CELL); column * STAR_CELL < view.x + view.w;
             column++) {
            uint64_t noise = scenery_noise(column, row);
            int x = column * STAR_CELL + (int)(noise % STAR_CELL);
            int y = row * STAR_CELL + (int)((noise >> 16) % STAR_CELL);
            int kind = (int)((noise >> 32) % 16);
            if (kind == 0)
                draw_sprite(pen, SPRITE_BRIGHT_STAR, x, y);
            else if (kind < 11)
                draw_rect(pen, (Area){x, y, 1, 1}, kind < 5 ? ROLE_STAR : ROLE_STAR_DIM);
        }
}

static void draw_centred(const Pen *pen, Sprite sprite, double x, double y) {
    draw_sprite(pen, sprite, x - sprite.w / 2.0, round(y) - sprite.h / 2.0);
}

static void draw_glowing(const Pen *pen, Sprite sprite, double x, double y, int glow) {
    Pen faint = pen_faded(pen, glow);
    for (int i = 0; i < COUNT_OF(SPRITE_HALO); i++)
        draw_centred(&faint, SPRITE_HALO[i], x, y);
    draw_centred(pen, sprite, x, y);
}

void sky_draw(const Pen *art, Sky sky, double travel) {
    draw_bands(art);

    /* Sun and moon climb higher where the window has room. */
    double noon_y = 33 + fmax(pen_area(art).y, -160) * 0.55;
    Pen after_dusk = pen_faded(art, (sky.darkness - DARKNESS_DUSK) * OPAQUE / DARKNESS_DUSK);
    if (after_dusk.opacity > 0) {
        draw_stars(&after_dusk);
        draw_glowing(&after_dusk, SPRITE_MOON[sky.night % COUNT_OF(SPRITE_MOON)], 252,
                     noon_y + 40 * (1 - sky.nightfall), 22);
    }
    /* At dusk the sun touches the far range. */
    const double dusk_y = 41;
    double sun_y = sky.nightfall < 0.5 ? noon_y + (dusk_y - noon_y) * sky.nightfall * 2
                                       : dusk_y + (sky.nightfall - 0.5) * 120;
    if (sky.darkness < DARKNESS_NIGHT) draw_glowing(art, SPRITE_SUN, 228, sun_y, 80);

    scenery_layer(art, &CLOUD_LAYER, travel);
}
