/* Several replays of one course, shown at once. The one that lasts longest leads. */
#pragma once

#include "dino/herd_kit.h"
#include "dino/launch.h"
#include "dino/replay.h"

typedef struct Herd Herd;

/* Loads and verifies what the names stand for (see replay_load), and opens the leader's playback.
 * One replay alone has no herd, and `*herd` is then NULL. What cannot be read, or is of another
 * course, is bad input; what does not verify is a failure. Either leaves nothing to free. */
Outcome herd_open(ReplayNames names, Herd **herd, Replay *leader, Playback *playback, Message *why);

/* The same in steps. The names and all three places must stay where they are until it is ended.
 * After the last step the playback stands at its end. NULL without the memory. */
typedef struct HerdOpening HerdOpening;

HerdOpening *herd_opening_begin(ReplayNames names, Herd **herd, Replay *leader, Playback *playback);
Work herd_opening_step(HerdOpening *opening, Message *why);
int herd_opening_percent(const HerdOpening *opening);

/* Frees it, at any time. Unless it was done, that leaves nothing else to free. */
Outcome herd_opening_end(HerdOpening *opening);

/* A herd never changes, so it can have several owners. Both take NULL. */
Herd *herd_share(Herd *herd);
void herd_release(Herd *herd);

Followers herd_followers(const Herd *herd);

/* Keeps a second playback of the leader its lag_ms() behind. It borrows the first one's snapshots
 * for the call, so it starts zeroed and needs no freeing. */
void herd_keep_behind(Playback *earlier, const Playback *leader);

/* The whole picture, with the score. Without a herd it is the leader's alone. */
void herd_draw(const Herd *herd, const Run *leader, const Run *earlier, const Stage *stage);
