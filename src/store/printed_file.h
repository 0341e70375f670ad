/* Joins printing to a stream with replacing a file atomically. */
#pragma once

#include "dino/base.h"

#include <stdio.h>

typedef void Printer(FILE *out, const void *subject);

bool printed_file_save(const char *path, Printer *print, const void *subject, Message *why);
