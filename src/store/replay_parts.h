/* What the files that record, write and read a replay share. */
#pragma once

#include "dino/ini_file.h"
#include "dino/summary.h"

#define POINTER_STEP (UNIT / THOUSAND)
#define POINTER_LIMIT ((int64_t)REPLAY_MAX_POINTER * THOUSAND)

/* The end of the year 9999. */
#define DATE_MAX_S INT64_C(253402300799)

enum { CHECKS_MAX = RUN_MAX_MS / REPLAY_CHECK_MS };

/* replay.c */

bool replay_reserve(Replay *replay, int changes, int checks);
bool replay_add_change(Replay *replay, Change change, Message *why);
bool replay_add_check(Replay *replay, uint32_t check, Message *why);

/* A hash of the inputs and checksums. The file's last line states it. */
uint64_t replay_body_seal(const Replay *replay);

/* summary.c */

uint64_t hash_add_word(uint64_t hash, const char *word);

/* replay_ends.c: the first section of the file, and the last. */

typedef struct Ends {
    Summary summary;
    int64_t format;
    uint64_t head_seal, body_seal;
    int next; /* the line of the head that is expected */
    bool has_head, is_sealed;
} Ends;

/* The head runs from the start of the file and the tail up to its end. They may overlap. */
bool ends_parse(Ends *ends, const char *name, const char *head_text, size_t head_size,
                const char *tail_text, size_t tail_size, Message *why);
bool ends_read(Ends *ends, const char *path, Message *why);

bool parse_hex(const char *text, int digits, uint64_t *value, Message *why);
