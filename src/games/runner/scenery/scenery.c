#include "scenery.h"

#include "meteor.h"

#include <math.h>

/* Props that move at least this fast end where their land does. Slower ones would linger too long,
 * and fade. */
static const double NEAR_PARALLAX = 0.4;

/* A far layer moves by less than a window pixel in a frame. So it waits for a stretch of travel
 * that moves it by about one, and each stretch is a multiple of the nearer layers'. Then they all
 * step in the same frames, and in the others the distance need not be painted. */
static Scroll scroll_seen(const Scene *scene, const Layer *layer) {
    Scroll seen = scene->scroll;
    if (layer->parallax > 0.04) return seen;
    seen.travel -= fmod(seen.travel, layer->parallax <= 0.02 ? 16 : 8);
    /* Far weather takes its time from the travel, or it would move in the frames between. */
    if (layer->weather)
        seen.seconds =
            seen.travel / stage_length(scene->stage, scene->runner->tuning.start_speed * THOUSAND);
    return seen;
}

/* A blend moves in so many steps, since each one repaints the whole sky. */
enum { BLEND_STEPS = 32 };

static Pen faded(const Pen *art, double share) {
    return pen_faded(art, (int)lround(share * BLEND_STEPS) * OPAQUE / BLEND_STEPS);
}

static void draw_layer(const Pen *art, const Layer *layer, const Scene *scene,
                       const Stretch *stretch) {
    bool is_held = scene->stage->look.still_distance && layer->parallax < 1;
    Scene held = *scene;
    held.scroll = scroll_seen(scene, layer);
    if (is_held) {
        if (layer->weather) return;
        held.scroll.travel = held.scroll.seconds = 0;
    }
    scene = &held;
    double moved = scene->scroll.travel * layer->parallax;
    if (layer->props && layer->parallax >= NEAR_PARALLAX && !is_held &&
        !scene->stage->look.reduced_motion) {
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

    if (both) scenery_band(art, HORIZON_Y, TRACK_Y, under->landscape->floor);
    scenery_band(&blend, HORIZON_Y, TRACK_Y, over->landscape->floor);
}

static void draw_backdrop(const Pen *art, const Scene *scene, int *drawn) {
    draw_distance(art, scene);
    draw_layers(art, scene, drawn, METEOR_PARALLAX);
    meteor_draw(art, scene);
    draw_layers(art, scene, drawn, 1);
}

/* The arch and cliff at the scene's border, or NULL where the lands blend. They do so too under
 * reduced motion, and where a land is too short for its mouth to come into view and leave it. */
static const Sprite *mouth_of(const Scene *scene) {
    if (scene->stretch_count < 2 || scene->stage->look.reduced_motion) return NULL;
    const Sprite *entrance = scene->stretches[1].landscape->entrance;
    const Sprite *mouth = entrance ? entrance : scene->stretches[0].landscape->exit;
    const RunnerTuning *tuning = &scene->runner->tuning;
    double half_land = stage_length(scene->stage, tuning->start_speed * tuning->land_time / 2);
    return mouth && half_land > pen_area(&scene->stage->art).w + mouth->w ? mouth : NULL;
}

/* Each land has its side of the rock to itself. */
static void draw_through_mouth(const Pen *art, const Scene *scene, const Sprite *mouth) {
    Area view = pen_area(art);
    for (int side = 0; side < scene->stretch_count; side++) {
        Stretch own = scene->stretches[side];
        double left = fmax(own.left, view.x), right = fmin(own.right, view.x + view.w);
        if (left >= right) continue;
        Pen part = pen_clipped(art, (Area){left, view.y, right - left, view.h});
        Scene alone = *scene;
        alone.stretches[0] = (Stretch){own.landscape, -INFINITY, INFINITY, 1, own.ms};
        alone.stretch_count = 1;
        draw_backdrop(&part, &alone, &(int){0});
    }
    Sprite arch = mouth[0], cliff = mouth[1];
    double x = scene->stretches[1].left;
    draw_sprite(art, arch, x - arch.w / 2.0, TRACK_Y - arch.h);
    for (int y = TRACK_Y - arch.h; y > view.y; y -= cliff.h)
        draw_sprite(art, cliff, x - cliff.w / 2.0, y - cliff.h);
    earth_draw_stretches(art, scene);
}

void scenery_draw(const Pen *art, const Scene *scene) {
    const Sprite *mouth = mouth_of(scene);
    if (mouth) {
        draw_through_mouth(art, scene, mouth);
        return;
    }
    int drawn[COUNT_OF(scene->stretches)] = {0};
    draw_backdrop(art, scene, drawn);
    earth_draw_stretches(art, scene);
    draw_layers(art, scene, drawn, INFINITY);
}
