/* For those who tune the physics: reloads the tuning file, and holds what the F1 page controls. */
#pragma once

#include "dino/app.h"

typedef struct Workbench {
    bool open, guides;
    bool coarse;      /* Shift is held, for larger steps */
    int pace_percent; /* slow motion; 0 stops the clock for single steps */

    uint64_t file_stamp;
    int ms; /* counts up to the next look at the file and at the frame times */

    int frames, frames_per_s;
    int64_t frames_ns, frame_ns; /* the sum so far, and the last second's mean */
} Workbench;

void workbench_begin(App *app);

/* Says on screen, for as long as it holds, that the constants leave nothing to play. */
void workbench_judge(App *app);

bool workbench_shows_guides(const App *app);

/* Whether it gives the player an advantage, which the records note. */
bool workbench_is_helping(const App *app);

void workbench_tick(App *app);

/* Writes the changed constants to a new tuning file, and prints them as lines for config.h. */
void workbench_save(App *app);
