#include "dino/person.h"

#include <math.h>

/* By the Box-Muller transform. */
int64_t person_error_ms(Person person, Rng *rng) {
    const double parts = 1 << 30;
    double size = sqrt(-2 * log((double)rng_between(rng, 1, 1 << 30) / parts));
    double turn = (double)rng_between(rng, 1, 1 << 30) / parts;
    return llround(person.error_ms * size * cos(2 * acos(-1) * turn));
}
