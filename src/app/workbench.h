/* For those who tune the physics: reloads the tuning file, and holds what the F1 page controls. */
#pragma once

#include "dino/app.h"

/* What the player has done to one game's constants in F1. It lies on top of any mode's. */
typedef struct Edits {
    bool from_config; /* the tuning file and --set are set aside */
    bool changed[TUNING_MAX];
    Tuning values;
    Setup unsaved; /* as last edited; without a game once that is in a file */
} Edits;

typedef struct Workbench {
    Edits *edits;    /* for each game */
    Setup from_file; /* the mode at hand, under the tuning file and --set */
    bool open, guides, timing_marks;
    bool coarse;      /* Shift is held, for larger steps */
    int pace_percent; /* slow motion; 0 stops the clock for single steps */

    uint64_t file_stamp;
    int ms; /* counts up to the next look at the file and at the frame times */

    int frames, frames_per_s;
    int64_t frames_ns, frame_ns; /* the sum so far, and the last second's mean */
} Workbench;

bool workbench_begin(App *app);

/* Gives a mode its constants: the tuning file, --set and then the edits. If one of those fails,
 * `setup` has the ones before it. */
bool workbench_tune(App *app, Setup *setup, Message *why);

/* Both start the course again. */
void workbench_edit(App *app, int index, const Tuning *tuning);
void workbench_undo_edits(App *app);

/* Says on screen, for as long as it holds, that the constants leave nothing to play. */
void workbench_judge(App *app);

bool workbench_shows_guides(const App *app);

/* Whether it gives the player an advantage, which the records note. */
bool workbench_is_helping(const App *app);

void workbench_tick(App *app);

/* Writes the changed constants to a new tuning file, and prints them as lines for config.h. */
void workbench_save(App *app);

/* Before exit: writes each game's unsaved edits to a new tuning file. */
bool workbench_keep_edits(App *app, Message *why);
