/* The parts of the app. Only app.c, and tests, see them together. */
#pragma once

#include "challenges.h"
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
    ClipOrder clip; /* the last that was requested */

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
