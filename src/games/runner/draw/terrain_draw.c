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
    PILLAR_W = 6,          /* at each side of a hollow */
    TAPER = 6,             /* by which each side of a hanger narrows toward its icicles */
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
 * since those of a narrow pit would overlap. Where a wide window shows an end of the course, the
 * cap waits there and the tile runs on under it, so that nothing is cut off straight. */
static void draw_inset_row(const Stage *stage, const Sprite *parts, Area box, double y,
                           double inset) {
    const Pen *art = &stage->art;
    double left = box.x - OVERHANG, right = box.x + box.w + OVERHANG;
    if (course_end_shows(stage, false)) left = fmax(left, 0);
    if (course_end_shows(stage, true)) right = fmin(right, stage_length(stage, stage->field.w));
    if (left >= right) return;
    Pen middle = pen_clipped(art, (Area){left + inset, y, right - left - 2 * inset, parts[TILE].h});
    middle = pen_at(&middle, box.x - OVERHANG, 0, 1);
    if (middle.clip.w > 0) draw_strip(&middle, parts[TILE], 0, y);
    Area half = {left, y, (right - left) / 2, parts[TILE].h};
    Pen cap = pen_clipped(art, half);
    draw_sprite(&cap, parts[LEFT_CAP], left, y);
    half.x += half.w;
    cap = pen_clipped(art, half);
    draw_sprite(&cap, parts[RIGHT_CAP], right - parts[RIGHT_CAP].w, y);
}

/* A pixel of overlap leaves no seam at any zoom. */
static void draw_row(const Stage *stage, const Sprite *parts, Area box, double y) {
    draw_inset_row(stage, parts, box, y, parts[LEFT_CAP].w - 1);
}

/* Rows from `bottom` up to `top`. */
static void draw_wall(const Stage *stage, const Sprite *parts, Area box, double top, double bottom,
                      double inset) {
    Stage wall = *stage;
    wall.art =
        pen_clipped(&stage->art, (Area){box.x - OVERHANG, top, box.w + 2 * OVERHANG, bottom - top});
    int height = parts[TILE].h;
    for (int row = 0; wall.art.clip.w > 0 && bottom - row * height > top; row++)
        draw_inset_row(&wall, parts, box, bottom - (row + 1) * height, inset);
}

/* It is open at the bottom of any window: a closed shape would look like a thing on the ground. */
void terrain_draw_pit(const Figure *pit) {
    const Sprite *mouth = pit->frames.sprites, *shaft = pit->land->shaft;
    Area view = pen_area(&pit->stage->art);
    draw_row(pit->stage, mouth, pit->area, GROUND_Y - PIT_BEHIND);
    for (int y = GROUND_Y - PIT_BEHIND + mouth->h; y < view.y + view.h; y += shaft->h)
        draw_row(pit->stage, shaft, pit->area, y);
}

void terrain_draw_ledge(const Figure *ledge) {
    const Stage *stage = ledge->stage;
    Area box = ledge->area;
    double top = round(box.y);
    draw_wall(stage, ledge->land->crag, box, top + 2, GROUND_Y, SIDE_LINE);
    draw_rect(&stage->art, (Area){box.x + 1, GROUND_Y - 1, box.w - 2, 1}, ledge->land->crag_rim);
    draw_rect(&stage->art, (Area){box.x - 1, GROUND_Y, box.w + 2, 1}, ROLE_RUNNER_LINE);
    draw_row(stage, ledge->frames.sprites, box, top - OVERHANG);
}

void terrain_draw_bridge(const Figure *bridge) {
    draw_row(bridge->stage, bridge->frames.sprites, bridge->area, round(bridge->area.y) - OVERHANG);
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
    draw_wall(ceiling->stage, ceiling->land->crag, box, pen_area(art).y, bottom - 2, SIDE_LINE);
    draw_row(ceiling->stage, ceiling->frames.sprites, box, bottom - LIP_INSIDE);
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
    draw_wall(ceiling->stage, hollow, within, top, BACK_Y, hollow[LEFT_CAP].w - 1);
    Role shadow = landscape_of(ceiling->obstacle->land)->shadow;
    draw_rect(art, (Area){box.x, BACK_Y, box.w, 4}, shadow);
    draw_rect(art, (Area){box.x - 3, BACK_Y + 3, box.w + 1, 2}, shadow);
    if (is_low(ceiling)) return;
    const Sprite *spandrels = ceiling->land->spandrels;
    Area opening = {box.x + PILLAR_W, top, box.w - 2 * PILLAR_W, BACK_Y - top};
    Pen arch = pen_clipped(art, opening);
    draw_sprite(&arch, spandrels[0], opening.x, top + LIP_INSIDE);
    draw_sprite(&arch, spandrels[1], opening.x + opening.w - spandrels[1].w, top + LIP_INSIDE);
    draw_signs(art, *ceiling->land->hop_sign, opening, top + 28);
}

/* One holds a whole row of icicles, and stays when they have fallen. */
void terrain_draw_hanger(const Figure *icicle) {
    if (icicle->row_count == 0) return;
    const Stage *stage = icicle->stage;
    const Sprite *hanger = icicle->land->hanger, *end = icicle->land->hanger_end;
    Area box = {icicle->area.x - TAPER, 0, icicle->area.w * icicle->row_count + 2 * TAPER, 0};
    double y = round(stage_y(stage, HANGING_Y) - icicle->area.h) + 3 - end->h;
    draw_row(stage, end, box, y);
    draw_wall(stage, hanger, box, pen_area(&stage->art).y, y, hanger[LEFT_CAP].w - 1);
}
