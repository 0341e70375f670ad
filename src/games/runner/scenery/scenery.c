#include "scenery.h"

#include "meteor.h"

#include <math.h>

/* Props that move at least this fast end where their land does. Slower ones would linger too long,
 * and fade. */
static const double NEAR_PARALLAX = 0.4;

/* A blend moves in so many steps, since each one repaints the whole sky. */
enum { BLEND_STEPS = 32 };

static Pen faded(const Pen *art, double share) {
    return pen_faded(art, (int)lround(share * BLEND_STEPS) * OPAQUE / BLEND_STEPS);
}

static void draw_layer(const Pen *art, const Layer *layer, const Scene *scene,
                       const Stretch *stretch) {
    Scene held = *scene;
    if (scene->stage->look.still_distance && layer->parallax < NEAR_PARALLAX) {
        if (layer->weather) return;
        held.scroll.travel = 0;
        scene = &held;
    }
    double moved = scene->scroll.travel * layer->parallax;
    if (layer->props && layer->parallax >= NEAR_PARALLAX && !scene->stage->look.reduced_motion) {
        double dino = scene_border_x(scene);
        scenery_props_between(art, layer, moved, dino + (stretch->left - dino) * layer->parallax,
                              dino + (stretch->right - dino) * layer->parallax);
        return;
    }
    /* The new land is all there before the old one begins to go, so the horizon is never bare. */
    Pen pen = faded(art, 2 * stretch->presence);
    if (pen.opacity == 0) return;
    if (layer->strip) draw_strip(&pen, *layer->strip, moved, layer->y - layer->strip->h);
    if (layer->props) scenery_props(&pen, layer, moved);
    if (layer->weather) weather_draw(&pen, layer->weather, scene, moved);
    if (layer->draw) layer->draw(&pen, scene, stretch);
}

/* Draws the layers of both lands from far to near, up to a parallax. `drawn` counts each land's. */
static void draw_layers(const Pen *art, const Scene *scene, int *drawn, double up_to) {
    for (;;) {
        const Layer *farthest = NULL;
        int owner = 0;
        for (int i = 0; i < scene->stretch_count; i++) {
            const Landscape *landscape = scene->stretches[i].landscape;
            if (drawn[i] == landscape->layer_count) continue;
            const Layer *next = &landscape->layers[drawn[i]];
            if (next->parallax >= (farthest ? farthest->parallax : up_to)) continue;
            farthest = next;
            owner = i;
        }
        if (!farthest) return;
        draw_layer(art, farthest, scene, &scene->stretches[owner]);
        drawn[owner]++;
    }
}

/* The sky, and the floor as far as the track. One land's lies faded over the other's. */
static void draw_distance(const Pen *art, const Scene *scene) {
    const Stretch *under = scene->stretches, *over = under + scene->stretch_count - 1;
    Pen blend = faded(art, over->presence);
    bool both = blend.opacity < art->opacity;
    if (both) sky_draw_bands(art, under->landscape->sky);
    sky_draw_bands(&blend, over->landscape->sky);

    double open = 0;
    for (const Stretch *each = under; each <= over; each++)
        open += each->landscape->roofed ? 0 : each->presence;
    Pen lights = faded(art, open);
    if (lights.opacity > 0) sky_draw_lights(&lights, scene->sky);
    meteor_draw(art, scene);

    if (both) scenery_band(art, HORIZON_Y, TRACK_Y, under->landscape->floor);
    scenery_band(&blend, HORIZON_Y, TRACK_Y, over->landscape->floor);
}

void scenery_draw(const Pen *art, const Scene *scene) {
    int drawn[COUNT_OF(scene->stretches)] = {0};
    draw_distance(art, scene);
    draw_layers(art, scene, drawn, 1);
    earth_draw_stretches(art, scene);
    draw_layers(art, scene, drawn, INFINITY);
}
