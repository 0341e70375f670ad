/* The player's settings, kept in settings.ini. */
#pragma once

#include "dino/device_event.h"
#include "dino/input.h"
#include "dino/stage.h"

enum { KEYS_PER_ACTION = 3, BUTTONS_PER_ACTION = 2 };
enum { WINDOW_MIN_W = 320, WINDOW_MIN_H = 96, WINDOW_MAX = 16384 };
enum { GAME_SPEED_MIN = 50, GAME_SPEED_FULL = 100 };

/* Unused places hold KEY_NONE and BUTTON_NONE, after the used ones. */
typedef struct Bindings {
    Key keys[ACTION_BINDABLE_COUNT][KEYS_PER_ACTION];
    Button buttons[ACTION_BINDABLE_COUNT][BUTTONS_PER_ACTION];
} Bindings;

typedef struct Settings {
    int effects_volume, music_volume; /* per cent */
    bool muted;
    Theme theme;
    bool fullscreen, maximised, vsync;
    int window_w, window_h; /* while it is neither fullscreen nor maximised */
    Position position;
    bool rumble;
    Bindings bindings;

    int game_speed; /* per cent */
    bool reduced_motion;
    Daylight daylight;
    bool sound_cues;

    /* The action of each choice made on a pause screen (Option in game.h). An option that the
     * player has never touched has none, and follows config.h. */
    Actions choices;
} Settings;

Settings settings_defaults(void);

/* Escape, P, M, F1, F11 and a pad's Start do the same everywhere and cannot be bound. */
bool key_is_reserved(Key key);
bool button_is_reserved(Button button);

/* Reads a size such as "1200x360", within the limits above. */
bool window_size_parse(const char *text, int *w, int *h, Message *why);

/* Reads settings.ini, which need not exist. `settings` is always left usable: a bad value falls
 * back to its default alone. Returns false if there is something to tell the player. */
bool settings_load(Settings *settings, Message *why);

/* Writes the settings that differ from `before` into settings.ini as it is now, atomically. Every
 * other byte stays, whoever wrote it. A file that is unreadable or too new is refused. */
bool settings_save(const Settings *before, const Settings *settings, Message *why);
