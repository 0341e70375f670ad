/* All that a player has achieved, as facts: a name, and a number that only ever rises. To merge
 * two sets is to take the higher number of each name. That gives the same result in any order and
 * however often, so windows and computers need not agree on anything, and a fact that only a
 * later version understands is kept like any other. docs/files.md gives the file format. */
#pragma once

#include "dino/records.h"

enum { PROGRESS_FORMAT = 1, PROGRESS_MAX_SIZE = 16 << 20, FACT_NAME_MAX = 63 };
#define FACT_MAX INT64_C(999999999999)

typedef struct Fact {
    char name[FACT_NAME_MAX + 1];
    int64_t value;
} Fact;

/* It starts zeroed. */
typedef struct Progress {
    Fact *facts; /* in the order of their names */
    int count, capacity;
} Progress;

/* 0 for a name that it lacks. */
int64_t progress_get(const Progress *progress, const char *name);

/* The sum of the facts whose names begin so. */
int64_t progress_sum(const Progress *progress, const char *prefix);

/* Says whether the fact rose. */
bool progress_raise(Progress *progress, const char *name, int64_t value);
bool progress_merge(Progress *into, const Progress *from, Message *why);
void progress_free(Progress *progress);

/* Files */

/* A hash of all the facts, which a file states and is named by. */
uint64_t progress_seal(const Progress *progress);
bool progress_format(const Progress *progress, Bytes *text, Message *why);

/* `found` starts empty, and stays so if the text is cut, edited or from a newer version. */
bool progress_parse(Progress *found, const char *text, size_t size, Message *why);

enum { PROGRESS_FILES_LISTED = 8 };

/* The files of the data folder, as they were when last read. It starts zeroed. */
typedef struct ProgressFiles {
    uint64_t merged[PROGRESS_FILES_LISTED]; /* a stamp of each whole one */
    int merged_count;
    DamagedFile damaged[PROGRESS_FILES_LISTED]; /* left out, and left alone */
    int damaged_count;
} ProgressFiles;

/* Merges in every file that `into` does not hold yet. It never waits for a save. */
void progress_read(Progress *into, ProgressFiles *files);

/* Writes one file that holds all of the folder's and all of `progress`, which gains the former. */
bool progress_write(Progress *progress, Message *why);

/* The same on a copy, behind the caller, and again until it succeeds. */
void progress_queue(Records *records, const Progress *progress);
