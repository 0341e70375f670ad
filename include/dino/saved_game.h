/* A run put aside to be continued, one for each game and mode. It is a replay too: continuing
 * plays it to its end and records on. records_finish() discards it when that run ends. */
#pragma once

#include "dino/records.h"

/* Saves a copy of a stopped recording on the records' worker, in place of the one before. */
void saved_game_suspend(Records *records, const Replay *replay);

/* The rest first wait for saves under way. */

bool saved_game_exists(Records *records, const Game *game, const Mode *mode);

/* Leaves `run` as it was when suspended, and `replay` ready to record on. The file stays. */
bool saved_game_resume(Records *records, const Game *game, const Mode *mode, Replay *replay,
                       Run *run, Message *why);
