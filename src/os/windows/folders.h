#pragma once

#include "dino/base.h"

/* How much of a path comes before its last name. */
int folder_length(const char *path);

bool make_folders_above(const char *path, Message *why);
