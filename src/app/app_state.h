/* The parts of the app. Only the files app*.c, and tests, see them together. */
#pragma once

#include "challenges.h"
#include "clips.h"
#include "dino/app.h"
#include "menu.h"
#include "pages/pages.h"
#include "party/party_screen.h"
#include "play.h"
#include "start.h"
#include "viewer.h"

struct App {
    Session session;
    Preferences preferences;
    DeviceState devices;
    Workbench workbench;
    Requests requests;
    Clips clips;

    int64_t ms;
    bool away;       /* out of focus */
    int64_t idle_ms; /* out of focus, or in a menu that nobody touches */

    /* The screens lie on top of each other, in this order. */
    Play play;
    Start start;
    PartyScreen party;
    Menu menu;
    Viewer viewer;
    Notice notice;

    PausePage pause_page;
    GamesPage games_page;
    SavedGamesPage saved_games_page;
    GoalsPage goals_page;
    RecordsPage records_page;
    ControlsPage controls_page;
    HelpPage help_page;
    WorkbenchPage workbench_page;
    Challenges challenges;
    Question quit_question;
};

/* Whether a game is under way with nothing covering it. */
static inline bool app_is_live(const App *app) {
    return play_is_live(&app->play) || party_screen_is_live(&app->party);
}

static inline bool app_is_typing(const App *app) {
    return !app->viewer.open && menu_page(&app->menu) == &KEYPAD_PAGE;
}

/* app.c */

/* Reads what is stored. That waits for the first tick or event, when the first frame is out. */
void app_finish_opening(App *app);

/* app_navigation.c */

/* Even STAY lets the screens catch up with what the others have changed. */
void app_go_to(App *app, Transition next);

/* It leaves the workbench, which covers nothing. */
void app_close_menu(App *app);

/* Without a path, it races the replay that is being watched. */
Outcome app_watch_or_race(App *app, Transition next, Message *why);
