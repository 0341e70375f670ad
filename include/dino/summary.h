/* What the first lines of a replay say: enough to place it in a table without reading it all. */
#pragma once

#include "dino/replay.h"

/* Runs compete only with runs that have the same key. */
typedef struct TableKey {
    const Game *game;
    const Mode *mode;
    char division[16]; /* empty for none */
    uint64_t rules;    /* rules_hash() */
    Assists assists;
} TableKey;

/* A hash of the constants by name. Those that leave play as it was before they existed are left
 * out, so that a later release can add a mechanic that is off without opening new tables. */
uint64_t rules_hash(const Setup *setup);

/* `division` is that of the run's Standing, and may be NULL. */
TableKey table_key(const Setup *setup, Assists assists, const char *division);
uint64_t table_hash(const TableKey *key);

/* Whether its constants are those of a release, whatever config.h now says. */
bool table_has_released_rules(const TableKey *key);

/* Whether any release has had the mode. */
bool mode_has_released_rules(const Game *game, const Mode *mode);

/* Released rules, and no assists. */
bool table_is_standard(const TableKey *key);

/* "standard", or what sets it apart, such as "changed constants 3fa2c1, 70 % speed". */
Message table_label(const TableKey *key);

typedef struct Summary {
    TableKey table;
    uint64_t seed;
    bool bot;
    int64_t date_s;
    Result result;
} Summary;

Summary replay_summary(const Replay *replay);

/* A hash of every field. A file states it, which gives away a line that was edited. */
uint64_t summary_seal(const Summary *summary);

/* The first reads only the two ends of a replay's file, and so misses damage between them. */
bool summary_read(Summary *summary, const char *path, Message *why);
bool summary_read_whole(Summary *summary, const char *path, Message *why);
