/* A burst of confetti, for a new best or a champion. */
#pragma once

#include "dino/draw_list.h"
#include "game_view.h"

/* It is gone by the time that a result stands still. */
enum { CONFETTI_MS = SETTLED_MS - RESULT_AFTER_MS };

/* It flies from behind `source`, about as far as that is wide, and falls. */
void draw_confetti(const Pen *pen, Area source, Role colour, int64_t age_ms);
