#include "pages.h"

enum {
    RESUME,
    RESTART,
    SUSPEND,
    END,
    CONTINUE,
    WATCH,
    GAMES_ROW,
    RECORDS,
    SETTINGS,
    CONTROLS,
    HELP,
    QUIT
};

static void watch_last_run(App *app) {
    Path path;
    Message why;
    if (!records_last_path(&app->records, &path, &why))
        notice_tell(&app->notice, "No run has ended yet.");
    else if (viewer_open(app, path.text, &why) != OUTCOME_DONE)
        notice_warn(&app->notice, &why);
}

static void quit(App *app, int id) {
    (void)id;
    app->requests.quit = true;
}

static void fill_quit(App *app, Menu *menu) {
    menu->title = label("Quit without saving?");
    menu_add_paragraph(menu, app->browsing.cause.text);
    menu_add(menu, row_that_goes_back("Stay, and keep trying"));
    menu_add(menu, (Row){label("Quit, and lose it"), .pick = quit});
}

void ask_to_quit(App *app) {
    static const Page quit_page = {.width = 260, .fill = fill_quit};
    if (menu_page(&app->menu) == &quit_page || runs_save_all(app, &app->browsing.cause))
        quit(app, QUIT);
    else
        menu_push(app, &quit_page);
}

static void pick(App *app, int id) {
    switch (id) {
    case END:
    case RESTART:
        if (id == END) runs_finish(app);
        runs_prepare(app);
        menu_close(app);
        break;
    case SUSPEND:
        runs_suspend(app);
        menu_close(app);
        pause_page_open(app);
        break;
    case CONTINUE: saved_games_page_open(app); break;
    case WATCH: watch_last_run(app); break;
    case GAMES_ROW: games_page_open(app); break;
    case RECORDS: records_page_open(app); break;
    case SETTINGS: menu_push(app, &SETTINGS_PAGE); break;
    case CONTROLS: menu_push(app, &CONTROLS_PAGE); break;
    case HELP: menu_push(app, &HELP_PAGE); break;
    case QUIT: ask_to_quit(app); break;
    default: menu_close(app);
    }
}

/* A choice that no tick has taken yet counts already. */
static int choice_of(const Play *play, const Option *option) {
    for (int choice = 0; choice < option->choice_count; choice++)
        if (has_action(play->taps, option->first + choice)) return choice;
    return option->chosen(play->run.state);
}

static void change_option(App *app, int id, int step) {
    Play *play = &app->play;
    const Option *option = &play->setup.game->options[id];
    int choice = cycle(choice_of(play, option), step, option->choice_count);
    Actions tap = ACTION_BIT(option->first + choice);
    Settings *settings = preferences_edit(app);
    settings->choices = (settings->choices & ~option_actions(option)) | tap;
    play->taps = (play->taps & ~option_actions(option)) | tap;
    runs_show_choices(app);
}

static void add_options(const App *app, Menu *menu) {
    const Play *play = &app->play;
    const Game *game = play->setup.game;
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        Label value = label_title(action_name(option->first + choice_of(play, option)));
        if (has_action(controls_in_use(&play->setup), option->first))
            menu_add(menu,
                     (Row){label("%s", option->title), value, .adjust = change_option, .id = i});
    }
    menu_add(menu, theme_row(app));
}

static void add(Menu *menu, const char *title, int id) {
    menu_add(menu, (Row){label("%s", title), .pick = pick, .id = id});
}

static void fill(App *app, Menu *menu) {
    const Play *play = &app->play;
    bool under_way = play->phase == PHASE_RUNNING || play->phase == PHASE_COUNTDOWN;
    menu->title = under_way ? label("Paused")
                            : label("%s · %s", play->setup.game->title, play->setup.mode->title);
    add(menu, under_way ? "Resume" : "Back to the game", RESUME);
    if (under_way) add(menu, "New run", RESTART);
    if (under_way) add(menu, "Save and continue later", SUSPEND);
    if (play->continued) add(menu, "End this saved game", END);
    if (!under_way && play->saved_games.count > 0)
        add(menu, play->saved_games.count > 1 ? "Continue a saved game" : "Continue the saved game",
            CONTINUE);
    add(menu, "Games and modes", GAMES_ROW);
    add_options(app, menu);
    add(menu, "Records", RECORDS);
    add(menu, "Watch the last run", WATCH);
    add(menu, "Settings", SETTINGS);
    add(menu, "Controls", CONTROLS);
    add(menu, "Help", HELP);
    add(menu, "Quit", QUIT);
}

void pause_page_open(App *app) {
    static const Page page = {.width = 180, .fill = fill};
    runs_look_for_saved_game(app);
    menu_push(app, &page);
    app->requests.answer = true;
}
