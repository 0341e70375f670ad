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

static Transition cannot_go_on(SavedGamesPage *page, const Message *why) {
    session_find_saved_games(page->session);
    if (is_listed(&page->session->saved_games, page->chosen))
        return question_about_file(&page->question, why, ERASE);
    notice_tell(page->notice, "That game has moved on in another window.");
    return go(GO_PAUSE);
}

Transition saved_games_go_on(SavedGamesPage *page, Opening *opened) {
    Message why;
    if (opened->outcome != OUTCOME_DONE) return cannot_go_on(page, &opened->why);
    if (!saved_game_can_go_on(&opened->replay, page->session->setup.mode, &why)) {
        refuse(&why, "%s: %s", page->path.text, why.text);
        return cannot_go_on(page, &why);
    }
    session_continue(page->session, page->chosen, &opened->replay, &opened->playback.run,
                     &opened->deeds);
    return go(GO_PLAY);
}

static Transition act(void *state, Choice choice) {
    SavedGamesPage *page = state;
    Message why;
    if (choice.id == ERASE) {
        if (!data_file_remove(page->chosen, &why)) notice_warn(page->notice, why.text);
        return go(GO_PAUSE);
    }
    page->chosen = page->session->saved_games.games[choice.id].name;
    if (!data_file_path(page->chosen, &page->path, &why)) return cannot_go_on(page, &why);
    return (Transition){GO_CONTINUE, .text = page->path.text};
}

const Page SAVED_GAMES_PAGE = {.width = 200, .fill = fill, .act = act};
