#include "scenery.h"
#include "sprites/runner.h"

#include <math.h>

enum { BLINK_EVERY_MS = 2800, BLINK_MS = 200, WHIRL_MS = 120, FLUTTER_MS = 140 };
enum { GHOST_OPACITY = 112, GHOST_ENTRANCE_MS = 2500 };

static Sprite dino_sprite(const Runner *runner, const Look *look) {
    if (look->waiting) {
        bool blinks = look->still_ms % BLINK_EVERY_MS >= BLINK_EVERY_MS - BLINK_MS;
        return blinks && !look->reduced_motion ? SPRITE_DINO_BLINK : SPRITE_DINO_STAND;
    }
    bool crashed = runner->dino.pose == POSE_CRASH;
    Fixed stride = runner->tuning.start_speed * runner->tuning.stride_time;
    int step = (int)(runner->world.ground.distance / stride % 2);
    switch (dino_solid_pose(&runner->dino)) {
    case POSE_JUMP: return crashed ? SPRITE_DINO_JUMP_CRASH : SPRITE_DINO_JUMP;
    case POSE_DUCK: return crashed ? SPRITE_DINO_DUCK_CRASH[step] : SPRITE_DINO_DUCK[step];
    default: return crashed ? SPRITE_DINO_RUN_CRASH[step] : SPRITE_DINO_RUN[step];
    }
}

/* The same stage, cut off at the field's sides: a wider window shows no more of the course. */
static Stage within_course(const Stage *stage) {
    Stage course = *stage;
    Area view = pen_area(&stage->art);
    course.art =
        pen_clipped(&stage->art, (Area){0, view.y, stage_length(stage, stage->field.w), view.h});
    return course;
}

/* It shrinks with height, which helps to judge a landing or a bird. */
static void draw_shadow(const Stage *stage, Box box) {
    Area area = stage_area(stage, box);
    double width = area.w * fmax(0.9 - stage_length(stage, box.y) / 110, 0.3);
    double left = area.x + (area.w - width) / 2 - 2;
    draw_rect(&stage->art, (Area){left, GROUND_Y - 1, width + 2, 2}, ROLE_SAND_SHADOW);
    draw_rect(&stage->art, (Area){left + 2, GROUND_Y + 1, width - 2, 1}, ROLE_SAND_SHADOW);
}

static void draw_obstacles(const Runner *runner, const Stage *stage) {
    const Course *course = &runner->world.course;
    Stage clipped = within_course(stage);
    for (int i = 0; i < course->count; i++)
        draw_shadow(&clipped, course->obstacles[i].box);
    for (int i = 0; i < course->count; i++)
        stage_sprite(&clipped, obstacle_sprite(&course->obstacles[i], runner->ms),
                     course->obstacles[i].box);
}

/* Where the window is wider than the field, obstacles come out of one dust devil and go into
 * another. */
static void draw_whirlwinds(const Runner *runner, const Stage *stage) {
    if (stage_x(stage, stage->field.x) - pen_area(&stage->art).x < 6) return;
    int64_t turn = stage->look.reduced_motion ? 0 : runner->ms / WHIRL_MS;
    for (int side = 0; side < 2; side++) {
        Sprite whirl = SPRITE_WHIRLWIND[(turn + side) % COUNT_OF(SPRITE_WHIRLWIND)];
        double edge = side ? stage_length(stage, stage->field.w) + 1 : -1;
        draw_sprite(&stage->art, whirl, edge - whirl.w / 2.0, GROUND_Y + 2 - whirl.h);
    }
}

/* It stretches with the dino, whose picture fills `dino`. */
static void draw_parachute(const Runner *runner, const Stage *stage, Area dino) {
    int64_t flutter = stage->look.reduced_motion ? 0 : runner->ms / FLUTTER_MS;
    Sprite parachute = SPRITE_PARACHUTE[flutter % COUNT_OF(SPRITE_PARACHUTE)];
    double across = dino.w / dino_shape(POSE_JUMP)->w, up = dino.h / dino_shape(POSE_JUMP)->h;
    Area area = {dino.x - PARACHUTE_LEFT * across, dino.y - PARACHUTE_ABOVE * up,
                 parachute.w * across, parachute.h * up};
    draw_sprite_in(&stage->art, parachute, area, ROLE_NONE);
}

