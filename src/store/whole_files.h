/* Which records have been read from end to end, so that none is read twice. */
#pragma once

#include "dino/records.h"

/* Whether the file of a record is whole, as far as is known. `why` then names the damage. */
bool whole_files_check(WholeFiles *whole, const Summary *record, const Path *path, Message *why);

/* It waits for no file to be read to its end. */
void whole_files_free(WholeFiles *whole);
