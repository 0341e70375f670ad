/* Runs put aside to be continued. Each is a replay too: continuing plays it to its end and records
 * on. None is ever overwritten. One goes when its run has ended, or has been saved again. */
#pragma once

#include "dino/records.h"

enum { SAVED_GAMES_LISTED = 100 };

typedef struct SavedGame {
    FileName name;
    bool readable;
    Summary summary; /* if it is readable */
} SavedGame;

/* The runs that began last, latest first. Older ones wait until there is room. */
typedef struct SavedGames {
    SavedGame games[SAVED_GAMES_LISTED];
    int count;
    unsigned modes[GAME_MAX]; /* for each game, a bit for each mode that has any */
} SavedGames;

/* Lists those of a mode, or all if `game` and `mode` are NULL. It waits only for a saved game that
 * is still on its way to the disk. */
void saved_games_list(Records *records, const Game *game, const Mode *mode, SavedGames *list);

/* Both save a stopped recording, and then remove `earlier` unless that is NULL. The first waits,
 * gives the new file's name, and changes nothing if it fails. The second works on a copy, behind
 * the caller. */
bool saved_game_write(Records *records, const Replay *replay, const FileName *earlier,
                      FileName *name, Message *why);
void saved_game_queue(Records *records, const Replay *replay, const FileName *earlier);

/* Whether a verified replay is a game of this mode that can go on. */
bool saved_game_can_go_on(const Replay *saved, const Mode *mode, Message *why);

/* Once play has gone on from a saved game, the player knows what follows it: in a copy of the
 * file too. */
void saved_game_mark_continued(Records *records, const Summary *saved);
bool saved_game_was_continued(const Summary *saved);

/* The same for every saved game on this course that a run of `ms` has gone past, in any mode. */
void saved_games_mark_passed(Records *records, const Setup *setup, int64_t ms);
