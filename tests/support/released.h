/* For tests of balance, such as "the bot beats the first boss". That is a promise about a release,
 * and not about every value that someone tries in config.h. */
#pragma once

#include "test.h"

#include "dino/summary.h"

/* As test_setup(), but skips the test unless the constants are those of a release. */
static inline Setup released_setup(const char *game, const char *mode, uint64_t seed) {
    Setup setup = test_setup(game, mode, seed);
    TableKey key = table_key(&setup, (Assists){0}, NULL);
    if (!table_has_released_rules(&key)) skip();
    return setup;
}
