/* Challenges: putting a run on the clipboard as a code, and racing a code or playing a seed that
 * comes from there. */
#pragma once

#include "dino/session.h"
#include "menu/keypad.h"
#include "opening.h"
#include "preferences.h"
#include "widgets/notice.h"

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

/* Copies a replay that has been opened, or with NULL the run that has just ended. The first time,
 * it asks for a name. */
Transition challenges_copy(Challenges *challenges, const Opening *opened);

/* Whether a pasted text has to be opened as a code. Any other is read as a seed. */
bool challenges_may_be_code(const char *text);

/* Take in one or the other. A failure is put on the notice, and leaves what was read before. */
bool challenges_read_code(Challenges *challenges, const Opening *opened);
bool challenges_read_seed(Challenges *challenges, const char *text);

/* Sets up what was read, asking first if a run is under way. */
Transition challenges_take_up(Challenges *challenges);

/* Opens the keypad for the player's name, or for a seed. */
Transition challenges_ask_name(Challenges *challenges);
Transition challenges_ask_seed(Challenges *challenges);

/* Says what, if anything, set apart the run that is now raced. */
void challenges_introduce_rival(Challenges *challenges);
