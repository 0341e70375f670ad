/* Under X11, SDL takes some things for input that nobody did: a key that was held before the window
 * got the keyboard, and a window that moved under a resting mouse. X's own events tell them apart.
 */
#pragma once

/* Call it before the window is made, because it empties SDL's queue. */
void x11_filter_start(void);
