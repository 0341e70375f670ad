/* The presses of jump that get past a hurdle, found by trying them. */
#pragma once

#include "builder.h"

enum { WINDOW_GRAIN_MS = 4 }; /* the ends of a window are found to within this */

typedef struct JumpWindow {
    int64_t earliest_ms, latest_ms;
    int64_t air_ms;
} JumpWindow;

/* For a hurdle at the edge of the field. The window opens once a player has reacted to all of it,
 * and closes before the feet leave the ground: coyote time is a real player's reserve. False if it
 * is narrower than fair_window. */
bool jump_window_find(const Builder *builder, const Hurdle *hurdle, const Jump *jump,
                      JumpWindow *found);
