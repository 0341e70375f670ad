#include "dino/words.h"

#include <strings.h>

/* The program never leaves the C locale, so a Turkish i is an i too. */
bool same_word(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}
