/* What has been read of each record, so that none is read twice. */
#pragma once

#include "dino/records.h"

/* As summary_read(). */
bool whole_files_summary(WholeFiles *whole, Summary *summary, const char *path, Message *why);

/* Whether the file of a record is whole, as far as is known. `why` then names the damage. */
bool whole_files_check(WholeFiles *whole, const Summary *record, const Path *path, Message *why);

/* It waits for no file to be read to its end. */
void whole_files_free(WholeFiles *whole);
