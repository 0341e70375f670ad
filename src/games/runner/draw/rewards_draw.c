/* The journey's display: eggs, multiplier and power-ups in a row at the top, and the name of
 * each new land. */
#include "between_ticks.h"
#include "course_draw.h"
#include "sprites/course.h"
#include "view.h"

#include <math.h>

enum { TOP = 3, CHIP_H = TEXT_HEIGHT + 4, GAP = 2, ICON_H = 9, GAUGE_W = 16 };
enum { ROW_AND_SCORE_W = 220 /* with every power-up at once */ };
enum { RAISED_MS = 600, LAND_TITLE_MS = 2500, FADE_MS = 300 };

/* Draws a plate at `*x`, and moves that on to the next one. Returns where its contents begin. */
static double draw_chip(const Pen *hud, double *x, double contents_w, Role role) {
    Area area = {*x, TOP, contents_w + 6, CHIP_H};
    draw_rounded(hud, area, role);
    *x += area.w + GAP;
    return area.x + 3;
}

static void draw_icon(const Pen *hud, Sprite icon, double x) {
    draw_sprite_in(hud, icon, (Area){x - 1, TOP + 1, (double)icon.w * ICON_H / icon.h, ICON_H},
                   ROLE_NONE);
}

static void draw_gauge(const Pen *hud, double x, double part, Role role) {
    draw_rect(hud, (Area){x, TOP + 4, GAUGE_W, 3}, ROLE_PANEL_LIGHT);
    draw_rect(hud, (Area){x, TOP + 4, ceil(GAUGE_W * part), 3}, role);
}

static void draw_eggs(const Rewards *rewards, const Pen *hud, double *x) {
    Message count = message("%d", rewards->eggs);
    double left = draw_chip(hud, x, ICON_H + text_width(count.text), ROLE_PANEL);
    draw_icon(hud, SPRITE_EGG, left);
    draw_text(hud, left + ICON_H, TOP + 2, (TextStyle){.role = ROLE_TEXT}, "%s", count.text);
}

/* The gauge fills toward the next multiplier, and the line below it runs down to a drop. */
static void draw_multiplier(const Runner *runner, const Pen *hud, double *x) {
    const Rewards *rewards = &runner->rewards;
    bool lit = rewards->raised_ms > 0 && runner->world.pace.ms - rewards->raised_ms < RAISED_MS &&
               runner->dino.pose != POSE_CRASH;
    int text_w = text_width("×0") + 3;
    double left = draw_chip(hud, x, text_w + GAUGE_W, lit ? ROLE_ACCENT : ROLE_PANEL);
    Role role = lit ? ROLE_PANEL : rewards->multiplier > 1 ? ROLE_ACCENT : ROLE_TEXT_DIM;
    draw_text(hud, left, TOP + 2, (TextStyle){.role = role}, "×%d", rewards->multiplier);
    bool is_top = rewards->multiplier == runner->tuning.top_multiplier;
    draw_gauge(hud, left + text_w, is_top ? 1 : rewards->heat / 100.0, ROLE_ACCENT);
    if (rewards->multiplier == 1 || lit) return;
    double time_left = 1 - (double)rewards->idle_ms / (double)runner->tuning.multiplier_time;
    draw_rect(hud, (Area){left + text_w, TOP + 8, ceil(GAUGE_W * time_left), 1}, ROLE_TEXT_DIM);
}

static void draw_power_ups(const Runner *runner, const Pen *hud, double *x) {
    static const Sprite *const icons[PICKUP_KIND_COUNT] = {[PICKUP_SHIELD] = &SPRITE_SHIELD,
                                                           [PICKUP_FEATHER] = &SPRITE_FEATHER,
                                                           [PICKUP_MAGNET] = &SPRITE_MAGNET};
    for (PickupKind kind = PICKUP_SHIELD; kind < PICKUP_KIND_COUNT; kind++) {
        int64_t left_ms = runner->rewards.power_ms[kind];
        if (left_ms == 0) continue;
        double left = draw_chip(hud, x, ICON_H + 1 + GAUGE_W, ROLE_PANEL);
        double part = (double)left_ms / (double)power_time(&runner->tuning, kind);
        draw_icon(hud, *icons[kind], left);
        draw_gauge(hud, left + ICON_H + 1, part, part < 0.25 ? ROLE_WARNING : ROLE_TEXT);
    }
}

static void draw_land_title(const Runner *runner, const Stage *stage) {
    Place place = journey_place(&runner->tuning, runner->world.pace.ms);
    bool is_start = place.round == 0 && place.land == LAND_DESERT;
    if (is_start || place.chapter != CHAPTER_LAND || place.ms >= LAND_TITLE_MS) return;
    Stage faded = *stage;
    faded.hud =
        pen_faded(&stage->hud, (int)min_of((LAND_TITLE_MS - place.ms) * OPAQUE / FADE_MS, OPAQUE));
    stage_draw_banner(&faded, place.land == LAND_DESERT ? message("Round %d", place.round + 1).text
                                                        : LANDS[place.land].banner);
}

/* In a wide view the dino is nearer the middle. The row follows, as far as it has room. */
static double beyond_dino(const Runner *runner, const Stage *stage) {
    View view = view_at_rest(runner, stage);
    Area dino = stage_hud_area(&view.stage, dino_box(&runner->tuning, POSE_RUN));
    double width = pen_area(&stage->hud).w;
    return floor(fmax(width / 5, fmin(dino.x + dino.w + GAP, width - ROW_AND_SCORE_W)));
}

/* In a low window the highest eggs pass the plates, and do so in front of them. */
static void draw_pickups_over_plates(const Runner *now, const Stage *stage, double plates_end) {
    const Course *course = &now->world.course;
    Fixed top = 0;
    for (const Pickup *each = course->pickups; each < course->pickups + course->pickup_count;
         each++)
        if (each->taken_ms == 0) top = max_of(top, each->box.y + each->box.h);
    View view = view_new(now, stage);
    if (stage_hud_area(&view.stage, (Box){.y = top + UNIT}).y > plates_end) return;

    Runner seen;
    const Runner *runner = runner_between_ticks(now, stage->look.ahead_ms, &seen);
    view = view_new(runner, stage);
    Stage shaken = effects_shaken(runner, &view.stage), plates = within_course(&shaken);
    Pen strip = pen_clipped(&stage->hud, (Area){0, 0, pen_area(&stage->hud).w, plates_end});
    plates.art.clip = rect_intersect(plates.art.clip, strip.clip);
    rewards_draw_pickups(runner, &plates);
}

void rewards_draw(const Runner *runner, const Stage *stage) {
    if (stage->look.waiting) return;
    /* The row begins beyond the dino's column, and grows toward the score; or below that in an
     * upright window. */
    bool is_below = pen_area(&stage->hud).w < UI_MIN_W && pen_area(&stage->hud).h >= UI_NARROW_H;
    Pen row = pen_at(&stage->hud, 0, is_below ? CHIP_H + GAP : 0, 1);
    double x = is_below ? TOP : beyond_dino(runner, stage);
    draw_eggs(&runner->rewards, &row, &x);
    draw_multiplier(runner, &row, &x);
    draw_power_ups(runner, &row, &x);
    draw_pickups_over_plates(runner, stage, TOP + CHIP_H + (is_below ? CHIP_H + GAP : 0));
    /* Practice has a banner of its own for going back. */
    bool went_back = runner->ms - runner->rewound_ms < LAND_TITLE_MS;
    if (runner->dino.pose != POSE_CRASH && !went_back) draw_land_title(runner, stage);
}
