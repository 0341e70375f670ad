/* How each kind of obstacle is drawn. A kind that has no row in PAINTERS is one picture. */
#include "course_draw.h"

#include "sprites/course.h"

#include <math.h>

enum { ROLL_MS = 55, JET_MS = 70, SPRING_MS = 55, TREMBLE_MS = 45, FADE_IN_MS = 150 };

static double middle_x(const Figure *figure) {
    return figure->area.x + figure->area.w / 2;
}

static Sprite frame_at(const Figure *figure, int frame_ms) {
    int64_t frame = frame_ms > 0 ? figure->runner->ms / frame_ms : 0;
    return figure->frames.sprites[(frame + figure->obstacle->variant) % figure->frames.count];
}

static int64_t since_warned_ms(const Figure *figure) {
    return figure->runner->world.pace.ms - figure->obstacle->warned_ms;
}

static int64_t since_struck_ms(const Figure *figure) {
    return figure->runner->world.pace.ms - figure->obstacle->struck_ms;
}

static bool is_warning(const Figure *figure) {
    return since_warned_ms(figure) >= 0 && since_struck_ms(figure) < 0;
}

static void draw_plain(const Figure *figure) {
    Sprite sprite = frame_at(figure, OBSTACLE_KINDS[figure->obstacle->kind].frame_ms);
    draw_sprite_in(&figure->stage->art, sprite, figure->area, ROLE_NONE);
}

static void draw_standing(const Figure *figure, Sprite sprite, double x, double bottom) {
    draw_sprite(&figure->stage->art, sprite, x - sprite.w / 2.0, bottom - sprite.h);
}

static void draw_impact(const Figure *figure, Frames bits, double height) {
    effects_draw_spray(figure->stage, (Spray){bits, true, 8, 420, 22, height, 0}, middle_x(figure),
                       GROUND_Y - 2,
                       effects_age_ms(figure->runner, figure->stage, figure->obstacle->struck_ms));
}

/* A mark where each will land, and one sign over the whole row. They fade in and stay, so nothing
 * blinks. */
static void draw_warning(const Figure *figure, double x) {
    if (!is_warning(figure)) return;
    Pen art = pen_faded(&figure->stage->art, (int)(since_warned_ms(figure) * OPAQUE / FADE_IN_MS));
    if (obstacle_nature(figure->obstacle) != NATURE_ERUPTS)
        draw_centred(&art, SPRITE_LANDING_MARK, x, GROUND_Y - 2);
    if (figure->row_count == 0) return;
    double bob = figure->stage->look.reduced_motion ? 0 : sin((double)since_warned_ms(figure) / 70);
    draw_centred(&art, SPRITE_WARNING, x + figure->area.w * (figure->row_count - 1) / 2,
                 GROUND_Y - 18.5 + round(bob));
}

static void draw_rolling(const Figure *figure) {
    int frame_ms = ROLL_MS * (int)figure->area.w / 18; /* a larger ball turns more slowly */
    draw_sprite_in(&figure->stage->art, frame_at(figure, frame_ms), figure->area, ROLE_NONE);
}

/* A whole number of tiles, whose tips stand above the box. */
static void draw_spikes(const Figure *figure) {
    Area area = figure->area;
    double tips =
        area.h / obstacle_shape(figure->obstacle->kind)->h * figure->frames.sprites->h - area.h;
    area.y -= tips;
    area.h += tips;
    int count = (int)fmax(round(area.w / figure->frames.sprites->w), 1);
    double width = area.w / count, overlap = 1 / figure->stage->art.zoom;
    for (int i = 0; i < count; i++)
        draw_sprite_in(&figure->stage->art, figure->frames.sprites[i % figure->frames.count],
                       (Area){area.x + i * width, area.y, width + overlap, area.h}, ROLE_NONE);
}

/* The first frame is at rest, and the others are its bounce. */
static void draw_spring(const Figure *figure) {
    const Runner *runner = figure->runner;
    const Look *look = &figure->stage->look;
    bool reached = figure->obstacle->box.x < runner->dino.box.x + runner->dino.box.w;
    int64_t frame = 1 + (runner->ms + look->still_ms - runner->sprung_ms) / SPRING_MS;
    if (!reached || frame >= figure->frames.count) frame = 0;
    double bottom = figure->area.y + figure->area.h;
    draw_standing(figure, figure->frames.sprites[frame], middle_x(figure), bottom);
    if (reached) return;
    double rise = look->reduced_motion ? 0 : round(1.5 * sin((double)runner->ms / 110));
    draw_standing(figure, SPRITE_SPRING_ARROW, middle_x(figure), figure->area.y - 3 - rise);
}

static void draw_icicle(const Figure *figure) {
    Area area = figure->area;
    draw_warning(figure, middle_x(figure));
    if (is_warning(figure) && since_struck_ms(figure) < -DROP_MS) {
        if (!figure->stage->look.reduced_motion)
            area.x += sin((double)since_warned_ms(figure) / TREMBLE_MS * 2.5);
        effects_draw_spray(figure->stage, (Spray){figure->land->drops, true, 2, 400, 9, 0, 30},
                           middle_x(figure), area.y + 6, since_warned_ms(figure) % 400);
    }
    draw_sprite_in(&figure->stage->art, frame_at(figure, 0), area, ROLE_NONE);
    if (since_struck_ms(figure) < 0) return;
    draw_standing(figure, *figure->land->rubble, middle_x(figure), GROUND_Y + 1);
    draw_impact(figure, figure->land->drops, 16);
}

