/* Under X11, SDL reports false input: a press for a key that was held before the window got the
 * focus, and motion when the window moves under a resting mouse. X's own events tell them apart. */
#pragma once

/* Call it before the window is made, because it empties SDL's queue. */
void x11_filter_start(void);
