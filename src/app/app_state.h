/* The parts of the app. Only the files app*.c, and tests, see them together. */
#pragma once

#include "challenges.h"
#include "clips.h"
#include "dino/app.h"
#include "menu/menu.h"
#include "opening.h"
#include "pages/pages.h"
#include "party/party_screen.h"
#include "play/play.h"
#include "start/start.h"
#include "viewer/viewer.h"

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
    Opening opening;
    Outcome failure; /* see app_failure() */
    Message failure_cause;
};

/* Whether a game is under way with nothing covering it. */
static inline bool app_is_live(const App *app) {
    return play_is_live(&app->play) || party_screen_is_live(&app->party);
}

static inline bool app_is_typing(const App *app) {
    return !app->viewer.open && menu_page(&app->menu) == &KEYPAD_PAGE;
}

/* app.c */

/* The data folder is read at the first tick or event, when the first frame is out. */
void app_read_stored(App *app);

/* app_navigation.c */

/* Lets each screen learn what the others have changed. Going anywhere does so too, even STAY. */
void app_catch_up(App *app);
void app_go_to(App *app, Transition next);

/* app_opening.c */

/* Each opens a short run at once, and puts up the page of progress for a long one. */
Transition app_open_file(App *app, Destination purpose, const char *path);
Transition app_open_pasted(App *app, const char *text);
Transition app_open_for_launch(App *app, const Launch *launch);

/* One more step behind that page. The last hands the run over. */
Transition app_step_opening(App *app);

Transition app_race(App *app, const Replay *rival);
