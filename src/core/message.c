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

/* The bytes of the UTF-8 character that begins here; 0 if it is broken, or a control code. */
static int character_length(const unsigned char *at) {
    if (*at < 0x80) return (*at >= ' ' && *at != 0x7f) || *at == '\n' || *at == '\t';
    int length = *at < 0xc2 ? 0 : *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : *at < 0xf5 ? 4 : 0;
    for (int i = 1; i < length; i++)
        if ((at[i] & 0xc0) != 0x80) return 0;
    return length;
}

/* A refusal quotes what it was given, cut to length. That must not break a reader of UTF-8, or
 * command a terminal. */
static void keep_to_text(char *text) {
    for (int length = 0; *text; text += max_of(length, 1)) {
        length = character_length((const unsigned char *)text);
        if (length == 0) *text = '?';
    }
}

bool refuse(Message *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *why = formatted(format, arguments);
    va_end(arguments);
    keep_to_text(why->text);
    return false;
}
