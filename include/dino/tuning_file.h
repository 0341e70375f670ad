/* Constants as people type them: in a tuning file, after --set, and in config.h.
 *
 *     [runner]
 *     gravity = 225   # a comment
 */
#pragma once

#include "dino/run.h"

#include <stdio.h>

/* Fails if the tuning leaves nothing that can be played, and says why. */
bool setup_is_playable(const Setup *setup, Message *why);

typedef enum TuningDetail {
    TUNING_ALL,    /* every constant, with its meaning and with what follows from them */
    TUNING_CHANGES /* only those that differ from the mode's */
} TuningDetail;

/* Writes a tuning file that gives `setup` its constants. run_options_setup() reads it back. */
void tuning_file_write(FILE *out, const Setup *setup, TuningDetail detail);

/* The same, replacing the file at `path` atomically. */
bool tuning_file_save(const char *path, const Setup *setup, TuningDetail detail, Message *why);

enum { CONFIG_LINE_MAX = 320 };
typedef struct ConfigLines {
    char text[TUNING_MAX * CONFIG_LINE_MAX];
} ConfigLines;

/* The line of config.h for each constant that differs from the mode's: its SET line where the mode
 * overrides it, and otherwise its X line. */
void tuning_config_lines(const Setup *setup, ConfigLines *lines);
