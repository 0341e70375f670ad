/* A frame falls between two ticks. Showing the earlier one would make the ground move by uneven
 * steps, and blending two would show the past. So a copy is moved on to the frame's own moment. */
#pragma once

#include "../runner.h"

/* Fills `seen`, which is fit only for drawing, and returns it; or `runner` if nothing moves. For a
 * moment before the last tick the world goes back, but the dino stays, so that a press shows. */
const Runner *runner_between_ticks(const Runner *runner, double ahead_ms, Runner *seen);
