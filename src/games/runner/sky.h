/* The time of day, and all that is above the horizon. It follows from the score, so a replay sees
 * the same sunsets. */
#pragma once

#include "runner.h"

typedef struct Sky {
    int darkness;  /* from DARKNESS_DAY to DARKNESS_NIGHT */
    double gloom;  /* the same from 0 to 1, without the steps */
    int64_t night; /* the one that is falling, or the next; the first is 0 */
} Sky;

Sky sky_at(const Runner *runner, Daylight daylight);

/* Fills all that `art` reaches down to the horizon. Clouds drift with `travel`, in art pixels. */
void sky_draw(const Pen *art, Sky sky, double travel);