/* `behind` is how far the world has gone on without this dino. */
static void draw_dino(const Runner *runner, const View *view, Fixed behind) {
    const Stage *stage = &view->stage;
    Box box = view_box(view, runner->dino.box);
    box.x -= behind;
    /* A press shows in the very next frame, before the jump has gained a whole pixel. */
    Fixed pixel = (Fixed)(UNIT / stage->art_per_unit / fmin(stage->art.zoom, 1));
    if (runner->dino.pose == POSE_JUMP) box.y = max_of(box.y, pixel);
    Area area = stage_area(stage, box);
    if (dino_is_gliding(&runner->dino, &runner->tuning)) draw_parachute(runner, stage, area);
    stage_sprite(stage, dino_sprite(runner, &stage->look), box);
}

/* Where the dino is higher than it is drawn, a number beside it tells how high. */
static void draw_altitude(const Runner *runner, const View *view) {
    const Stage *stage = &view->stage;
    Fixed y = runner->dino.box.y;
    if (y - view_height(view, y) < UNIT) return;
    Area dino = stage_hud_area(stage, view_box(view, runner->dino.box));
    draw_text(&stage->hud, dino.x + dino.w + 3, dino.y + 1,
              (TextStyle){ROLE_TEXT, ALIGN_LEFT, ROLE_PANEL}, "↑%d", (int)(y / UNIT));
}

void runner_draw(const void *state, const Stage *stage) {
    const Runner *runner = state;
    const Ground *ground = &runner->world.ground;
    View view = view_new(runner, stage);
    view.stage = effects_shaken(runner, &view.stage);
    const Stage *shaken = &view.stage;
    Scroll scroll = {.track = stage_length(stage, ground->offset),
                     .track_length = stage_length(stage, runner->tuning.ground_length),
                     .travel =
                         stage->look.reduced_motion ? 0 : stage_length(stage, ground->distance)};
    Sky sky = sky_at(runner, stage->look.daylight);
    stage->art.list->darkness = sky.darkness;

    sky_draw(&shaken->art, sky, scroll.travel);
    scenery_draw(&shaken->art, scroll);
    draw_shadow(shaken, runner->dino.box);
    effects_draw_dust(runner, shaken);
    draw_obstacles(runner, shaken);
    draw_whirlwinds(runner, shaken);
    effects_draw_air_jump(runner, &view);
    draw_dino(runner, &view, 0);
    draw_altitude(runner, &view);
    effects_draw_crash(runner, shaken);
}

/* Two dinos in step look like one. So the ghost begins a length ahead, under its name, and drops
 * back into its true place before the first obstacle. */
void runner_draw_ghost(const void *ghost, const void *state, const Stage *stage) {
    const Runner *rival = ghost;
    const Runner *runner = state;
    int64_t entrance_ms = min_of(GHOST_ENTRANCE_MS, runner->tuning.clear_time);
    int64_t left_ms = entrance_ms - runner->ms;
    Fixed ahead = left_ms > 0 ? runner->tuning.dino_width * left_ms / entrance_ms : 0;
    Fixed behind = runner->world.ground.distance - rival->world.ground.distance - ahead;
    View faint = view_new(runner, stage);
    Stage course = within_course(&faint.stage);
    faint.stage.art = pen_faded(&course.art, GHOST_OPACITY);
    draw_dino(rival, &faint, behind);
    if (stage->look.waiting || left_ms <= entrance_ms / 2) return;

    Area area = stage_area(stage, view_box(&faint, rival->dino.box));
    Pen tag = pen_faded(&course.art, (int)(left_ms - entrance_ms / 2));
    draw_text(&tag, area.x + area.w / 2 - stage_length(stage, behind), area.y - TEXT_LEADING,
              (TextStyle){ROLE_TEXT, ALIGN_CENTRE, ROLE_PANEL}, "Ghost");
}
