#include "writer.h"

#include "array.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void writer_put(Writer *out, const char *text) {
    int length = (int)strlen(text);
    if (out->failed || out->size + length > out->max_size ||
        !array_reserve(&out->text, &out->capacity, out->size + length + 1, 1)) {
        out->failed = true;
        return;
    }
    memcpy(out->text + out->size, text, (size_t)length + 1);
    out->size += length;
}

void writer_print(Writer *out, const char *format, ...) {
    char piece[1001];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    writer_put(out, piece);
}
