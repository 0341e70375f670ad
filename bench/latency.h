/* The time from a key going down to the first picture in which the dino has left its place.
 * It knows only that Space starts a run and jumps, and that the dino stands in the left quarter. */
#pragma once

#include "screen.h"

/* Prints the median and the 90th percentile. Returns false if too few jumps were seen. */
bool latency_report(Grab *screen);
