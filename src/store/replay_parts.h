/* What the files that record, write and read a replay share. */
#pragma once

#include "dino/ini_file.h"
#include "dino/summary.h"
#include "seal.h"
#include "writer.h"

#define POINTER_STEP (UNIT / THOUSAND)
#define POINTER_LIMIT ((int64_t)REPLAY_MAX_POINTER * THOUSAND)

/* The end of the year 9999. */
#define DATE_MAX_S INT64_C(253402300799)

enum { CHECKS_MAX = RUN_MAX_MS / REPLAY_CHECK_MS };

/* replay.c */

bool replay_reserve(Replay *replay, int changes, int checks);
bool replay_add_change(Replay *replay, Change change, Message *why);
bool replay_add_check(Replay *replay, uint32_t check, Message *why);

/* The file's last line states a hash that begins at HASH_START, takes in the changes, a stretch at
 * a time, and then the checksums. */
uint64_t replay_seal_changes(const Replay *replay, uint64_t seal, int from, int to);
uint64_t replay_seal_checks(const Replay *replay, uint64_t seal);

/* replay_write.c: replay_format() in steps. It starts zeroed. */

typedef struct ReplayWriting {
    Writer out;
    int changes_done, checks_done, line_start;
    uint64_t seal;
} ReplayWriting;

/* Returns whether more is left. Once none is, take the text. */
bool replay_writing_step(ReplayWriting *writing, const Replay *replay);
bool replay_writing_take(ReplayWriting *writing, const Replay *replay, Bytes *text, Message *why);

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

/* The first line after the text's first that is the heading of `section`, or NULL. */
const char *find_heading(const char *text, const char *end, const char *section);

/* replay_read.c: replay_parse() in steps. The name and the text must outlive it. */

typedef struct ReplayReading {
    Replay *replay;
    const char *name, *text;
    size_t size;
    Ends ends;
    IniPlace place;
    int section; /* they must come in order */
    bool ended;  /* reading stops here, since a mail signature may follow */
    bool given[TUNING_MAX];
    uint64_t seal;
} ReplayReading;

bool replay_reading_start(ReplayReading *reading, Replay *replay, const char *name,
                          const char *text, size_t size, Message *why);
Work replay_reading_step(ReplayReading *reading, Message *why);

/* Refuses a replay whose file did not match its seals. */
bool replay_is_unedited(const Replay *replay, const char *path, Message *why);
