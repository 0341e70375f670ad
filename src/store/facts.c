/* Progress in memory: a sorted list of facts. */
#include "dino/progress.h"

#include "array.h"

#include <stdio.h>
#include <string.h>

/* The place of the first fact whose name is not before `name`. */
static int place_of(const Progress *progress, const char *name) {
    int low = 0, high = progress->count;
    if (high > 0 && strcmp(progress->facts[high - 1].name, name) < 0)
        return high; /* as in a file */
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(progress->facts[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Progress *progress, int place, const char *name) {
    return place < progress->count && strcmp(progress->facts[place].name, name) == 0;
}

int64_t progress_get(const Progress *progress, const char *name) {
    int place = place_of(progress, name);
    return is_at(progress, place, name) ? progress->facts[place].value : 0;
}

int64_t progress_sum(const Progress *progress, const char *prefix) {
    size_t length = strlen(prefix);
    int64_t sum = 0;
    for (int i = place_of(progress, prefix);
         i < progress->count && strncmp(progress->facts[i].name, prefix, length) == 0; i++)
        sum = min_of(sum + progress->facts[i].value, FACT_MAX);
    return sum;
}

bool progress_raise(Progress *progress, const char *name, int64_t value) {
    value = min_of(value, FACT_MAX);
    if (value <= progress_get(progress, name)) return false;
    int place = place_of(progress, name);
    if (!is_at(progress, place, name)) {
        if (!array_reserve(&progress->facts, &progress->capacity, progress->count + 1,
                           sizeof(Fact)))
            return false;
        Fact *fact = &progress->facts[place];
        memmove(fact + 1, fact, (size_t)(progress->count++ - place) * sizeof *fact);
        snprintf(fact->name, sizeof fact->name, "%s", name);
    }
    progress->facts[place].value = value;
    return true;
}

bool progress_merge(Progress *into, const Progress *from, Message *why) {
    if (from->count == 0) return true;
    Progress both = {.capacity = into->count + from->count};
    both.facts = malloc((size_t)both.capacity * sizeof(Fact));
    if (!both.facts) return refuse(why, "out of memory");
    for (int a = 0, b = 0; a < into->count || b < from->count; both.count++) {
        int order = a == into->count   ? 1
                    : b == from->count ? -1
                                       : strcmp(into->facts[a].name, from->facts[b].name);
        bool keep = order < 0 || (order == 0 && into->facts[a].value > from->facts[b].value);
        both.facts[both.count] = keep ? into->facts[a] : from->facts[b];
        a += order <= 0;
        b += order >= 0;
    }
    progress_free(into);
    *into = both;
    return true;
}

void progress_free(Progress *progress) {
    free(progress->facts);
    *progress = (Progress){0};
}
