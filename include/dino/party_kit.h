/* What a game gives so that it can be played at a party (party.h). Its course must follow from the
 * tuning and the seed alone, and it must have outfits. */
#pragma once

#include "dino/game.h"
#include "dino/person.h"

enum { PARTY_MAX = 4, WARM_UP_MS = 60000 };

typedef struct PartyKit {
    Action jump, duck;
    int outfits[PARTY_MAX]; /* one for each seat; their outlines differ, and not only the colours */
    /* Changes a tuning so that nothing is in the player's way for WARM_UP_MS. */
    void (*clear_course)(Tuning *tuning);
    /* A bot with a person's limits. `memory` is its own, and starts zeroed. */
    Input (*play_as)(const void *state, void *memory, Person person, Rng *errors);
} PartyKit;
