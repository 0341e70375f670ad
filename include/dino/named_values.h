/* Constants and quantities as people give them: by name, with the value as text. Quantities are
 * typed as constants are, and are numbered after them. */
#pragma once

#include "dino/run.h"

enum { NAMED_MAX = TUNING_MAX + QUANTITY_MAX };

/* Finds the name and reads the value. The message for an unknown name suggests the nearest. */
bool named_parse(const Game *game, const char *name, const char *text, int *index, int64_t *value,
                 Message *why);

/* A quantity cannot be given together with a constant that follows it, as one would be lost. */
bool named_refuse_both(const Game *game, int quantity, int follower, Message *why);

typedef struct NamedValue {
    const char *name, *text;
} NamedValue;

/* Gives a setup these values, in any order, and checks the result. run_options_setup() does that
 * for a command line, where it has to tell which file or option is at fault. */
bool setup_change(Setup *setup, const NamedValue *changes, int count, Message *why);
