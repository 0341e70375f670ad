/* Reads text that ought to be UTF-8, but may come from anywhere or be cut short. */
#pragma once

#include <stdint.h>

enum { UTF8_BROKEN = 0 };

/* Steps over one character, and gives its codepoint. What is not well formed gives UTF8_BROKEN, and
 * is stepped over too. The text must not be at its end. */
uint32_t utf8_take(const char **text);
