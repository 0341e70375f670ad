/* What the tests of the runner's picture share. */
#pragma once

#include "games/runner/scenery/scenery.h"
#include "platform/painter.h"
#include "support/plain_jump.h"

#include <math.h>

static inline Runner *look_runner(Run *run) {
    return (Runner *)run->state;
}

/* Fills `list` with the run's picture, without the score. */
static inline Stage look_draw(DrawList *list, const Run *run, int width, int height, Look look) {
    Pen window = draw_list_begin(list, width, height, THEME_DESERT);
    Stage stage = stage_new(&window, run->game->field, run->game->art_per_unit, look);
    run->game->draw(run->state, &stage);
    return stage;
}

/* Relative luminance, with the 0.05 that a contrast ratio adds to each side. */
static inline double look_brightness(uint32_t rgb) {
    static double linear[256];
    for (int level = 0; linear[255] == 0; level++) {
        double value = level / 255.0;
        linear[level] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    return 0.05 + 0.2126 * linear[rgb >> 16 & 0xff] + 0.7152 * linear[rgb >> 8 & 0xff] +
           0.0722 * linear[rgb & 0xff];
}

/* A jump that fits the plain view, so that nothing is drawn smaller. */
static inline void look_pin_jump(Setup *setup) {
    pin_plain_jump(setup);
    test_set(setup, "dino_height", "9");
}

/* A journey whose lands last so long, with a finale of 6 s and a haven of 8 s. */
static inline Setup look_journey(const char *land_time) {
    Setup setup = test_setup("runner", "journey", 1);
    look_pin_jump(&setup);
    test_set(&setup, "land_time", land_time);
    test_set(&setup, "finale_time", "6000");
    test_set(&setup, "haven_time", "8000");
    return setup;
}

/* Moves the clock and the ground on, and nothing else. */
static inline void look_travel(Run *run, int64_t ms) {
    Runner *runner = look_runner(run);
    World *world = &runner->world;
    ground_scroll(&world->ground, &runner->tuning, pace_distance(&world->pace, ms));
    world->pace = pace_after(world->pace, ms);
    runner->ms += ms;
}

enum { LOOK_W = 300, LOOK_H = 90 };

/* The scenery alone, with one pixel for each of the field's art pixels. */
typedef struct Backdrop {
    int darkness;
    Palette palette;
    uint32_t pixels[LOOK_H][LOOK_W];
} Backdrop;

static inline void look_backdrop(Backdrop *backdrop, Run *run, Theme theme, Look look) {
    static DrawList list;
    Pen window = draw_list_begin(&list, LOOK_W, LOOK_H, theme);
    Stage stage = stage_new(&window, run->game->field, run->game->art_per_unit, look);
    Scene scene = scene_new(look_runner(run), &stage);
    scenery_draw(&stage.art, &scene);
    backdrop->darkness = scene.darkness;
    palette_fill(&backdrop->palette, theme, scene.darkness);
    painter_paint((Canvas){backdrop->pixels[0], LOOK_W}, &list, &backdrop->palette, window.clip);
}

static inline bool look_is(Sprite a, Sprite b) {
    return a.sheet == b.sheet && a.x == b.x && a.y == b.y;
}

/* The first command that draws one of `count` sprites, or NULL. */
static inline const DrawCommand *look_find(const DrawList *list, const Sprite *sprites, int count) {
    for (int i = 0; i < list->count; i++)
        for (int k = 0; k < count; k++)
            if (look_is(list->commands[i].sprite, sprites[k])) return &list->commands[i];
    return NULL;
}
