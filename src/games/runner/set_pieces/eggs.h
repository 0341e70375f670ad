/* Where the eggs of a set piece lie: on the bold way, and out of reach of the careful one. */
#pragma once

#include "../clearance.h"
#include "builder.h"

enum { ARC_EGGS = 4 };

#define EGG_W (9 * ART_PIXEL)
#define EGG_H (11 * ART_PIXEL)

/* The narrowest window that a line of eggs leaves for its key. */
static inline int64_t least_bold_ms(const RunnerTuning *tuning) {
    return tuning->fair_window + FAIR_GRID_MS / 8;
}

/* Puts the layout's eggs along the builder's line. False if there is none, or it has no room. */
bool lay_eggs(Builder *builder);
