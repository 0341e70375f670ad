/* The name that a player puts on a challenge. It comes from strangers too, so it holds only
 * well-formed UTF-8 that prints: nothing that a terminal obeys, or that turns a line around. */
#pragma once

#include "dino/base.h"

enum { PLAYER_NAME_LETTERS = 16 };

typedef struct PlayerName {
    char text[4 * PLAYER_NAME_LETTERS + 1]; /* empty for none */
} PlayerName;

/* What can be a name of any text: it is cut to length, and has no spaces at its ends. */
PlayerName player_name_from(const char *text);

/* For a name that was typed in full: refuses one that would lose more than spaces. */
bool player_name_parse(const char *text, PlayerName *name, Message *why);

/* For a name that is being typed, which may end in a space. False if none of the text fitted. */
bool player_name_add(PlayerName *name, const char *text);
void player_name_erase_last(PlayerName *name);

/* The name in the game's typeface: a letter that it lacks loses its accent, or becomes a capital,
 * or else a question mark. */
PlayerName player_name_spelt(const PlayerName *name);

/* The same, but empty where that leaves nothing to read. */
PlayerName player_name_shown(const PlayerName *name);
