/* What folders.c, reading.c and writing.c share. */
#pragma once

#include "dino/os.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static inline bool refuse_errno(Message *why, const char *path, const char *failure) {
    return refuse(why, "%s: %s: %s", path, failure, strerror(errno));
}

bool make_folders_above(Path path, mode_t mode, Message *why);
