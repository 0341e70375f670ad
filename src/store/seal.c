#include "seal.h"

#include <ctype.h>

uint64_t hash_add_word(uint64_t hash, const char *word) {
    for (; *word; word++)
        hash = hash_add(hash, (unsigned char)*word);
    return hash_add(hash, 0);
}

bool parse_hex(const char *text, int digits, uint64_t *value, Message *why) {
    uint64_t number = 0;
    int count = 0;
    /* Digits and letters come at random, so no branch tells them apart. */
    for (; isxdigit((unsigned char)text[count]); count++)
        number = number << 4 | (uint64_t)((text[count] & 15) + 9 * (text[count] >> 6));
    *value = number;
    return (count == digits && text[count] == '\0') ||
           refuse(why, "'%.40s' is not %d hexadecimal digits", text, digits);
}
