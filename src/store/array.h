/* Arrays that grow. */
#pragma once

#include "dino/base.h"

#include <stdlib.h>

/* Makes room for `needed` items, at least doubling. `items` is the address of the array's pointer,
 * which is left as it was if memory runs out. */
static inline bool array_reserve(void *items, int *capacity, int needed, size_t item_size) {
    if (needed <= *capacity) return true;
    int wanted = *capacity > 0 ? 2 * *capacity : 16;
    if (wanted < needed) wanted = needed;
    void *grown = realloc(*(void **)items, (size_t)wanted * item_size);
    if (!grown) return false;
    *(void **)items = grown;
    *capacity = wanted;
    return true;
}

/* One step of a comparison for qsort(). */
#define RETURN_IF_DIFFERENT(a, b) \
    if ((a) != (b)) return (a) < (b) ? -1 : 1
