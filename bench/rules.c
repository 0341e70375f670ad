/* The yardstick for the library: the runner's rules alone, one run at a time, with no observation.
 * It is built against release 1.0.0. It reads each run's actions, a byte a step, and prints the
 * steps that it takes in a second of CPU time.   usage: rules STEPS_A_RUN <ACTIONS */
#include "dino/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STEP_MS = 16 };

int main(int argc, char **argv) {
    size_t steps = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    static unsigned char actions[1 << 16];
    if (steps == 0 || steps > sizeof actions) return 2;
    static Run run;
    const Game *game = game_find("runner");
    Setup setup = setup_new(game, game_find_mode(game, "endless"), 0);
    clock_t began = clock();
    for (; fread(actions, steps, 1, stdin) == 1; setup.seed++) {
        run_start(&run, &setup);
        for (size_t step = 0; step < steps; step++) {
            for (int ms = 0; ms < STEP_MS; ms++)
                run_step(&run, (Input){.held = actions[step]});
            if (run.over) run_start(&run, &setup);
        }
    }
    printf("%.0f\n", (double)(setup.seed * steps) * CLOCKS_PER_SEC / (double)(clock() - began));
    return 0;
}
