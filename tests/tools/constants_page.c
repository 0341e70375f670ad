/* Prints docs/constants.md from the tables that config.h makes. scripts/constants-page runs it. */
#include "dino/feel.h"
#include "dino/quantity.h"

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

static void print_quantities(const Game *game) {
    Tuning tuning = game_tuning(game, game->modes);
    for (int i = 0; i < game->quantity_count; i++) {
        Constant form = game->quantities[i].form;
        form.heading = i == 0 ? "Other ways to say it" : NULL;
        form.initial = constant_to_thousandths(&form, quantity_read(game, &tuning, i));
        print_constant(game, &form);
    }
    if (game->quantity_count > 0)
        puts("\nThese are not stored: [constants follow from "
             "them](command-line.md#height-and-time).");
}

static void print_feels(const Game *game) {
    if (game->feel_count > 0)
        printf("\n### %s: Feels\n\nEach is a tuning file in [examples](../examples).\n\n"
               "| Feel | What it is |\n|---|---|\n",
               game->title);
    for (int i = 0; i < game->feel_count; i++) {
        Feel feel = feel_describe(game, i);
        printf("| %s | %s |\n", feel.title, feel.summary);
    }
}

static void print_game(const Game *game) {
    printf("\n## %s\n\n| Mode | What it is | Changes |\n|---|---|---|\n", game->name);
    for (int i = 0; i < game->mode_count; i++)
        print_mode(game, &game->modes[i]);
    for (int i = 0; i < game->constant_count; i++)
        print_constant(game, &game->constants[i]);
    print_quantities(game);
    print_feels(game);
}

int main(void) {
    fputs(introduction, stdout);
    for (int i = 0; i < GAME_COUNT; i++)
        print_game(GAMES[i]);
    return fflush(stdout) != 0;
}
