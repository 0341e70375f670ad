/* The inputs that led to a state of `sim`, newest first. A saved state shares its past with the
 * run that went on from it, so `save` and `load` take no longer as a recording grows, and a branch
 * that nothing leads back to is freed. NULL is the empty trail. */
#pragma once

#include "dino/replay.h"

typedef struct Trail Trail;

/* Notes that `input` is held from the tick that begins at `ms` on. */
bool trail_extend(Trail **trail, int64_t ms, Input input, Message *why);

/* Makes `*to` a second way to `from`, and lets go of what it led to before. */
void trail_share(Trail **to, Trail *from);

/* Plays the trail from the start up to `end_ms`, and writes that as a replay. */
bool trail_write(const Trail *trail, const Setup *setup, int64_t end_ms, const char *path,
                 Message *why);
