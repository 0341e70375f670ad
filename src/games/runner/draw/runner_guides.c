/* The workbench's overlay: hitboxes, the jumps over the course, and when to take off. */
#include "between_ticks.h"
#include "view.h"

#include <math.h>

enum { ARC_DOTS = 48, HOUR_MS = 3600000 };

static void draw_hitboxes(const Stage *stage, const Shape *shape, Box place, Role role) {
    for (int i = 0; i < shape->part_count; i++)
        stage_outline(stage, shape_part(shape, i, place), role);
}

static double in_units(Fixed length) {
    return (double)length / UNIT;
}

/* The path of the dino's feet over the course, from the last take-off or from one made now. */
static void draw_arc(const Runner *runner, const View *view, const Jump *jump, double size) {
    const Stage *stage = &view->stage;
    const Pace *pace = &runner->world.pace;
    bool flies = runner->dino.pose == POSE_JUMP;
    int64_t jumped_ms = max_of(runner->jumped_ms, runner->air_jumped_ms);
    /* A dino that was thrown, or ran off an edge, is on no jump's path. */
    if (flies && (runner->dino.sprung || jumped_ms <= runner->landed_ms)) return;
    int64_t flown_ms = flies ? runner->ms - jumped_ms + 1 : 0;
    Fixed from_y = flies ? runner->dino.take_off_y : runner->dino.box.y;
    Fixed feet_x = runner->tuning.dino_x + runner->tuning.dino_width / 2;
    /* A long glide is dotted only as far as matters. After an air jump the dots go on to the
     * ground. */
    int64_t span_ms = min_of(jump->air_ms, flown_ms + pace_ticks(pace, 4 * RUNNER_FIELD_W));
    for (int i = 0; i <= ARC_DOTS * 3; i++) {
        int64_t ms = span_ms * i / ARC_DOTS;
        Fixed height = from_y + jump_height(jump, ms);
        double x = stage_x(stage, feet_x + pace_distance(pace, ms - flown_ms));
        double y = stage_y(stage, view_height(view, max_of(height, 0)));
        draw_rect(&stage->art, (Area){x - size / 2, y - size / 2, size, size}, ROLE_GUIDE_SELF);
        if (i > 0 && height <= 0) return;
    }
}

/* Below the row of eggs and multiplier, where there is one. */
static double figures_top(const Runner *runner, const Stage *stage) {
    return fmax(stage->look.covered_top, has_rewards(&runner->tuning) ? TEXT_LEADING + 4 : 0) + 3;
}

/* The figures could hide all of a small dino, so they fade as it comes near them. */
static int figures_opacity(const Runner *runner, const View *view, const Stage *stage) {
    if (!view->widened) return OPAQUE;
    Area dino = stage_hud_area(&view->stage, view_box(view, runner->dino.box));
    double middle = figures_top(runner, stage) + TEXT_LEADING * 1.5;
    double clear = fabs(dino.y + dino.h / 2 - middle) - dino.h / 2 - TEXT_LEADING;
    return (int)clamp(llround(clear / TEXT_LEADING * OPAQUE), OPAQUE / 5, OPAQUE);
}

static void draw_jump(const Runner *runner, const View *view, const Stage *stage, int line,
                      const char *name, int64_t hold_ms) {
    Jump jump;
    jump_predict(&jump, &runner->tuning, hold_ms);
    draw_arc(runner, view, &jump, stage->art.zoom / view->stage.art.zoom);
    TextStyle style = {.role = ROLE_TEXT, .outline = ROLE_PANEL};
    Pen pen = pen_faded(&stage->hud, figures_opacity(runner, view, stage));
    double x = stage_hud_field(stage).x + 3, y = figures_top(runner, stage) + line * TEXT_LEADING;
    if (jump.air_ms > HOUR_MS)
        draw_text(&pen, x, y, style, "%s: %.2f high, over an hour", name, in_units(jump.apex));
    else
        draw_text(&pen, x, y, style, "%s: %.2f high, %d ms, %.1f long", name, in_units(jump.apex),
                  (int)jump.air_ms, in_units(pace_distance(&runner->world.pace, jump.air_ms)));
}

/* A mark on the ground for a way past: its key works while the dino's feet are over the mark. */
static void draw_window(const Runner *runner, const Stage *stage, int64_t earliest_ms,
                        int64_t latest_ms, int row) {
    const Pace *pace = &runner->world.pace;
    if (latest_ms < pace->ms) return;
    Fixed feet_x = runner->tuning.dino_x + runner->tuning.dino_width / 2;
    Pen pen = pen_clipped(&stage->art, stage_area(stage, stage->field));
    double left = stage_x(stage, feet_x + pace_distance(pace, earliest_ms - pace->ms));
    double right = stage_x(stage, feet_x + pace_distance(pace, latest_ms - pace->ms));
    draw_rect(&pen, (Area){left, stage_y(stage, 0) + 0.5 + 2.5 * row, right - left, 2},
              ROLE_GUIDE_OTHER);
}

static void draw_group_windows(const Runner *runner, const Stage *stage) {
    const Obstacle *group = course_next_group(&runner->world.course, &runner->tuning);
    if (!group) return;
    Clearance clearance = clearance_find(&runner->tuning, &runner->world.pace, group);
    for (int i = 0; i < clearance.count; i++) {
        Move move = clearance.moves[i];
        if (move.keys) draw_window(runner, stage, move.earliest_ms, move.latest_ms, i);
    }
}

/* The careful way, and below it the way to the eggs. */
static void draw_advised_windows(const Runner *runner, const Stage *stage) {
    const Course *course = &runner->world.course;
    for (int i = 0; i < course->count; i++) {
        const Advice ways[] = {course->obstacles[i].advice, course->obstacles[i].bold};
        for (int row = 0; row < 1 + (ways[1].press_ms != ways[0].press_ms); row++)
            if (ways[row].keys)
                draw_window(runner, stage, ways[row].press_ms - ways[row].window_ms / 2,
                            ways[row].press_ms + ways[row].window_ms / 2, row);
    }
}

void runner_draw_guides(const void *state, const Stage *stage) {
    Runner seen;
    const Runner *runner = runner_between_ticks(state, stage->look.ahead_ms, &seen);
    const Course *course = &runner->world.course;
    View view = view_new(runner, stage);
    draw_hitboxes(&view.stage, dino_shape(dino_solid_pose(&runner->dino)),
                  view_box(&view, runner->dino.box), ROLE_GUIDE_SELF);
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count; each++)
        if (each->box.x < RUNNER_FIELD_W && each->box.h > 0)
            draw_hitboxes(&view.stage, obstacle_shape(each->kind), each->box, ROLE_GUIDE_OTHER);

    int64_t full_hold_ms = jump_full_hold_ms(&runner->tuning);
    int line = has_rewards(&runner->tuning) ? 1 : 0; /* below the eggs and the multiplier */
    draw_jump(runner, &view, stage, line++, full_hold_ms > 1 ? "Held" : "Jump", full_hold_ms);
    if (full_hold_ms > 1) draw_jump(runner, &view, stage, line++, "Tap", 1);
    if (jump_can_float(&runner->tuning))
        draw_jump(runner, &view, stage, line, runner->tuning.glide_speed > 0 ? "Glide" : "Hang",
                  HOLD_THROUGHOUT);
    if (!stage->look.timing_marks) return;
    if (is_journey(&runner->tuning))
        draw_advised_windows(runner, &view.stage);
    else
        draw_group_windows(runner, &view.stage);
}
