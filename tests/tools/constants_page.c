/* Prints docs/constants.md from the tables that config.h makes. scripts/constants-page runs it. */
#include "dino/game.h"

#include <stdio.h>

static const char introduction[] =
    "# Constants\n"
    "\n"
    "Every gameplay constant and every mode. `scripts/constants-page` generates this page from\n"
    "[config.h](../include/dino/config.h). The same names serve in a tuning file, after `--set`\n"
    "and in the F1 panel: see [tuning.md](tuning.md).\n"
    "\n"
    "A value has up to three decimals. One in ms, points or per cent, or without a unit, is "
    "whole.\n"
    "The defaults are those of each game's first mode.\n";

static void print_mode(const Game *game, const Mode *mode) {
    printf("| `%s` | %s |", mode->name, mode->summary);
    for (int i = 0; i < mode->override_count; i++)
        printf("%s `%s = %s`", i > 0 ? "," : "", game->constants[mode->overrides[i].index].name,
               decimal_format(mode->overrides[i].thousandths).text);
    puts(mode->override_count > 0 ? " |" : " none |");
}

static void print_constant(const Game *game, const Constant *constant) {
    if (constant->heading)
        printf("\n### %s: %s\n\n| Name | Default | Range | Unit | Meaning |\n"
               "|---|--:|--:|---|---|\n",
               game->title, constant->heading);
    printf("| `%s` | %s | %s to %s | %s | %s |\n", constant->name,
           decimal_format(constant->initial).text, decimal_format(constant->low).text,
           decimal_format(constant->high).text, unit_name(constant->unit), constant->meaning);
}

static void print_game(const Game *game) {
    printf("\n## %s\n\n| Mode | What it is | Changes |\n|---|---|---|\n", game->name);
    for (int i = 0; i < game->mode_count; i++)
        print_mode(game, &game->modes[i]);
    for (int i = 0; i < game->constant_count; i++)
        print_constant(game, &game->constants[i]);
}

int main(void) {
    fputs(introduction, stdout);
    for (int i = 0; i < GAME_COUNT; i++)
        print_game(GAMES[i]);
    return fflush(stdout) != 0;
}
