/* How each kind of obstacle is drawn. A kind that has no row in PAINTERS is one picture. */
#include "things.h"

#include "sprites/things.h"

#include <math.h>

enum { ROLL_MS = 55, JET_MS = 70, SPRING_MS = 55, TREMBLE_MS = 45, FADE_IN_MS = 150 };

static double middle_x(const Thing *thing) {
    return thing->area.x + thing->area.w / 2;
}

static Sprite frame_at(const Thing *thing, int frame_ms) {
    int64_t frame = frame_ms > 0 ? thing->runner->ms / frame_ms : 0;
    return thing->frames.sprites[(frame + thing->obstacle->variant) % thing->frames.count];
}

static int64_t since_warned_ms(const Thing *thing) {
    return thing->runner->world.pace.ms - thing->obstacle->warned_ms;
}

static int64_t since_struck_ms(const Thing *thing) {
    return thing->runner->world.pace.ms - thing->obstacle->struck_ms;
}

static bool is_warning(const Thing *thing) {
    return since_warned_ms(thing) >= 0 && since_struck_ms(thing) < 0;
}

static void draw_plain(const Thing *thing) {
    Sprite sprite = frame_at(thing, OBSTACLE_KINDS[thing->obstacle->kind].frame_ms);
    draw_sprite_in(&thing->stage->art, sprite, thing->area, ROLE_NONE);
}

static void draw_standing(const Thing *thing, Sprite sprite, double x, double bottom) {
    draw_sprite(&thing->stage->art, sprite, x - sprite.w / 2.0, bottom - sprite.h);
}

static void draw_impact(const Thing *thing, Frames bits, double height) {
    effects_draw_spray(thing->stage, (Spray){bits, true, 8, 420, 22, height, 0}, middle_x(thing),
                       GROUND_Y - 2,
                       things_age_ms(thing->runner, thing->stage, thing->obstacle->struck_ms));
}

/* The same sign for all that is about to happen, over the place where it will. It fades in and
 * stays, so nothing blinks. */
static void draw_warning(const Thing *thing, double x) {
    if (!is_warning(thing)) return;
    Pen art = pen_faded(&thing->stage->art, (int)(since_warned_ms(thing) * OPAQUE / FADE_IN_MS));
    double bob = thing->stage->look.reduced_motion ? 0 : sin((double)since_warned_ms(thing) / 70);
    if (obstacle_nature(thing->obstacle) != NATURE_ERUPTS)
        things_draw_centred(&art, SPRITE_LANDING_MARK, x, GROUND_Y - 0.5);
    things_draw_centred(&art, SPRITE_WARNING, x, GROUND_Y - 18.5 + round(bob));
}

static void draw_rolling(const Thing *thing) {
    int frame_ms = ROLL_MS * (int)thing->area.w / 18; /* a larger ball turns more slowly */
    draw_sprite_in(&thing->stage->art, frame_at(thing, frame_ms), thing->area, ROLE_NONE);
}

/* A whole number of tiles, whose tips stand above the box. */
static void draw_spikes(const Thing *thing) {
    Area area = thing->area;
    double tips =
        area.h / obstacle_shape(thing->obstacle->kind)->h * thing->frames.sprites->h - area.h;
    area.y -= tips;
    area.h += tips;
    int count = (int)fmax(round(area.w / thing->frames.sprites->w), 1);
    double width = area.w / count, overlap = 1 / thing->stage->art.zoom;
    for (int i = 0; i < count; i++)
        draw_sprite_in(&thing->stage->art, thing->frames.sprites[i % thing->frames.count],
                       (Area){area.x + i * width, area.y, width + overlap, area.h}, ROLE_NONE);
}

/* The first frame is at rest, and the others are its bounce. */
static void draw_spring(const Thing *thing) {
    const Runner *runner = thing->runner;
    const Look *look = &thing->stage->look;
    bool reached = thing->obstacle->box.x < runner->dino.box.x + runner->dino.box.w;
    int64_t frame = 1 + (runner->ms + look->still_ms - runner->sprung_ms) / SPRING_MS;
    if (!reached || frame >= thing->frames.count) frame = 0;
    double bottom = thing->area.y + thing->area.h;
    draw_standing(thing, thing->frames.sprites[frame], middle_x(thing), bottom);
    if (reached) return;
    double rise = look->reduced_motion ? 0 : round(1.5 * sin((double)runner->ms / 110));
    draw_standing(thing, SPRITE_SPRING_ARROW, middle_x(thing), thing->area.y - 3 - rise);
}

static void draw_icicle(const Thing *thing) {
    Area area = thing->area;
    draw_warning(thing, middle_x(thing));
    if (is_warning(thing) && since_struck_ms(thing) < -DROP_MS) {
        if (!thing->stage->look.reduced_motion)
            area.x += sin((double)since_warned_ms(thing) / TREMBLE_MS * 2.5);
        effects_draw_spray(thing->stage, (Spray){thing->dress->drops, true, 2, 400, 9, 0, 30},
                           middle_x(thing), area.y + 6, since_warned_ms(thing) % 400);
    }
    draw_sprite_in(&thing->stage->art, frame_at(thing, 0), area, ROLE_NONE);
    if (since_struck_ms(thing) < 0) return;
    draw_standing(thing, *thing->dress->rubble, middle_x(thing), GROUND_Y + 1);
    draw_impact(thing, thing->dress->drops, 16);
}

