/* Shared by the tests of the runner's rules. */
#pragma once

#include "games/runner/runner.h"
#include "support/test.h"

#include <string.h>

#define JUMP ACTION_BIT(ACTION_JUMP)
#define DUCK ACTION_BIT(ACTION_DUCK)

static inline Runner *runner_of(Run *run) {
    return (Runner *)run->state;
}

static inline void start_mode(Run *run, const char *mode, uint64_t seed) {
    Setup setup = test_setup("runner", mode, seed);
    run_start(run, &setup);
}

static inline bool has_event(Events events, int event) {
    return (events & EVENT_BIT(event)) != 0;
}
