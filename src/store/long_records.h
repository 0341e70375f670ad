/* Reads long records to their ends in the background. */
#pragma once

#include "dino/records.h"

/* Begins to read the file with this stamp, unless that has been done. It counts as whole until
 * damage has been found in it. */
bool long_record_check(RecordFiles *files, uint64_t stamp, const Path *path, Message *why);

/* Calls off what is still being read. */
void long_records_free(RecordFiles *files);
