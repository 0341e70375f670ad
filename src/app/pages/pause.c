/* The first page of the menu. */
#include "../start/start.h"
#include "pages.h"

enum { RESTART = FIRST_OWN_ID, SAVE, END, WATCH, FIRST_OPTION };

/* A choice that no tick has taken yet counts already. */
static int choice_of(const Session *session, const Option *option) {
    for (int choice = 0; choice < option->choice_count; choice++)
        if (has_action(session->taps, option->first + choice)) return choice;
    return option->chosen(session->run.state);
}

static void add_options(const Session *session, Rows *rows) {
    const Game *game = session->setup.game;
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        Label value =
            label("%s", game->controls[option->first + choice_of(session, option)]->title);
        if (!has_action(session->setup.mode->unused, option->first))
            rows_add(rows, (Row){ROW_ADJUST, FIRST_OPTION + i, label("%s", option->title),
                                 .value = value});
    }
}

static void fill(const void *state, Rows *rows) {
    const PausePage *page = state;
    const Session *session = page->session;
    bool under_way = session->under_way;
    int saved_count = under_way ? 0 : session->saved_games.count;
    rows->title = under_way
                      ? label("Paused")
                      : label("%s · %s", session->setup.game->title, session->setup.mode->title);
    rows_add_pick(rows, GO_PLAY, under_way ? "Resume" : "Back to the game");
    if (under_way) rows_add_pick(rows, RESTART, "New run");
    if (under_way) rows_add_pick(rows, SAVE, "Save and continue later");
    if (session->continued) rows_add_pick(rows, END, "End this saved game");
    if (saved_count > 0)
        rows_add_pick(rows, GO_SAVED_GAMES,
                      saved_count > 1 ? "Continue a saved game" : "Continue the saved game");
    if (!start_is_up(page->start)) rows_add_pick(rows, GO_START, "Start screen");
    rows_add_pick(rows, GO_GAMES, "Games and modes");
    if (session->setup.game->goal_book) rows_add_pick(rows, GO_GOALS, "Goals, looks and practice");
    add_options(session, rows);
    rows_add_pick(rows, GO_RECORDS, "Records");
    rows_add_pick(rows, WATCH, "Watch the last run");
    rows_add_pick(rows, GO_SETTINGS, "Settings");
    rows_add_pick(rows, GO_CONTROLS, "Controls");
    rows_add_pick(rows, GO_HELP, "Help");
    if (os_abilities().quit) rows_add_pick(rows, GO_QUIT, "Quit");
}

static Transition save(PausePage *page) {
    Message why;
    if (session_save(page->session, &why))
        notice_tell(page->notice, "Saved. Continue it from this menu, now or another day.");
    else
        notice_cannot_save(page->notice, &why);
    return go(GO_PAUSE);
}

static Transition watch_last_run(PausePage *page) {
    if (records_last_path(&page->session->records, &page->last_run, &(Message){{0}}))
        return (Transition){GO_WATCH, .text = page->last_run.text};
    notice_tell(page->notice, "No run has ended yet.");
    return go(STAY);
}

static Transition change_option(PausePage *page, Choice choice) {
    Session *session = page->session;
    Settings *settings = preferences_edit(page->preferences);
    const Option *option = &session->setup.game->options[choice.id - FIRST_OPTION];
    int chosen = cycle(choice_of(session, option), choice.step, option->choice_count);
    Actions *remembered = &settings->choices[game_index(session->setup.game)];
    *remembered = option_choose(option, *remembered, chosen);
    session_choose_option(session, option, chosen);
    return go(STAY);
}

static Transition act(void *state, Choice choice) {
    PausePage *page = state;
    switch (choice.id) {
    case RESTART: session_restart(page->session); return go(GO_PLAY);
    case END: session_end(page->session); return go(GO_PLAY);
    case SAVE: return save(page);
    case WATCH: return watch_last_run(page);
    default:
        return choice.id < FIRST_OWN_ID ? go((Destination)choice.id) : change_option(page, choice);
    }
}

static int open_page(void *state) {
    Session *session = ((PausePage *)state)->session;
    if (!session->under_way) session_find_saved_games(session);
    return -1;
}

const Page PAUSE_PAGE = {.width = 180, .fill = fill, .act = act, .open = open_page};
