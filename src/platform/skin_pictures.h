/* The pictures that the skin in use replaces. */
#pragma once

#include "dino/pixels.h"

/* Takes up a new listing of the skin's folder. Pictures whose files are unchanged are kept. */
void skin_pictures_match(void);

/* A picture is read when it is first drawn, at the latest. This reads the next file beforehand, so
 * that none holds up a frame in play. */
void skin_pictures_read_ahead(void);
bool skin_pictures_are_unread(void);

/* What to draw for a sprite: the skin's picture, or else the built-in one. */
Art skin_art(Sprite sprite);
