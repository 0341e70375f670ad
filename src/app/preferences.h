/* The settings in force: the saved ones, under whatever the command line asked for this once. */
#pragma once

#include "dino/launch.h"
#include "dino/settings.h"

typedef struct Preferences {
    Settings settings;
    Settings saved;  /* as they were at the last load or save; what differs is ours to write */
    int save_in_ms;  /* 0 when nothing is unsaved */
    bool was_chosen; /* what is unsaved is more than where the window is, and so a loss */
    bool warned;     /* of a failed save, since the last change */

    bool muted, fullscreen; /* now, which the command line may have asked for */
    Size asked_size;        /* by the command line, or 0 */
    Path skin;              /* the folder of the latest skin, or "" */
    bool skin_is_on;
} Preferences;

/* Fails if there is something to tell the player, but always leaves usable settings. */
bool preferences_load(Preferences *preferences, const Launch *launch, Message *why);

/* The settings, to be changed at once. They are saved as soon as changes stop, and a save that
 * fails is tried again every few seconds. */
Settings *preferences_edit(Preferences *preferences);

/* Fails once for each change that cannot be saved. */
bool preferences_tick(Preferences *preferences, bool may_wait_for_disk, Message *why);
bool preferences_flush(Preferences *preferences, Message *why);

void preferences_toggle_mute(Preferences *preferences);
void preferences_toggle_fullscreen(Preferences *preferences);

/* Uses a skin this once, as the command line asks: a folder, or "none". */
bool preferences_try_skin(Preferences *preferences, const char *folder, Message *why);

/* Uses a skin from now on. */
void preferences_set_skin(Preferences *preferences, const Path *folder);

/* Between the built-in look and the latest skin. */
void preferences_toggle_skin(Preferences *preferences);

/* The folder of the skin in use, or "". */
const char *preferences_skin(const Preferences *preferences);

/* A size that settings.ini cannot hold is ignored: the nearest one would fight the user's drag. */
void preferences_set_window(Preferences *preferences, Size size);
void preferences_follow_window(Preferences *preferences, const DeviceEvent *event);
WindowRequest preferences_window(const Preferences *preferences);
