/* What a game gives so that many of its runs can be shown at once (herd.h). Its course must follow
 * from the tuning and the seed alone.
 *
 * Only the leader is played while it is watched. Of each follower a Trail is kept, which tells
 * where its player was at any time. So a seek or a higher speed costs the same for any herd. */
#pragma once

#include "dino/game.h"

/* Where a player was. Lengths are units, as only drawing reads them. */
typedef struct Footprint {
    int32_t ms;
    int32_t lost_ms; /* by going back, as in practice */
    float y, vy;     /* the second is in units a millisecond */
    uint8_t pose;    /* the game's own number */
    bool airborne;
} Footprint;

/* From each footprint to the next the pose and the pull stay the same, so a jump takes only a few.
 * It starts zeroed, and its owner frees `prints`. */
typedef struct Trail {
    Footprint *prints;
    int count, capacity;
    bool over; /* the run ended at the last footprint, and was not just left there */
} Trail;

/* Whether the last footprint tells nothing that the one before it and `next` do not. */
bool trail_leads_to(const Trail *trail, Footprint next);

/* Before its start and after its end, the first and the last footprint. */
Footprint trail_at(const Trail *trail, double ms);

static inline int64_t trail_end_ms(const Trail *trail) {
    return trail->prints[trail->count - 1].ms;
}

typedef struct Followers {
    const Trail *trails; /* from the one that lasts longest down */
    int count;
    const char *leader_name;
} Followers;

typedef struct HerdKit {
    Footprint (*footprint)(const void *state);
    /* How long ago the leader was where the picture ends behind it. */
    int64_t (*lag_ms)(const void *leader);
    /* In place of the game's draw() and draw_hud(). `earlier` is the leader that long ago. */
    void (*draw)(const void *leader, const void *earlier, Followers followers, const Stage *stage);
} HerdKit;
