/* The files in the data folder. Two computers never give one name to different contents, so one's
 * folder can be copied into the other's at any time. Only the last run is overwritten then. */
#pragma once

#include "dino/records.h"

#define LAST_RUN_NAME "last.replay"
#define REPLAY_SUFFIX ".replay"
#define HISTORY_SUFFIX ".txt"

/* What the names of all records begin with, of one game's, or of one table's. */
FileName game_prefix(const Game *game_or_null);
FileName table_prefix(const TableKey *key);
FileName record_name(const Summary *record);

/* Each launch of the game adds to history files of its own. */
FileName history_prefix(const TableKey *key);
FileName history_name(const TableKey *key, uint64_t launch_id);

/* Each save gets a new name, also when it takes the place of an earlier one. */
FileName saved_game_prefix(const Game *game, const Mode *mode);
FileName saved_game_new_name(const Setup *setup);

/* An empty file, which says that play has gone on from this saved game. */
FileName continued_name(const Summary *saved);

bool data_file_path(FileName name, Path *path, Message *why);
bool data_file_remove(FileName name, Message *why);

/* Creates the folder if need be. */
bool data_file_write(FileName name, const Bytes *text, Message *why);

typedef void FileVisitor(void *context, FileName name, const char *path);

/* Visits each file whose name begins and ends so. */
bool data_file_list(FileName prefix, const char *suffix, FileVisitor *visit, void *context,
                    Message *why);
