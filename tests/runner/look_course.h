/* Sets one of the journey's obstacles on a stage of its own. */
#pragma once

#include "look.h"

#include "games/runner/draw/course_draw.h"

enum { STAGED_MS = 20000 };

static inline bool look_is_stretched(ObstacleKind kind) {
    Nature nature = OBSTACLE_KINDS[kind].nature;
    return kind == OBSTACLE_SPIKES || (nature >= NATURE_CEILING && nature <= NATURE_DECK);
}

/* A journey in which nothing comes. */
static inline Runner *look_empty_journey(Run *run) {
    Setup setup = test_setup("runner", "journey", 1);
    look_pin_jump(&setup);
    test_set(&setup, "rewind_time", "0");
    run_start(run, &setup);
    Runner *runner = look_runner(run);
    Course *course = &runner->world.course;
    course->count = course->pickup_count = 0;
    course->due_ms = INT32_MAX;
    runner->ms = runner->world.pace.ms = STAGED_MS;
    return runner;
}

/* It is in the middle of the field, and whatever it had to warn of is long over. */
static inline Obstacle *look_stage_alone(Run *run, ObstacleKind kind, Land land) {
    Runner *runner = look_empty_journey(run);
    Obstacle *obstacle = &runner->world.course.obstacles[runner->world.course.count++];
    *obstacle = obstacle_new(&runner->tuning, kind, 0);
    obstacle->land = land;
    obstacle->box.x = 40 * UNIT;
    if (kind == OBSTACLE_PIT) obstacle->box.y = -obstacle->box.h;
    if (kind == OBSTACLE_TUNNEL) obstacle->box.y = 16 * ART_PIXEL;
    if (kind == OBSTACLE_BRIDGE) obstacle->box.y = 33 * ART_PIXEL;
    if (kind == OBSTACLE_ROOF) obstacle->box.y = 75 * ART_PIXEL;
    return obstacle;
}

/* Fills `roles` with the role of each pixel of a list. */
static inline void look_paint_roles(uint32_t *roles, const DrawList *list) {
    Palette names;
    for (Role role = 0; role < ROLE_COUNT; role++)
        names.rgb[role] = role;
    painter_paint((Canvas){roles, list->width}, list, &names,
                  (Rect){0, 0, list->width, list->height});
}

/* The same for the obstacles alone, from the depth `from` on. Reduced motion leaves out spray. */
static inline Stage look_paint_obstacles(uint32_t *roles, const Run *run, int width, int height,
                                         Depth from) {
    static DrawList list;
    Pen window = draw_list_begin(&list, width, height, THEME_DESERT);
    Stage stage = stage_new(&window, run->game->field, run->game->art_per_unit,
                            (Look){.reduced_motion = true});
    draw_rect(&window, pen_area(&window), ROLE_NONE);
    for (Depth depth = from; depth < DEPTH_COUNT; depth++)
        obstacles_draw((const Runner *)run->state, &stage, depth);
    look_paint_roles(roles, &list);
    return stage;
}
