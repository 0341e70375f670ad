/* The saved games of the mode at hand. */
#include "pages.h"

#include <string.h>

enum { ERASE = -1 };

static void fill(const void *state, Rows *rows) {
    const SavedGames *saved = &((const SavedGamesPage *)state)->session->saved_games;
    rows->title = label("Saved games");
    for (int i = 0; i < saved->count; i++) {
        const Summary *run = &saved->games[i].summary;
        if (saved->games[i].readable)
            rows_add(rows, (Row){ROW_PICK, i, label("Score %s", label_score(run).text),
                                 .value = label_when(run)});
        else
            rows_add_pick(rows, i, "Unreadable");
    }
}

static bool is_listed(const SavedGames *saved, FileName name) {
    for (int i = 0; i < saved->count; i++)
        if (strcmp(saved->games[i].name.text, name.text) == 0) return true;
    return false;
}

static Transition act(void *state, Choice choice) {
    SavedGamesPage *page = state;
    Message why;
    if (choice.id == ERASE) {
        if (!data_file_remove(page->unusable, &why)) notice_warn(page->notice, why.text);
        return go(GO_PAUSE);
    }
    SavedGame saved = page->session->saved_games.games[choice.id];
    if (session_continue(page->session, saved, &why)) return go(GO_PLAY);
    session_find_saved_games(page->session);
    if (!is_listed(&page->session->saved_games, saved.name)) {
        notice_tell(page->notice, "That game has moved on in another window.");
        return go(GO_PAUSE);
    }
    page->unusable = saved.name;
    return question_about_file(&page->question, &why, ERASE);
}

const Page SAVED_GAMES_PAGE = {.width = 200, .fill = fill, .act = act};
