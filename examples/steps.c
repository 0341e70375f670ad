/* Plays one run through the C library, with an action for each digit that it reads, and prints the
 * last state line.
 *
 *     cc steps.c $(pkg-config --cflags --libs dino-runner)
 *     echo 000111100 | ./a.out classic 7
 */
#include <dino_runner.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    DinoOptions options = {.mode = argc > 1 ? argv[1] : "endless",
                           .seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1,
                           .autoreset = DINO_RESET_NEVER};
    DinoError error;
    DinoBatch *batch = dino_open(&options, &error);
    bool good = batch != NULL;
    for (int digit; good && (digit = getchar()) >= '0';) {
        int64_t action = digit - '0';
        good = dino_step(batch, &action, NULL, &error);
    }
    if (good)
        puts(dino_state_line(batch, 0, NULL));
    else
        fprintf(stderr, "%s\n", error.text);
    dino_close(batch);
    return good ? 0 : 1;
}
