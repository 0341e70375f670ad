/* Reads the files of records, and none of them twice. */
#pragma once

#include "dino/records.h"

/* As summary_read(), and it refuses a file that does not have its record's name. */
bool record_files_summary(RecordFiles *files, const char *name, const char *path, Summary *summary,
                          Message *why);

/* Whether the file is whole, as far as is known. If not, `why` names the damage. */
bool record_files_check(RecordFiles *files, const char *name, const Path *path,
                        const Summary *record, Message *why);

/* It waits for no file to be read to its end. */
void record_files_free(RecordFiles *files);
