#include "dino/words.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* The program never leaves the C locale, so a Turkish i is an i too. */
bool same_word(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = hash_add(hash, *text);
    return hash;
}

/* Not by strtoull(), which needs a NUL, skips spaces, and reads "-1" as the largest number. */
static bool take_digits(Line *rest, uint64_t *value) {
    const char *first = rest->start, *at = first;
    uint64_t number = 0;
    for (; at < rest->end && *at >= '0' && *at <= '9'; at++) {
        unsigned digit = (unsigned)(*at - '0');
        if (number >= UINT64_MAX / 10 && number > (UINT64_MAX - digit) / 10) return false;
        number = number * 10 + digit;
    }
    rest->start = at;
    *value = number;
    return at > first;
}

bool integer_take(Line *rest, int64_t low, int64_t high, int64_t *value) {
    bool negative = low < 0 && rest->start < rest->end && *rest->start == '-';
    rest->start += negative;
    uint64_t size = 0;
    return take_digits(rest, &size) && !__builtin_mul_overflow(size, negative ? -1 : 1, value) &&
           *value >= low && *value <= high;
}

bool integer_parse(const char *text, int64_t low, int64_t high, int64_t *value, Message *why) {
    Line rest = {text, text + strlen(text)};
    return (integer_take(&rest, low, high, value) && rest.start == rest.end) ||
           refuse(why, "'%.40s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                  high);
}

bool seed_parse(const char *text, uint64_t *seed, Message *why) {
    Line rest = {text, text + strlen(text)};
    return (take_digits(&rest, seed) && rest.start == rest.end) ||
           refuse(why, "'%.40s' is not a whole number from 0 to %" PRIu64, text, UINT64_MAX);
}

Line line_take(Lines *lines) {
    const char *at = lines->at, *end = lines->end;
    if (at < end && lines->after_cr && *at == '\n') at++;
    if (lines->at < end) lines->after_cr = false;
    const char *start = at;
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    if (at < end) lines->after_cr = *at == '\r';
    lines->at = at + (at < end);
    return (Line){start, at};
}

size_t line_length_before_comment(Line line) {
    const char *at = line.start;
    while (at < line.end && *at != '#' && *at != ';')
        at++;
    return (size_t)(at - line.start);
}

char *word_trim(char *text) {
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

char *word_take(char **rest) {
    char *word = *rest + strspn(*rest, " \t");
    *rest = word + strcspn(word, " \t");
    if (**rest) *(*rest)++ = '\0';
    return *word ? word : NULL;
}

char *word_split(char *text, char mark) {
    char *found = strchr(text, mark);
    if (found) *found++ = '\0';
    return found;
}

size_t bom_length(const char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool spaces_are_plain(const char *text, Message *why) {
    const char *code = strstr(text, "\u00a0") ? "00A0" : strstr(text, "\u202f") ? "202F" : NULL;
    return !code || refuse(why, "it has a no-break space (U+%s); use plain spaces only", code);
}
