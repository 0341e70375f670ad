/* The settings in force: the saved ones, under whatever the command line asked for this once. */
#pragma once

#include "dino/app.h"
#include "dino/settings.h"

typedef struct Preferences {
    Settings settings;
    Settings saved; /* as they were at the last load or save; what differs is ours to write */
    int save_in_ms; /* 0 when nothing is unsaved */
    bool failed;    /* the last save did */
    bool warned;    /* of that, since the last change */
} Preferences;

void preferences_load(App *app);

/* The settings, to be changed at once. They are saved as soon as changes stop, and a save that
 * fails is tried again every few seconds. */
Settings *preferences_edit(App *app);
void preferences_tick(App *app);
bool preferences_flush(App *app, Message *why);

/* Whether a change is still unsaved because saving it has failed. */
bool preferences_are_unsaved(const App *app);

/* The state of these two is kept in the Launch. */
void preferences_toggle_mute(App *app);
void preferences_toggle_fullscreen(App *app);

/* A size that settings.ini cannot hold is ignored: the nearest one would fight the user's drag. */
void preferences_set_window(App *app, int width, int height);
void preferences_hear(App *app, const DeviceEvent *event);
WindowWish preferences_window(const App *app);
