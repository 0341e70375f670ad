/* Where a condition stops holding, found by halving. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `holds` is true at `good`, and changes at most once on the way to `bad`, which may be the lower.
 * Returns the last value at which it holds, to within `grain`. Inline, so that `holds` is too. */
static inline int64_t bisect(bool (*holds)(void *context, int64_t value), void *context,
                             int64_t good, int64_t bad, int64_t grain) {
    while (good - bad > grain || bad - good > grain) {
        int64_t middle = (good + bad) / 2;
        if (holds(context, middle))
            good = middle;
        else
            bad = middle;
    }
    return good;
}
