/* The two limits that set a person apart from a perfect player. */
#pragma once

#include "dino/rng.h"

typedef struct Person {
    int reaction_ms; /* a thing is in view for this long before they can act on it */
    int error_ms;    /* one standard deviation of when a key goes down or up */
} Person;

/* How much too late the next key is, or if negative too early. It is Gaussian, and uses floats, so
 * it is for players and never for rules. */
int64_t person_error_ms(Person person, Rng *rng);
