/* The time of day, and all that is above the horizon. */
#include "scenery.h"
#include "sprites/runner.h"

#include <math.h>

enum { TWILIGHT_POINTS = 130, TWILIGHT_MS = 9000, STAR_CELL = 19, STARS_ABOVE_Y = 52 };

/* The top of each band of colour, from the horizon upward. The last band has no top. */
static const int BAND_TOPS[SKY_BANDS - 1] = {56, 44, 31, 14, -5, -27, -56, -104};

/* Thousandths of a point that a second earns at top speed. */
static int64_t top_score_rate(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    Fixed run = runner->world.pace.top * THOUSAND;
    return (tuning->point_distance > 0 ? run * THOUSAND / tuning->point_distance : 0) +
           tuning->point_rate;
}

/* `since_sunset` counts from the first one, in the same unit as the three lengths. */
static Sky sky_in_cycle(int64_t since_sunset, int64_t cycle, int64_t twilight, int64_t dark) {
    if (since_sunset <= 0) return (Sky){0};
    int64_t into = since_sunset % cycle;
    int64_t depth = clamp(min_of(into, dark + 2 * twilight - into), 0, twilight);
    return (Sky){.nightfall = (double)depth / (double)twilight, .night = since_sunset / cycle};
}

static Sky sky_by_score(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    if (tuning->night_every == 0) return (Sky){0};
    /* Whatever the tuning, a twilight lasts a second or more, so that the sky never flashes. */
    int64_t per_second = top_score_rate(runner);
    int64_t cycle = max_of(tuning->night_every * THOUSAND, 4 * per_second);
    int64_t twilight = clamp(TWILIGHT_POINTS * THOUSAND, per_second, cycle / 4);
    int64_t dark = min_of(tuning->night_length * THOUSAND, cycle - 2 * twilight);
    return sky_in_cycle(runner_fine_score(runner) - (cycle - twilight), cycle, twilight, dark);
}

/* From the second land on, the sun sets or rises in the middle of each. It stands still through the
 * finale and the haven, so with five lands each round has night where the last had day. */
static Sky sky_by_lands(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    Place place = journey_place(tuning, runner->world.pace.ms);
    int64_t ms = ((int64_t)place.round * LAND_COUNT + place.land) * tuning->land_time +
                 (place.chapter == CHAPTER_LAND ? place.ms : tuning->land_time);
    int64_t half = max_of(tuning->land_time, TWILIGHT_MS);
    return sky_in_cycle(ms - (3 * half - TWILIGHT_MS) / 2, 2 * half, TWILIGHT_MS,
                        half - TWILIGHT_MS);
}

Sky sky_at(const Runner *runner, Daylight daylight) {
    Sky sky = is_journey(&runner->tuning) ? sky_by_lands(runner) : sky_by_score(runner);
    if (daylight != DAYLIGHT_CYCLE) sky.nightfall = daylight == DAYLIGHT_NIGHT;
    sky.darkness = (int)(sky.nightfall * DARKNESS_NIGHT);
    return sky;
}

/* Each band reaches into the next with two thin lines, which soften the step as dithering would
 * but stay quick to paint. No stripe lies over another, so that a faded sky is even. */
void sky_draw_bands(const Pen *art, Role lowest) {
    double bottom = HORIZON_Y;
    for (int band = 0; band < COUNT_OF(BAND_TOPS); band++) {
        int top = BAND_TOPS[band];
        const int stripe_tops[] = {top + 3, top + 2, top, top - 1, top - 2};
        for (int i = 0; i < COUNT_OF(stripe_tops); i++) {
            scenery_band(art, stripe_tops[i], bottom, lowest + band + i % 2);
            bottom = stripe_tops[i];
        }
    }
    scenery_band(art, pen_area(art).y, bottom, lowest + SKY_BANDS - 1);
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

void sky_draw_lights(const Pen *art, Sky sky) {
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
}
