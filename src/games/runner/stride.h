/* Many ticks of the dino at once. In most ticks nothing happens: it runs on, or flies under one
 * pull, and comes near nothing. Such ticks can be taken together, by the code that takes one. */
#pragma once

#include "ground.h"
#include "terrain.h"

typedef struct Stride {
    /* How things stand before it */
    const Dino *from;
    const RunnerTuning *tuning;
    const Command *command;
    const Pace *pace;
    const Obstacle *obstacles;
    int count;

    /* The last try */
    Dino dino;
    Events events;
    int64_t ticks;  /* fewer than asked for, where the flight changes */
    Fixed distance; /* that the ground moves */
    Box swept;      /* all that the dino's box may cover, were it to move and the ground to stand */
} Stride;

/* Moves a copy of the dino as if the ground stayed as it is, and nothing stood on it. */
void stride_try(Stride *stride, int64_t ticks);

/* Tries it, and tells whether single ticks are sure to give just that dino, with no event or hit.
 */
bool stride_is_quiet(Stride *stride, int64_t ticks);
