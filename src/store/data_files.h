/* The files in the data folder. Two computers never give one name to different contents, so one's
 * folder can be copied into the other's at any time. Only the last run is overwritten then. */
#pragma once

#include "dino/records.h"

#define LAST_RUN_NAME "last.replay"

/* Patterns are for os_list(). The first fits all records, one game's, or one mode's. The second
 * fits one table's, or with `day` (YYYYMMDD, else 0) only those that were set on that day. */
FileName records_pattern(const Game *game_or_null, const Mode *mode_or_null);
FileName table_records_pattern(const TableKey *key, int day);
FileName record_name(const Summary *record);

/* Each launch of the game adds to history files of its own, whose names count their lines. */
FileName history_pattern(const TableKey *key);
FileName launch_history_pattern(const TableKey *key, uint64_t launch_id);
FileName history_name(const TableKey *key, uint64_t launch_id, long lines);

/* Each save gets a new name, also when it takes the place of an earlier one. */
FileName saved_games_pattern(const Game *game_or_null, const Mode *mode_or_null);
bool is_name_of_saved_game(const char *name, const Game *game, const Mode *mode);
FileName saved_game_new_name(const Setup *setup);

/* An empty file, which says that play has gone on from this saved game. */
FileName continued_name(const Summary *saved);

/* A file of progress is named by its contents. */
#define PROGRESS_PATTERN "progress-*.txt"
FileName progress_name(uint64_t seal);

/* Creates the folder if need be. */
bool data_file_write(FileName name, const Bytes *text, Message *why);

/* Gives the files of 1.0.0 names that no other computer's have. */
void data_files_migrate(void);