/* The jet is pushed up out of the vent, and its crown is wider than the box. */
static void draw_geyser(const Thing *thing) {
    const Stage *stage = thing->stage;
    Frames drops = thing->dress->drops;
    double x = middle_x(thing), top = thing->area.y;
    int64_t age_ms = since_warned_ms(thing) + stage->look.still_ms;
    if (thing->obstacle->box.h > 0) {
        Sprite jet = frame_at(thing, stage->look.reduced_motion ? 0 : JET_MS);
        Area above = {x - jet.w / 2.0, top - 2, jet.w, thing->area.h + 2};
        Pen art = pen_clipped(&stage->art, above);
        draw_sprite(&art, jet, above.x, above.y);
        for (int64_t lag_ms = 0; lag_ms < 400; lag_ms += 200)
            effects_draw_spray(stage, (Spray){drops, true, 4, 400, 17, 5, 16}, x, top + 3,
                               (age_ms + lag_ms) % 400);
    } else if (is_warning(thing)) {
        draw_warning(thing, x);
        draw_standing(thing, drops.sprites[0], x, GROUND_Y - 2);
        effects_draw_spray(stage, (Spray){drops, true, 3, 300, 7, 8, 0}, x, GROUND_Y - 4,
                           age_ms % 300);
    }
    draw_standing(thing, *thing->dress->vent, x, GROUND_Y + 3);
}

/* Balls of fire back along the line that it came down. */
static void draw_trail(const Thing *thing, const Pen *art, double landing_x) {
    double height = GROUND_Y - (thing->area.y + thing->area.h);
    double slant = height > 1 ? (thing->area.x - landing_x) / height : 0.5;
    double flicker = thing->stage->look.reduced_motion ? 0 : (double)thing->runner->ms / 40;
    for (int i = COUNT_OF(SPRITE_METEORITE_TRAIL) - 1; i >= 0; i--) {
        double back = 2 + 6.5 * i;
        things_draw_centred(art, SPRITE_METEORITE_TRAIL[i],
                            middle_x(thing) + back * slant + 0.3 * i * sin(flicker - i),
                            thing->area.y + thing->area.h / 2 - back);
    }
}

static void draw_meteorite(const Thing *thing) {
    const Stage *stage = thing->stage;
    if (since_struck_ms(thing) >= 0) {
        draw_plain(thing);
        draw_standing(thing, SPRITE_METEORITE_CRATER, middle_x(thing), GROUND_Y + 3);
        draw_impact(thing, dress_of(LAND_VOLCANO)->drops, 26);
    } else if (is_warning(thing)) {
        double x =
            stage_x(stage, obstacle_landing_x(thing->obstacle, thing->runner->world.pace.ms));
        draw_warning(thing, x + thing->area.w / 2);
        Pen art = pen_faded(&stage->art, (int)(since_warned_ms(thing) * OPAQUE / FADE_IN_MS));
        draw_trail(thing, &art, x);
        draw_sprite_in(&art, frame_at(thing, ROLL_MS), thing->area, ROLE_NONE);
    }
}

typedef void Painter(const Thing *thing);

static Painter *const PAINTERS[OBSTACLE_KIND_COUNT][DEPTH_COUNT] = {
    [OBSTACLE_PIT] = {[DEPTH_TERRAIN] = things_draw_pit},
    [OBSTACLE_LEDGE] = {[DEPTH_TERRAIN] = things_draw_ledge},
    [OBSTACLE_BRIDGE] = {things_draw_posts, things_draw_bridge},
    [OBSTACLE_TUNNEL] = {things_draw_hollow, things_draw_ceiling},
    [OBSTACLE_ROOF] = {things_draw_hollow, things_draw_ceiling},
    [OBSTACLE_TUMBLEWEED] = {[DEPTH_ACTION] = draw_rolling},
    [OBSTACLE_BOULDER] = {[DEPTH_ACTION] = draw_rolling},
    [OBSTACLE_SPIKES] = {[DEPTH_ACTION] = draw_spikes},
    [OBSTACLE_SPRING] = {[DEPTH_ACTION] = draw_spring},
    [OBSTACLE_ICICLE] = {things_draw_hanger, [DEPTH_ACTION] = draw_icicle},
    [OBSTACLE_GEYSER] = {[DEPTH_ACTION] = draw_geyser},
    [OBSTACLE_METEORITE] = {[DEPTH_ACTION] = draw_meteorite},
};

static bool is_terrain(const Obstacle *obstacle) {
    return PAINTERS[obstacle->kind][DEPTH_TERRAIN] != NULL;
}

/* A meteorite in the air has its mark instead. */
bool things_casts_shadow(const Obstacle *obstacle) {
    bool coming_down = obstacle_nature(obstacle) == NATURE_STRIKES && obstacle->box.y > 0;
    return !is_terrain(obstacle) && !coming_down;
}

void things_draw(const Runner *runner, const Stage *stage, Depth depth) {
    const Course *course = &runner->world.course;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        Painter *paint = PAINTERS[each->kind][depth];
        if (!paint && depth == DEPTH_ACTION && !is_terrain(each)) paint = draw_plain;
        if (paint)
            paint(&(Thing){runner, stage, each, dress_of(each->land),
                           dress_frames(each->kind, each->land), stage_area(stage, each->box)});
    }
}
