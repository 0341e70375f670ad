#include "utf8.h"

#include <stdbool.h>

uint32_t utf8_take(const char **text) {
    static const uint32_t lowest[] = {0, 0x80, 0x800, 0x10000}; /* that needs so long a tail */
    unsigned char first = (unsigned char)*(*text)++;
    if (first < 0x80) return first;
    if (first < 0xc0 || first > 0xf4) return UTF8_BROKEN;
    int tail = first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    uint32_t codepoint = first & (0x3fU >> tail);
    for (int i = 0; i < tail; i++) {
        if ((**text & 0xc0) != 0x80) return UTF8_BROKEN;
        codepoint = codepoint << 6 | (uint32_t)(*(*text)++ & 0x3f);
    }
    bool is_surrogate = codepoint >= 0xd800 && codepoint <= 0xdfff;
    return codepoint < lowest[tail] || codepoint > 0x10ffff || is_surrogate ? UTF8_BROKEN
                                                                            : codepoint;
}
