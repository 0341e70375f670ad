#include "dino/rng.h"

Rng rng_new(uint64_t seed, int stream) {
    return (Rng){hash_add(hash_add(HASH_START, (int64_t)seed), stream)};
}

/* A counter that steps by an odd number, scrambled. */
uint64_t rng_next(Rng *rng) {
    rng->state += HASH_START;
    return hash_add(hash_add(hash_add(rng->state, 1), 2), 3);
}

int64_t rng_between(Rng *rng, int64_t low, int64_t high) {
    return low + (int64_t)(rng_next(rng) % ((uint64_t)(high - low) + 1));
}
