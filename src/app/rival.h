/* What the screens say of the run whose ghost is raced. */
#pragma once

#include "dino/replay.h"
#include "labels.h"

/* The name on its code, as the typeface has it, or else `nameless`. */
Label rival_name(const Replay *rival, const char *nameless);

/* Such as "Ann scored 1234". */
Label rival_score_label(const Replay *rival);

/* A sentence on what set the run apart from plain play, such as an assist; or nothing. */
Message rival_caveats(const Replay *rival);
