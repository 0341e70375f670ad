/* The pages of the menu. The pause page is the first, and leads to all the others. */
#pragma once

#include "../state.h"

extern const Page SETTINGS_PAGE, CONTROLS_PAGE, HELP_PAGE;

void pause_page_open(App *app);

/* Quits, unless something cannot be saved and the player has not been asked about that. */
void ask_to_quit(App *app);
void games_page_open(App *app);
void records_page_open(App *app);
void saved_games_page_open(App *app);

/* Says why a file cannot be used, and offers to erase it. `after` is called if it was. */
void damaged_file_page_open(App *app, FileName file, const Message *cause, void (*after)(App *app));
void workbench_page_toggle(App *app);

/* The row that picks the theme, which two pages show. */
Row theme_row(const App *app);

/* One step through `count` choices, wrapping around. */
static inline int cycle(int choice, int step, int count) {
    return (choice + step + count) % count;
}
