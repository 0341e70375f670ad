/* The constants in force while a window is open. In rising strength they come from config.h, the
 * mode, the tuning file, --set, and the player's edits in the workbench. */
#pragma once

#include "dino/launch.h"
#include "dino/os.h"

typedef struct Tuner {
    RunOptions options;
    struct Edits *edits; /* for each game; they hold in all of its modes */
    Tuning from_file;    /* as last read, before the edits */
    uint64_t file_stamp;
} Tuner;

bool tuner_open(Tuner *tuner, const RunOptions *options, Message *why);

/* Both write each game's unsaved edits to a new tuning file. */
bool tuner_flush(Tuner *tuner, Message *why);
bool tuner_close(Tuner *tuner, Message *why);

/* Gives `setup` the constants for its mode. If the file or the edits fail, it gets the rest. */
bool tuner_tune(Tuner *tuner, Setup *setup, Message *why);

/* Whether the tuning file has been saved since the last call. */
bool tuner_file_changed(Tuner *tuner);

/* Reads the file again. What has changed in it replaces an edit. A failure changes nothing. */
bool tuner_reload(Tuner *tuner, Setup *setup, Message *why);

/* Notes as edits the constants in which `edited` differs from `before`. */
void tuner_edit(Tuner *tuner, const Tuning *before, const Setup *edited);

typedef enum Showing { SHOWING_UNEDITED, SHOWING_EDITS, SHOWING_BEFORE } Showing;

/* Sets a game's edits aside, or brings them back, and gives `setup` the constants that result. */
bool tuner_flip(Tuner *tuner, Setup *setup, Message *why);
Showing tuner_showing(const Tuner *tuner, const Setup *setup);

/* Drops a game's edits, and sets the file and --set aside until the file is saved again. */
void tuner_reset(Tuner *tuner, const Game *game);

/* Always to a new file: the one given by --tuning may hold comments and other games. */
bool tuner_save(Tuner *tuner, const Setup *setup, Path *path, Message *why);

/* Saves a game's unsaved edits. If it has none, `path` is empty. */
bool tuner_keep(Tuner *tuner, const Game *game, Path *path, Message *why);
