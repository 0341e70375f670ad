/* What the tests of the runner's picture share. */
#pragma once

#include "games/runner/runner.h"
#include "platform/painter.h"
#include "support/test.h"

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
