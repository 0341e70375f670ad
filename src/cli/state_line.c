#include "commands.h"

#include <stdio.h>

bool print_state(const Run *run) {
    Json json;
    run_describe(run, &json);
    fwrite(json.text, 1, json.length, stdout);
    putchar('\n');
    return !ferror(stdout);
}
