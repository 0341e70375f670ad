#pragma once

#include <stdbool.h>

/* What Windows lacks of POSIX's fnmatch(): `*`, and a set of ranges such as `[0-9]` or `[!a-zA-Z]`.
 */
bool name_fits(const char *name, const char *pattern);
