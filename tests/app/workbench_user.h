/* The user at the F1 panel. */
#pragma once

#include "support/user.h"

static inline int64_t thousandths_of(const char *name) {
    const Setup *setup = &user.app->session.setup;
    int index = game_find_constant(setup->game, name);
    return constant_to_thousandths(&setup->game->constants[index], setup->tuning.values[index]);
}

static inline void nudge(const char *title) {
    user_select(title);
    user_tap(KEY_RIGHT);
}

static inline void open_panel_at(const char *title) {
    user_tap(KEY_F1);
    user_select(title);
}
