/* The saved games of the mode at hand. A single one is continued without a page. */
#include "pages.h"

static void pick(App *app, int index) {
    SavedGame saved = app->play.saved_games.games[index];
    Message why;
    if (!runs_continue(app, saved, &why))
        damaged_file_page_open(app, saved.name, &why, runs_look_for_saved_game);
}

static void fill(App *app, Menu *menu) {
    const SavedGames *saved = &app->play.saved_games;
    menu->title = label("Saved games");
    if (saved->count == 0) menu_add_paragraph(menu, "None is left.");
    for (int i = 0; i < saved->count; i++) {
        const SavedGame *game = &saved->games[i];
        Row row = {label("Unreadable"), .pick = pick, .id = i};
        if (game->readable) {
            row.title = label("Score %s", label_score(&game->summary).text);
            row.value = label_when(&game->summary);
        }
        menu_add(menu, row);
    }
}

void saved_games_page_open(App *app) {
    static const Page page = {.width = 200, .fill = fill};
    if (app->play.saved_games.count == 1)
        pick(app, 0);
    else
        menu_push(app, &page);
}
