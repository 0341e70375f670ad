/* The mode that was played last, on which the start screen opens. It has a file of its
 * own, since an older version would complain of a new line in settings.ini. */
#pragma once

#include "dino/game.h"
#include "dino/os.h"

/* False, with nothing changed, if the file is missing or names no mode that this version has. */
bool last_played_read(const Game **game, const Mode **mode);

/* Writes behind the caller, unless the file is from a newer version. A failure is not reported:
 * nothing of the player's is lost by it. */
void last_played_write(Worker *worker, const Game *game, const Mode *mode);
