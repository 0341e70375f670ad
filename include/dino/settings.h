/* The player's settings, kept in settings.ini. */
#pragma once

#include "dino/game.h"
#include "dino/os.h"
#include "dino/player_name.h"

enum { WINDOW_MIN_W = 320, WINDOW_MIN_H = 96, WINDOW_MAX = 16384 };
enum { GAME_SPEED_MIN = 50, GAME_SPEED_FULL = 100 };

typedef struct Size {
    int w, h;
} Size;

/* A line gives the field, the line of settings.ini, the default and the row of the settings page:
 *     X(type, name, "section", "default", kind, heading, "title", "hint")
 * settings_fields.h has the kinds and headings. `window` is the size while it is neither fullscreen
 * nor maximised. */
// clang-format off
#define EACH_SETTING(X) \
    X(int,      effects_volume, "sound",   "80",       VOLUME,   SOUND,   "Effects",        "Jumps, crashes and menu sounds.") \
    X(int,      music_volume,   "sound",   "50",       VOLUME,   SOUND,   "Music",          "It plays during a run.") \
    X(bool,     muted,          "sound",   "off",      SWITCH,   SOUND,   "Mute",           "Silences effects and music alike.") \
    X(Theme,    theme,          "display", "desert",   THEME,    PICTURE, "Theme",          "The colours of every game and menu.") \
    X(Path,     skin,           "display", "none",     FOLDER,   PICTURE, "Skin",           "Drop a folder of pictures on the window.") \
    X(bool,     fullscreen,     "display", "off",      SWITCH,   PICTURE, "Fullscreen",     "F11 and Alt+Enter do this anywhere.") \
    X(bool,     maximised,      "display", "off",      SWITCH,   NOTHING, NULL,             NULL) \
    X(Size,     window,         "display", "1200x720", SIZE,     PICTURE, "Window size",    "You can also drag the window's edge.") \
    X(Position, position,       "display", "centred",  POSITION, NOTHING, NULL,             NULL) \
    X(bool,     vsync,          "display", "on",       SWITCH,   PICTURE, "Vsync",          "Off answers keys sooner, but may tear.") \
    X(int,      game_speed,     "assists", "100",      SPEED,    ASSISTS, "Game speed",     "Slows the clock. Has its own records.") \
    X(bool,     reduced_motion, "assists", "off",      SWITCH,   ASSISTS, "Reduced motion", "No shaking, particles or moving scenery.") \
    X(Daylight, daylight,       "assists", "cycle",    DAYLIGHT, ASSISTS, "Day and night",  "Holds the runner's light steady.") \
    X(bool,     sound_cues,     "assists", "off",      SWITCH,   ASSISTS, "Sound cues",     "Rising: jump. Falling: duck. Own records.") \
    X(PlayerName, name,         "player",  "",         NAME,     NOTHING, NULL,             NULL) \
    X(bool,     ask_for_name,   "player",  "on",       SWITCH,   NOTHING, NULL,             NULL) \
    X(bool,     rumble,         "pad",     "on",       SWITCH,   SOUND,   "Pad rumble",     "The pad shakes when you are hit.")
// clang-format on

/* For each of controls_to_bind(). */
typedef struct Bindings {
    Binding of[CONTROL_MAX];
} Bindings;

typedef struct Settings {
#define SETTING_FIELD(type, name, ...) type name;
    EACH_SETTING(SETTING_FIELD)
#undef SETTING_FIELD
    Bindings bindings;
    /* For each game, the action of each choice made on its pause screen (Option in game.h). An
     * option that the player has never touched has none, and follows config.h. */
    Actions choices[GAME_MAX];
} Settings;

Settings settings_defaults(void);

/* Escape, P, M, F1, F11 and a pad's Start do the same everywhere and cannot be bound. */
bool key_is_reserved(Key key);
bool button_is_reserved(Button button);

/* Reads a size such as "1200x360", within the limits above. */
bool window_size_parse(const char *text, Size *size, Message *why);

/* Reads settings.ini, which need not exist. `settings` is always left usable: a bad value falls
 * back to its default alone. Returns false if there is something to tell the player. */
bool settings_load(Settings *settings, Message *why);

/* Writes the settings that differ from `before` into settings.ini as it is now, atomically. Every
 * other byte stays, whoever wrote it. A file that is unreadable or too new is refused. */
bool settings_save(const Settings *before, const Settings *settings, Message *why);
