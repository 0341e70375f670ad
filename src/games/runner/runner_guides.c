/* The workbench's overlay: hitboxes, the two jumps over the course, and when to take off. */
#include "runner.h"

enum { ARC_DOTS = 48 };

static void draw_hitboxes(const Stage *stage, const Shape *shape, Box place, Role role) {
    for (int i = 0; i < shape->part_count; i++)
        stage_outline(stage, shape_part(shape, i, place), role);
}

static double in_units(Fixed length) {
    return (double)length / UNIT;
}

/* The path of the dino's feet over the course, from the last take-off or from one made now. */
static void draw_arc(const Runner *runner, const Stage *stage, const Jump *jump) {
    const Pace *pace = &runner->world.pace;
    int64_t flown_ms = runner->dino.pose == POSE_JUMP ? runner->ms - runner->jumped_ms + 1 : 0;
    Fixed feet_x = runner->tuning.dino_x + runner->tuning.dino_width / 2;
    for (int i = 0; i <= ARC_DOTS; i++) {
        int64_t ms = jump->air_ms * i / ARC_DOTS;
        double x = stage_x(stage, feet_x + pace_distance(pace, ms - flown_ms));
        double y = stage_y(stage, max_of(jump_height(jump, ms), 0));
        draw_rect(&stage->art, (Area){x - 0.5, y - 0.5, 1, 1}, ROLE_GUIDE_SELF);
    }
}

static void draw_jump(const Runner *runner, const Stage *stage, int line, const char *name,
                      int64_t hold_ms) {
    Jump jump;
    jump_predict(&jump, &runner->tuning, hold_ms);
    draw_arc(runner, stage, &jump);
    Area field = stage_hud_field(stage);
    TextStyle style = {.role = ROLE_TEXT, .outline = ROLE_PANEL};
    draw_text(&stage->hud, field.x + 3, field.y + 3 + line * TEXT_LEADING, style,
              "%s: %.2f high, %d ms, %.1f long", name, in_units(jump.apex), (int)jump.air_ms,
              in_units(pace_distance(&runner->world.pace, jump.air_ms)));
}

/* A mark on the ground for each way past: the key works while the dino's feet are over it. */
static void draw_windows(const Runner *runner, const Stage *stage) {
    const Pace *pace = &runner->world.pace;
    const Obstacle *group = course_next_group(&runner->world.course, &runner->tuning);
    if (!group) return;
    Clearance clearance = clearance_find(&runner->tuning, pace, group);
    Fixed feet_x = runner->tuning.dino_x + runner->tuning.dino_width / 2;
    Pen pen = pen_clipped(&stage->art, stage_area(stage, stage->field));
    for (int i = 0; i < clearance.count; i++) {
        Move move = clearance.moves[i];
        if (!move.keys || move.latest_ms < pace->ms) continue;
        double left = stage_x(stage, feet_x + pace_distance(pace, move.earliest_ms - pace->ms));
        double right = stage_x(stage, feet_x + pace_distance(pace, move.latest_ms - pace->ms));
        draw_rect(&pen, (Area){left, stage_y(stage, 0) + 0.5 + 2.5 * i, right - left, 2},
                  ROLE_GUIDE_OTHER);
    }
}

void runner_draw_guides(const void *state, const Stage *stage) {
    const Runner *runner = state;
    const Course *course = &runner->world.course;
    draw_hitboxes(stage, dino_shape(dino_solid_pose(&runner->dino)), runner->dino.box,
                  ROLE_GUIDE_SELF);
    for (int i = 0; i < course->count && course->obstacles[i].box.x < RUNNER_FIELD_W; i++)
        draw_hitboxes(stage, obstacle_shape(course->obstacles[i].kind), course->obstacles[i].box,
                      ROLE_GUIDE_OTHER);

    int64_t full_hold_ms = jump_full_hold_ms(&runner->tuning);
    draw_jump(runner, stage, 0, full_hold_ms > 1 ? "Held" : "Jump", full_hold_ms);
    if (full_hold_ms > 1) draw_jump(runner, stage, 1, "Tap", 1);
    if (stage->look.timing_marks) draw_windows(runner, stage);
}
