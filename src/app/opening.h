/* A run on its way in: a replay, a herd, a saved game or a code. Each has to be played through
 * first, which for a long one takes seconds. So that is done in steps, behind a page that shows how
 * far it is and lets the player give up. */
#pragma once

#include "dino/goals.h"
#include "dino/herd.h"
#include "dino/run_code.h"
#include "menu/page.h"

/* It starts zeroed, and must stay where it is in memory. */
typedef struct Opening {
    Destination purpose; /* STAY while nothing is being opened */
    bool is_for_launch;
    Path path;          /* for opening_begin_file(), */
    const char *name;   /* and a pointer to it, as a list of one name */
    HerdOpening *files; /* NULL unless files are being played through */
    Loading *code;      /* NULL unless it is a pasted code */

    /* What it has come to, once no step is left. Whoever takes a part zeroes it here. */
    Outcome outcome;
    Message why;
    Replay replay;
    Playback playback; /* at the end; not for a pasted code */
    Herd *herd;
    Deeds deeds; /* of a saved game */
} Opening;

extern const Page OPENING_PAGE;

/* Each gives up what was being opened. Names must outlive it; a path or a text is not kept. */
void opening_begin(Opening *opening, Destination purpose, ReplayNames names);
void opening_begin_file(Opening *opening, Destination purpose, const char *path);
void opening_begin_code(Opening *opening, const char *text);

static inline bool opening_is_under_way(const Opening *opening) {
    return opening->purpose != STAY;
}

/* Returns whether more is left. */
bool opening_step(Opening *opening);

/* At any time. */
void opening_close(Opening *opening);
