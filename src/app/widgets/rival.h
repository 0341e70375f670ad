/* What the screens say of the run whose ghost is raced. */
#pragma once

#include "dino/replay.h"
#include "labels.h"

/* Beside the score, a longer name would push its plate into a game's other figures. */
enum { RIVAL_NAME_W = 54 };

/* The name on its code, as the typeface has it, or else `nameless`. */
Label rival_name(const Replay *rival, const char *nameless);

/* Such as "Ann scored 1234". */
Label rival_score_label(const Replay *rival);

/* A sentence on what set the run apart from plain play, such as an assist; or nothing. */
Message rival_caveats(const Replay *rival);
