/* A text that grows in memory. After a failure it takes nothing more, so ask only at the end. */
#pragma once

#include "dino/base.h"

typedef struct Writer {
    int max_size;
    char *text; /* the caller frees it */
    int size, capacity;
    bool failed; /* it grew too large, or memory ran out */
} Writer;

void writer_put(Writer *out, const char *text);

/* For a piece of up to 1,000 bytes. */
PRINTF_LIKE(2) void writer_print(Writer *out, const char *format, ...);
