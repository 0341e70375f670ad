/* Whether a power-up that runs out can leave the dino with no way on. */
#pragma once

#include "search.h"

/* The magnet does not touch the dino. */
typedef enum Help { HELP_SHIELD, HELP_FEATHER, HELP_GRACE, HELP_COUNT } Help;

enum { POWERS_TRY_EVERY_MS = 1500, POWERS_FLAIL_MS = 10000, POWERS_WAY_ON_MS = 5000 };

typedef struct Endings {
    int count[HELP_COUNT];
    int fatal;
    int64_t fatal_ms; /* the last such */
} Endings;

static inline int64_t *help_timer(Rewards *rewards, Help help) {
    if (help == HELP_GRACE) return &rewards->grace_ms;
    return &rewards->power_ms[help == HELP_SHIELD ? PICKUP_SHIELD : PICKUP_FEATHER];
}

/* Gives a copy of the run a little of one help, and presses keys at random until that is over. A
 * crash before then is the player's own. */
static inline void powers_try(Search *search, const Run *from, Rng *rng, Endings *endings) {
    static Run run;
    run = *from;
    Runner *runner = (Runner *)run.state;
    Help help = (Help)rng_between(rng, 0, HELP_COUNT - 1);
    int64_t *left_ms = help_timer(&runner->rewards, help);
    *left_ms = rng_between(rng, 1, POWERS_TRY_EVERY_MS);
    Input input = run.input;
    while (*left_ms > 0) {
        if (rng_between(rng, 0, 300) == 0) input.held = (Actions)rng_between(rng, 0, 3);
        Events events = run_step(&run, input);
        if (run.over || run.ms > from->ms + POWERS_FLAIL_MS) return;
        if (events & EVENT_BIT(RUNNER_SHIELD_BROKE))
            left_ms = help_timer(&runner->rewards, help = HELP_GRACE);
    }
    endings->count[help]++;
    search_set_out(search, (Walker){runner->dino, input.held, run.ms}, run.ms + POWERS_WAY_ON_MS);
    if (search_on(search, INT32_MAX)) return;
    endings->fatal++;
    endings->fatal_ms = run.ms;
}

/* Tries it all along a way through one journey. */
static inline void powers_run_out(Search *search, const Setup *setup, Endings *endings) {
    static Run run;
    static LIST(Actions) keys;
    Runner *runner = (Runner *)run.state;
    Rng rng = rng_new(setup->seed, -3);
    int64_t length_ms = search_arrival_ms(setup);
    if (!search_course(search, setup, length_ms + POWERS_FLAIL_MS + POWERS_WAY_ON_MS,
                       (int)rng_between(&rng, 0, SEARCH_GRID_MS - 1), true)) {
        endings->fatal++;
        endings->fatal_ms = 0;
        return;
    }
    keys.count = 0;
    for (int step = 1; step < search->path.count; step++)
        while (keys.count < search->path.at[step].walker.ms)
            APPEND(keys, search->path.at[step].walker.held);
    for (run_start(&run, setup); run.ms < length_ms;) {
        run_step(&run, (Input){.held = keys.at[run.ms]});
        take_powers_away(&runner->rewards);
        if (run.ms % POWERS_TRY_EVERY_MS == 0) powers_try(search, &run, &rng, endings);
    }
}
