/* The commands that need no window, without SDL, for scripts/check-portability. */
#include "dino/launch.h"

#include <stdio.h>

int main(int argc, char **argv) {
    Launch launch;
    Message why = {"this build has no window"};
    Outcome outcome = cli_run(argc, argv, &launch, &why);
    if (outcome != OUTCOME_DONE) fprintf(stderr, "%s\n", why.text);
    return (int)outcome;
}
