/* The meteor that the dino outruns. It hangs in the sky and grows from land to land, and in the
 * finale it comes down beyond the horizon. It is only a picture, and can hit nothing. */
#pragma once

#include "landscape.h"

/* How far its story has come. Shares run from 0 to 1. */
typedef struct Meteor {
    double neared;       /* through the five lands */
    double fallen;       /* through the finale, until it strikes */
    double since_impact; /* in seconds; less than 0 before it */
    double shown;        /* falls to 0 between rounds, where one meteor gives way to the next */
} Meteor;

Meteor meteor_at(const RunnerTuning *tuning, int64_t ms);

/* Goes over the sky, and behind all the land. It draws nothing outside a journey. */
void meteor_draw(const Pen *art, const Scene *scene);
