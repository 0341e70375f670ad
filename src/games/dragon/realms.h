/* The lands behind the action. Each covers the whole window, in art pixels from the field's top
 * left corner. */
#pragma once

#include "dino/draw_list.h"

typedef struct Scene {
    Pen pen;
    double scroll; /* how far the nearest layer has moved; the others move by a share of that */
    int64_t ms;
    bool has_weather;
} Scene;

enum { REALM_COUNT = 4 };

/* In the order in which the dragon comes to them. */
extern void (*const DRAW_REALM[REALM_COUNT])(const Scene *scene);
