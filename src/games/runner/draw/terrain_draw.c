/* Pits, ledges, bridges and ceilings, put together from parts. assets/source/course_terrain.py
 * draws the parts to these measures. */
#include "course_draw.h"

#include <math.h>

enum {
    OVERHANG = 2,   /* of a cap beyond the box, so that an edge can be ragged */
    SIDE_LINE = 3,  /* of a crag's cap; the rest of it is clear, and the tile shows through */
    LIP_INSIDE = 6, /* rows of a ceiling's lower edge that lie in its box */
    PIT_BEHIND = 7, /* rows of a pit above the line of the ground */
    BACK_Y = GROUND_Y - 3, /* where things stand that are behind the track */
    POST_SPACING = 64,
    SIGN_SPACING = 110
};

const Obstacle *terrain_ground_below(const Course *course, Fixed x, Fixed y) {
    const Obstacle *highest = NULL;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        Nature nature = obstacle_nature(each);
        if (nature != NATURE_HOLE && nature != NATURE_BLOCK && nature != NATURE_DECK) continue;
        Fixed top = each->box.y + each->box.h;
        if (x < each->box.x || x >= each->box.x + each->box.w || top > max_of(y, 0)) continue;
        if (!highest || top > highest->box.y + highest->box.h) highest = each;
    }
    return highest;
}

const Obstacle *terrain_pit_around(const Runner *runner) {
    const Course *course = &runner->world.course;
    Box dino = runner->dino.box;
    if (dino.y >= 0) return NULL;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count; each++)
        if (obstacle_nature(each) == NATURE_HOLE && each->box.x < dino.x + dino.w &&
            dino.x < each->box.x + each->box.w)
            return each;
    return NULL;
}

/* The tile begins `inset` inside each end, and the caps lie over it. Each cap keeps to its half,
 * since those of a narrow pit would overlap. */
static void draw_inset_row(const Pen *art, const Sprite *parts, Area box, double y, double inset) {
    double left = box.x - OVERHANG, right = box.x + box.w + OVERHANG;
    Area between = {left + inset, y, right - left - 2 * inset, parts[TILE].h};
    Pen middle = pen_clipped(art, between);
    middle = pen_at(&middle, left, 0, 1);
    if (middle.clip.w > 0) draw_strip(&middle, parts[TILE], 0, y);
    Area half = {left, y, (right - left) / 2, parts[TILE].h};
    Pen cap = pen_clipped(art, half);
    draw_sprite(&cap, parts[LEFT_CAP], left, y);
    half.x += half.w;
    cap = pen_clipped(art, half);
    draw_sprite(&cap, parts[RIGHT_CAP], right - parts[RIGHT_CAP].w, y);
}

/* A pixel of overlap leaves no seam at any zoom. */
static void draw_row(const Pen *art, const Sprite *parts, Area box, double y) {
    draw_inset_row(art, parts, box, y, parts[LEFT_CAP].w - 1);
}

/* Rows from `bottom` up to `top`. */
static void draw_wall(const Pen *art, const Sprite *parts, Area box, double top, double bottom,
                      double inset) {
    Pen wall = pen_clipped(art, (Area){box.x - OVERHANG, top, box.w + 2 * OVERHANG, bottom - top});
    int height = parts[TILE].h;
    for (int row = 0; wall.clip.w > 0 && bottom - row * height > top; row++)
        draw_inset_row(&wall, parts, box, bottom - (row + 1) * height, inset);
}

void terrain_draw_pit(const Figure *pit) {
    draw_row(&pit->stage->art, pit->frames.sprites, pit->area, GROUND_Y - PIT_BEHIND);
}

void terrain_draw_ledge(const Figure *ledge) {
    const Pen *art = &ledge->stage->art;
    Area box = ledge->area;
    double top = round(box.y);
    draw_wall(art, ledge->land->crag, box, top + 2, GROUND_Y, SIDE_LINE);
    draw_rect(art, (Area){box.x - 1, GROUND_Y, box.w + 2, 1}, ROLE_RUNNER_LINE);
    draw_row(art, ledge->frames.sprites, box, top - OVERHANG);
}

void terrain_draw_bridge(const Figure *bridge) {
    draw_row(&bridge->stage->art, bridge->frames.sprites, bridge->area,
             round(bridge->area.y) - OVERHANG);
}

void terrain_draw_posts(const Figure *bridge) {
    Sprite post = *bridge->land->post;
    Area box = bridge->area;
    double top = round(box.y + box.h) - 1;
    Pen under = pen_clipped(&bridge->stage->art, (Area){box.x, top, box.w, BACK_Y - top});
    int spans = (int)fmax(round(box.w / POST_SPACING), 1);
    for (int i = 0; i <= spans; i++)
        draw_sprite_in(
            &under, post,
            (Area){box.x + (box.w - post.w) * i / spans, top, post.w, fmax(post.h, BACK_Y - top)},
            ROLE_NONE);
}

/* One at the way in, and more along a long stretch. */
static void draw_signs(const Pen *art, Sprite sign, Area box, double y) {
    const int margin = 6;
    for (int x = margin; x + sign.w + margin <= box.w; x += SIGN_SPACING)
        draw_sprite(art, sign, box.x + x, y);
}

static bool is_low(const Figure *ceiling) {
    return ceiling->obstacle->box.y < ceiling->runner->tuning.dino_height;
}

void terrain_draw_ceiling(const Figure *ceiling) {
    const Pen *art = &ceiling->stage->art;
    Area box = ceiling->area;
    double bottom = round(box.y + box.h);
    draw_wall(art, ceiling->land->crag, box, pen_area(art).y, bottom - 2, SIDE_LINE);
    draw_row(art, ceiling->frames.sprites, box, bottom - LIP_INSIDE);
    Sprite sign = *ceiling->land->duck_sign;
    if (is_low(ceiling)) draw_signs(art, sign, box, bottom - LIP_INSIDE - sign.h - 3);
}

/* A small window shows only the teeth of a roof, so the dark below it is what tells of it. */
void terrain_draw_hollow(const Figure *ceiling) {
    const Pen *art = &ceiling->stage->art;
    const Sprite *hollow = ceiling->land->hollow;
    Area box = ceiling->area;
    double top = round(box.y + box.h) - LIP_INSIDE;
    Area within = {box.x + OVERHANG, box.y, box.w - 2 * OVERHANG, box.h};
    draw_wall(art, hollow, within, top, BACK_Y, hollow[LEFT_CAP].w - 1);
    Role shadow = landscape_of(ceiling->obstacle->land)->shadow;
    draw_rect(art, (Area){box.x, BACK_Y, box.w, 4}, shadow);
    draw_rect(art, (Area){box.x - 3, BACK_Y + 3, box.w + 1, 2}, shadow);
    if (!is_low(ceiling)) draw_signs(art, *ceiling->land->hop_sign, within, top + 24);
}

/* It stays when the icicle has fallen. */
void terrain_draw_hanger(const Figure *icicle) {
    const Pen *art = &icicle->stage->art;
    Sprite shaft = icicle->land->hanger[0], end = icicle->land->hanger[1];
    double x = icicle->area.x + (icicle->area.w - end.w) / 2;
    int y = (int)round(stage_y(icicle->stage, HANGING_Y) - icicle->area.h) + 3 - end.h;
    draw_sprite(art, end, x, y);
    for (double top = pen_area(art).y; y > top; y -= shaft.h)
        draw_sprite(art, shaft, x, y - shaft.h);
}
