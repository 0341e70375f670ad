/* Rain, snow, fireflies and the like. A speck's place follows from the time, so it has no state. */
#include "scenery.h"

#include <math.h>

static const double SWAYS_PER_S = 0.2, GLIMMERS_PER_S = 0.27;

/* Much like a sine with a period of 1, and cheap enough to take three times for each speck. */
static double wave(double turns) {
    double along = 2 * (turns - (double)(int64_t)turns) - 1;
    return 4 * along * (fabs(along) - 1);
}

static double share_of_hour(Hours hours, Sky sky) {
    if (hours == HOURS_ALL) return 1;
    return hours == HOURS_NIGHT ? 2 * sky.nightfall - 0.8 : 1 - 2 * sky.nightfall;
}

/* `x` and `y` are the corner of its cell. */
static void draw_speck(const Pen *art, const Weather *weather, uint64_t noise, double x, double y,
                       double seconds) {
    double phase = (double)(noise >> 48) / 65536;
    x += (double)(noise % (uint64_t)weather->cell) +
         weather->sway * wave(seconds * SWAYS_PER_S + phase);
    y += (double)((noise >> 16) % (uint64_t)weather->cell) +
         weather->sway / 2 * wave(seconds * SWAYS_PER_S * 0.7 + 7 * phase);
    Pen pen = weather->glimmers
                  ? pen_faded(art, (int)(OPAQUE *
                                         (0.6 + 0.7 * wave(seconds * GLIMMERS_PER_S + 3 * phase))))
                  : *art;
    draw_sprite(&pen, weather->specks[(noise >> 32) % (uint64_t)weather->speck_count], x, round(y));
}

void weather_draw(const Pen *art, const Weather *weather, const Scene *scene, double moved) {
    if (scene->stage->look.reduced_motion) return;
    Area view = scenery_view(art);
    bool everywhere = weather->top == weather->bottom;
    double top = everywhere ? view.y : fmax(weather->top, view.y);
    double bottom = everywhere ? GROUND_Y : weather->bottom;
    Pen pen = pen_clipped(art, (Area){view.x, top, view.w, bottom - top});
    pen = pen_faded(&pen, (int)(OPAQUE * share_of_hour(weather->hours, scene->sky)));
    if (pen.opacity == 0) return;

    double seconds = scene->scroll.seconds, cell = weather->cell;
    double across = seconds * weather->wind - moved, down = seconds * weather->fall;
    double margin = weather->sway + fmax(weather->specks->w, weather->specks->h);
    for (int64_t row = (int64_t)floor((top - margin - down) / cell);
         (double)row * cell + down < bottom + margin; row++)
        for (int64_t column = (int64_t)floor((view.x - margin - across) / cell);
             (double)column * cell + across < view.x + view.w + margin; column++)
            draw_speck(&pen, weather, scenery_noise(column, (int)row + weather->cell),
                       (double)column * cell + across, (double)row * cell + down, seconds);
}
