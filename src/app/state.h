/* The parts of the app. Screens lie on top of each other: play, the menu, the replay viewer. */
#pragma once

#include "controls.h"
#include "menu.h"
#include "notice.h"
#include "play.h"
#include "preferences.h"
#include "progress.h"
#include "viewer.h"
#include "workbench.h"

/* What the pages of the menu remember while they are open. */
typedef struct Preview {
    const Mode *mode;
    Run run;
    uint64_t saved; /* a bit for each mode, in the order listed, that has a saved game */
} Preview;

typedef struct Rebinding {
    Action action;
    int slot;
} Rebinding;

typedef struct Browsing {
    Shelf shelf;
    int table;
    const Summary *record;
    Progress progress;
    FileName file; /* that the player is asked about */
    Message cause;
    void (*after_erasing)(App *app);
} Browsing;

struct App {
    Launch launch;
    Preferences preferences;
    Records records;
    Requests requests;

    int64_t ms;
    Rect window;
    Layout layout;
    Controls controls;
    bool by_pad, by_pointer, by_touch; /* which device was used last */
    bool away;                         /* out of focus */
    int64_t unheard_ms;                /* out of focus, or in a menu that nobody touches */

    Play play;
    Workbench workbench;
    Menu menu;
    Viewer viewer;
    Notice notice;

    Preview preview;
    Rebinding rebinding;
    Browsing browsing;
};

void app_sound(App *app, Sound sound);

/* The sounds of a game's events. */
void app_sound_events(App *app, const Game *game, Events events);

/* A stage for a game, with the player's settings in its Look. */
Stage app_stage(const App *app, const Pen *window, const Game *game, Look look);
