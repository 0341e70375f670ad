/* A skin is a folder of pictures and sounds that take the place of built-in ones. It changes only
 * what is seen and heard: the rules never learn of it. */
#pragma once

#include "dino/base.h"

/* Uses the skin in `folder`, or with "" none. Called before the first frame and every turn of the
 * loop, and cheap while nothing changes. It reads files again once they have been saved. */
void skin_follow(const char *folder, int64_t now_ns);

/* Whether skin_follow() has files left to read, one a call, so that the loop should not sleep. */
bool skin_has_work(void);

/* Takes the next thing that is wrong with the skin. Each is told once. */
bool skin_take_complaint(Message *complaint);

typedef struct Exported {
    int written, kept;
} Exported;

/* Writes every built-in picture and sound into `folder`, but keeps any file that is there. Needs no
 * display. */
bool skin_export(const char *folder, Exported *counts, Message *why);
