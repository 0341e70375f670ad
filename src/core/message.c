#include "dino/base.h"

#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

static bool is_plain(uint32_t codepoint) {
    bool is_control = codepoint < ' ' || (codepoint >= 0x7f && codepoint < 0xa0);
    return codepoint != UTF8_BROKEN && (!is_control || codepoint == '\n' || codepoint == '\t');
}

/* A refusal quotes what it was given, cut to length. That must not break a reader of UTF-8, or
 * command a terminal. */
static void keep_to_text(char *text) {
    for (const char *at = text; *at;) {
        const char *start = at;
        if (!is_plain(utf8_take(&at))) memset(&text[start - text], '?', (size_t)(at - start));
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
