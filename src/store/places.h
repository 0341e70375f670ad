/* The names of the files in the data folder. */
#pragma once

#include "dino/summary.h"

typedef struct FileName {
    char text[160];
} FileName;

#define LAST_RUN_NAME "last.replay"
#define REPLAY_SUFFIX ".replay"

/* What the names of all records begin with, of one game's, or of one table's. */
FileName game_prefix(const Game *game_or_null);
FileName table_prefix(const TableKey *key);

/* The seal is in the name, so that two runs never want the same file. */
FileName record_name(const Summary *record);
FileName history_name(const TableKey *key);
FileName saved_game_name(const Game *game, const Mode *mode);

bool place_path(FileName name, Path *path, Message *why);
bool place_remove(FileName name, Message *why);

/* Creates the folder if need be. */
bool place_write(FileName name, const Bytes *text, Message *why);
