#include "between_ticks.h"
#include "course_draw.h"
#include "outfit.h"
#include "sprites/runner.h"

#include <math.h>

enum { WHIRL_MS = 120, VEIL_FADE_MS = 800, FLUTTER_MS = 140 };
enum { GHOST_OPACITY = 112, GHOST_ENTRANCE_MS = 2500, UNHURT_OPACITY = 150 };

Stage within_course(const Stage *stage) {
    Stage course = *stage;
    Area view = pen_area(&stage->art);
    course.art =
        pen_clipped(&stage->art, (Area){0, view.y, stage_length(stage, stage->field.w), view.h});
    return course;
}

/* It shrinks with the height above `level`, which helps to judge a landing or a bird. */
static Area shadow_area(const Stage *stage, Box box, Fixed level) {
    Area area = stage_area(stage, box);
    double width = area.w * fmax(0.9 - stage_length(stage, box.y - level) / 110, 0.3);
    return (Area){area.x + (area.w - width) / 2 - 2, 0, width + 2, 2};
}

/* Each shadow is drawn just after what it lies on. A pit is drawn over those on the floor. */
static void draw_shadow(const Scene *scene, const Stage *stage, Box box, Depth after) {
    const Obstacle *below =
        terrain_ground_below(&scene->runner->world.course, box.x + box.w / 2, box.y);
    bool raised = below && obstacle_nature(below) != NATURE_HOLE;
    if (box.y < 0 || raised != (after == DEPTH_TERRAIN)) return;
    Area area = shadow_area(stage, box, raised ? below->box.y + below->box.h : 0);
    if (raised) {
        Area ground = stage_area(stage, below->box);
        Pen turf = pen_clipped(&stage->art, ground);
        area.y = round(ground.y) + 1;
        draw_rect(&turf, area, land_sprites(below->land)->turf_shadow);
        return;
    }
    Role shadow = scene_landscape(scene, area.x + area.w / 2)->shadow;
    draw_rect(&stage->art, (Area){area.x, GROUND_Y - 1, area.w, 2}, shadow);
    draw_rect(&stage->art, (Area){area.x + 2, GROUND_Y + 1, area.w - 4, 1}, shadow);
}

static void draw_course(const Scene *scene) {
    const Runner *runner = scene->runner;
    const Course *course = &runner->world.course;
    Stage clipped = within_course(scene->stage);
    for (Depth depth = DEPTH_BEHIND; depth < DEPTH_ACTION; depth++) {
        obstacles_draw(runner, &clipped, depth);
        draw_shadow(scene, scene->stage, runner->dino.box, depth);
        for (int i = 0; i < course->count; i++)
            if (obstacle_casts_shadow(&course->obstacles[i]))
                draw_shadow(scene, &clipped, course->obstacles[i].box, depth);
    }
    effects_draw_dust(runner, scene->stage);
    obstacles_draw(runner, &clipped, DEPTH_ACTION);
    rewards_draw_pickups(runner, &clipped);
}

/* The haven has no obstacles to hide. */
static int veil_opacity(const Runner *runner) {
    Place place = journey_place(&runner->tuning, runner->world.pace.ms);
    if (place.chapter != CHAPTER_HAVEN) return OPAQUE;
    int64_t within_ms = min_of(place.ms, place.length_ms - place.ms);
    return (int)max_of(OPAQUE - within_ms * OPAQUE / VEIL_FADE_MS, 0);
}

/* Where the window is wider than the field, obstacles come out of one veil, such as a dust
 * devil, and go into another. */
