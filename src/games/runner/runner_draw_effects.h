/* What makes a jump and a crash felt. Each effect is drawn from the age of its event, so it needs
 * no state, and none of them moves under reduced motion. */
#pragma once

#include "runner.h"

/* The same stage, jolted if the dino has just crashed. */
Stage effects_shaken(const Runner *runner, const Stage *stage);

void effects_draw_dust(const Runner *runner, const Stage *stage);
void effects_draw_crash(const Runner *runner, const Stage *stage);
