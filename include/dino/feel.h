/* Named sets of constants to start from, such as "Moon". Each is a tuning file in examples/ that is
 * also built into the executable (assets/feels.c). Its first line names it:
 *
 *     # Moon: Long, floating jumps under a night that hardly ends.
 *
 * A game has Game.feel_count of them. */
#pragma once

#include "dino/game.h"

typedef struct Feel {
    char title[24];
    char summary[96]; /* a sentence of up to 80 characters */
} Feel;

Feel feel_describe(const Game *game, int index);

/* The mode's constants with the feel on top, exactly as `--tuning` with its file gives them. It can
 * fail only after an edit to the file or to config.h, and then leaves `tuning` as it was. */
bool feel_apply(const Game *game, const Mode *mode, int index, Tuning *tuning, Message *why);
