/* The runner's picture. `state` and `ghost` are Runners. */
#pragma once

#include "dino/stage.h"

void runner_draw(const void *state, const Stage *stage);
void runner_draw_hud(const void *state, const Stage *stage);
void runner_draw_ghost(const void *ghost, const void *state, const Stage *stage);
