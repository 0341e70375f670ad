#include "pattern.h"

#include <stddef.h>

/* Gives what follows the pattern's first letter or set, or NULL if `letter` does not fit that. */
static const char *take_letter(char letter, const char *pattern) {
    if (*pattern != '[') return letter == *pattern ? pattern + 1 : NULL;
    bool excluding = pattern[1] == '!', in_set = false;
    for (pattern += 1 + excluding; *pattern != ']'; pattern += 3)
        in_set |= letter >= pattern[0] && letter <= pattern[2];
    return in_set != excluding ? pattern + 1 : NULL;
}

/* At a misfit, the latest star takes one more letter, and the rest is tried again from there. */
bool name_fits(const char *name, const char *pattern) {
    const char *after_star = NULL, *star_took_until = NULL;
    while (*name || *pattern == '*') {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_took_until = name;
        } else if ((pattern = take_letter(*name++, pattern)) == NULL) {
            if (!after_star) return false;
            pattern = after_star;
            name = ++star_took_until;
        }
    }
    return *pattern == '\0';
}
