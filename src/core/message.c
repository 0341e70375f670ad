#include "dino/base.h"

#include <stdarg.h>
#include <stdio.h>

static Message formatted(const char *format, va_list arguments) {
    Message written;
    vsnprintf(written.text, sizeof written.text, format, arguments);
    return written;
}

Message message(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Message written = formatted(format, arguments);
    va_end(arguments);
    return written;
}

bool refuse(Message *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *why = formatted(format, arguments);
    va_end(arguments);
    return false;
}
