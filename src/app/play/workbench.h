/* What the F1 page sets, and the play screen obeys. */
#pragma once

#include <stdbool.h>

typedef struct Workbench {
    bool open, guides, timing_marks;
    int pace_percent; /* slow motion; 0 stops the clock for single steps */
} Workbench;
