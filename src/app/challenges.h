/* Challenges: putting a run on the clipboard as a code, and racing a code or playing a seed that
 * comes from there. */
#pragma once

#include "dino/session.h"
#include "keypad.h"
#include "notice.h"
#include "preferences.h"

typedef struct Challenges {
    Session *session;
    Preferences *preferences;
    Notice *notice;
    const char *link_prefix; /* or NULL */

    Replay outgoing; /* kept while the player is asked for a name */
    bool is_reply;
    char *copied; /* what was last put on the clipboard */

    Replay incoming; /* kept while the player is asked about a run under way */
    bool is_seed;    /* and then `seed` is all that came */
    uint64_t seed;

    Keypad keypad;
} Challenges;

/* The page of the menu from which all of this is reached. */
extern const Page CHALLENGES_PAGE;

void challenges_free(Challenges *challenges);

/* Copies the replay at a path, or without one the run that has just ended. The first time, it asks
 * for a name. */
Transition challenges_copy(Challenges *challenges, const char *path);

/* Reads a message with a code in it, or a seed. A failure is put on the notice, and leaves
 * what was read before. */
bool challenges_read(Challenges *challenges, const char *text);

/* Sets up what was read, asking first if a run is under way. */
Transition challenges_take_up(Challenges *challenges);

/* Opens the keypad for the player's name, or for a seed. */
Transition challenges_ask_name(Challenges *challenges);
Transition challenges_ask_seed(Challenges *challenges);

/* Says what, if anything, set apart the run that is now raced. */
void challenges_introduce_rival(Challenges *challenges);
