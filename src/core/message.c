#include "dino/base.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(Message *why, const char *format, ...) {
    Message written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    *why = written;
    return false;
}