static void draw_veils(const Scene *scene) {
    const Stage *stage = scene->stage;
    Pen art = pen_faded(&stage->art, veil_opacity(scene->runner));
    int64_t turn = stage->look.reduced_motion ? 0 : scene->runner->ms / WHIRL_MS;
    for (int side = 0; side < 2; side++) {
        if (!course_end_shows(stage, side)) continue;
        double edge = side ? stage_length(stage, stage->field.w) + 1 : -1;
        Sprite whirl = scene_landscape(scene, edge)->veil[(turn + side) % VEIL_FRAMES];
        draw_sprite(&art, whirl, edge - whirl.w / 2.0, GROUND_Y + 2 - whirl.h);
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

void runner_draw_dino(const Runner *runner, const View *view, Fixed behind) {
    Stage visible = effects_above_pool(runner, &view->stage);
    if (runner->rewards.grace_ms > 0) visible.art = pen_faded(&visible.art, UNHURT_OPACITY);
    const Stage *stage = &visible;
    Box box = view_box(view, effects_sunken(runner, stage));
    box.x -= behind;
    /* A press shows in the very next frame, before the jump has gained a whole pixel. */
    Fixed pixel = (Fixed)(UNIT / stage->art_per_unit / fmin(stage->art.zoom, 1));
    if (runner->dino.pose == POSE_JUMP && box.y >= 0) box.y = max_of(box.y, pixel);
    Area area = stage_area(stage, box);
    if (runner_is_gliding(runner)) draw_parachute(runner, stage, area);
    Fixed stride = runner->tuning.start_speed * runner->tuning.stride_time;
    int step = (int)(runner->world.ground.distance / stride % 2);
    Sprite sprite = outfit_sprite(&stage->look, &runner->dino, step);
    draw_sprite_in(&stage->art, sprite, outfit_area(sprite, &runner->dino, area), ROLE_NONE);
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
    Runner seen;
    const Runner *runner = runner_between_ticks(state, stage->look.ahead_ms, &seen);
    View view = view_new(runner, stage);
    view.stage = effects_shaken(runner, &view.stage);
    const Stage *shaken = &view.stage;
    Scene scene = scene_new(runner, shaken);
    stage->art.list->darkness = scene.darkness;

    scenery_draw(&shaken->art, &scene);
    draw_course(&scene);
    draw_veils(&scene);
    effects_draw_air_jump(runner, &view);
    runner_draw_dino(runner, &view, 0);
    rewards_draw_effects(runner, shaken, stage_area(shaken, view_box(&view, runner->dino.box)));
    draw_altitude(runner, &view);
    effects_draw_crash(runner, shaken);
}

/* Two dinos in step look like one. So the ghost begins a length ahead, under its name, and drops
 * back into its true place before the first obstacle. */
void runner_draw_ghost(const void *ghost, const void *state, const Stage *stage) {
    Runner seen, rival_seen;
    const Runner *runner = runner_between_ticks(state, stage->look.ahead_ms, &seen);
    const Runner *rival = ghost;
    if (rival->ms == runner->ms) /* or else its replay has ended */
        rival = runner_between_ticks(rival, stage->look.ahead_ms, &rival_seen);
    int64_t entrance_ms = min_of(GHOST_ENTRANCE_MS, runner->tuning.clear_time);
    int64_t left_ms = entrance_ms - runner->ms;
    Fixed ahead = left_ms > 0 ? runner->tuning.dino_width * left_ms / entrance_ms : 0;
    Fixed behind = runner->world.ground.distance - rival->world.ground.distance - ahead;
    View faint = view_new(runner, stage);
    Stage course = within_course(&faint.stage);
    faint.stage.art = pen_faded(&course.art, GHOST_OPACITY);
    runner_draw_dino(rival, &faint, behind);
    if (stage->look.waiting || left_ms <= entrance_ms / 2) return;

    Area area = stage_area(stage, view_box(&faint, rival->dino.box));
    Pen tag = pen_faded(&course.art, (int)(left_ms - entrance_ms / 2));
    draw_text(&tag, area.x + area.w / 2 - stage_length(stage, behind), area.y - TEXT_LEADING,
              (TextStyle){ROLE_TEXT, ALIGN_CENTRE, ROLE_PANEL}, "%s",
              stage->look.rival ? stage->look.rival : "Ghost");
}