/* The jet is pushed up out of the vent, and its crown is wider than the box. */
static void draw_geyser(const Figure *figure) {
    const Stage *stage = figure->stage;
    Frames drops = figure->land->drops;
    double x = middle_x(figure), top = figure->area.y;
    int64_t age_ms = since_warned_ms(figure) + stage->look.still_ms;
    if (figure->obstacle->box.h > 0) {
        Sprite jet = frame_at(figure, stage->look.reduced_motion ? 0 : JET_MS);
        Area above = {x - jet.w / 2.0, top - 2, jet.w, figure->area.h + 2};
        Pen art = pen_clipped(&stage->art, above);
        draw_sprite(&art, jet, above.x, above.y);
        for (int64_t lag_ms = 0; lag_ms < 400; lag_ms += 200)
            effects_draw_spray(stage, (Spray){drops, true, 4, 400, 17, 5, 16}, x, top + 3,
                               (age_ms + lag_ms) % 400);
    } else if (is_warning(figure)) {
        draw_warning(figure, x);
        draw_standing(figure, drops.sprites[0], x, GROUND_Y - 2);
        effects_draw_spray(stage, (Spray){drops, true, 3, 300, 7, 8, 0}, x, GROUND_Y - 4,
                           age_ms % 300);
    }
    draw_standing(figure, *figure->land->vent, x, GROUND_Y + 3);
}

/* Balls of fire back along the line that it came down. */
static void draw_trail(const Figure *figure, const Pen *art, double landing_x) {
    double height = GROUND_Y - (figure->area.y + figure->area.h);
    double slant = height > 1 ? (figure->area.x - landing_x) / height : 0.5;
    double flicker = figure->stage->look.reduced_motion ? 0 : (double)figure->runner->ms / 40;
    for (int i = COUNT_OF(SPRITE_METEORITE_TRAIL) - 1; i >= 0; i--) {
        double back = 2 + 6.5 * i;
        draw_centred(art, SPRITE_METEORITE_TRAIL[i],
                     middle_x(figure) + back * slant + 0.3 * i * sin(flicker - i),
                     figure->area.y + figure->area.h / 2 - back);
    }
}

static void draw_meteorite(const Figure *figure) {
    const Stage *stage = figure->stage;
    if (since_struck_ms(figure) >= 0) {
        draw_plain(figure);
        draw_standing(figure, SPRITE_METEORITE_CRATER, middle_x(figure), GROUND_Y + 3);
        draw_impact(figure, land_sprites(LAND_VOLCANO)->drops, 26);
    } else if (is_warning(figure)) {
        double x =
            stage_x(stage, obstacle_landing_x(figure->obstacle, figure->runner->world.pace.ms));
        draw_warning(figure, x + figure->area.w / 2);
        Pen art = pen_faded(&stage->art, (int)(since_warned_ms(figure) * OPAQUE / FADE_IN_MS));
        draw_trail(figure, &art, x);
        draw_sprite_in(&art, frame_at(figure, ROLL_MS), figure->area, ROLE_NONE);
    }
}

typedef void Painter(const Figure *figure);

static Painter *const PAINTERS[OBSTACLE_KIND_COUNT][DEPTH_COUNT] = {
    [OBSTACLE_PIT] = {[DEPTH_TERRAIN] = terrain_draw_pit},
    [OBSTACLE_LEDGE] = {[DEPTH_TERRAIN] = terrain_draw_ledge},
    [OBSTACLE_BRIDGE] = {terrain_draw_posts, terrain_draw_bridge},
    [OBSTACLE_TUNNEL] = {terrain_draw_hollow, terrain_draw_ceiling},
    [OBSTACLE_ROOF] = {terrain_draw_hollow, terrain_draw_ceiling},
    [OBSTACLE_TUMBLEWEED] = {[DEPTH_ACTION] = draw_rolling},
    [OBSTACLE_BOULDER] = {[DEPTH_ACTION] = draw_rolling},
    [OBSTACLE_SPIKES] = {[DEPTH_ACTION] = draw_spikes},
    [OBSTACLE_SPRING] = {[DEPTH_ACTION] = draw_spring},
    [OBSTACLE_ICICLE] = {terrain_draw_hanger, [DEPTH_ACTION] = draw_icicle},
    [OBSTACLE_GEYSER] = {[DEPTH_ACTION] = draw_geyser},
    [OBSTACLE_METEORITE] = {[DEPTH_ACTION] = draw_meteorite},
};

static bool is_terrain(const Obstacle *obstacle) {
    return PAINTERS[obstacle->kind][DEPTH_TERRAIN] != NULL;
}

/* A meteorite in the air has its mark instead. */
bool obstacle_casts_shadow(const Obstacle *obstacle) {
    bool coming_down = obstacle_nature(obstacle) == NATURE_STRIKES && obstacle->box.y > 0;
    return !is_terrain(obstacle) && !coming_down;
}

void obstacles_draw(const Runner *runner, const Stage *stage, Depth depth) {
    const Course *course = &runner->world.course;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        Painter *paint = PAINTERS[each->kind][depth];
        if (!paint && depth == DEPTH_ACTION && !is_terrain(each)) paint = draw_plain;
        bool follows = each > course->obstacles && each[-1].kind == each->kind &&
                       each[-1].followers == each->followers + 1;
        if (paint)
            paint(&(Figure){runner, stage, each, land_sprites(each->land),
                            obstacle_frames(each->kind, each->land), stage_area(stage, each->box),
                            follows ? 0 : 1 + each->followers});
    }
}
