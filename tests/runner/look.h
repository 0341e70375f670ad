/* What the tests of the runner's picture share. */
#pragma once

#include "games/runner/runner.h"
#include "platform/painter.h"
#include "support/test.h"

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
