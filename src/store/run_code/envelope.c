#include "envelope.h"

#include "coder.h"
#include "dino/run_code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char OPENING[] = "DinoRun", CLOSING[] = "Rawr";

enum {
    OPENING_LENGTH = sizeof OPENING - 1,
    CLOSING_LENGTH = sizeof CLOSING - 1,
    CHECK_LENGTH = ENVELOPE_TAIL - CLOSING_LENGTH,
    MOST_OPENINGS = 64, /* that are tried, since each costs a search for its end */
    LONGEST_WORD = 24   /* anything longer that ends as a code does is a piece of one */
};

static void put_check(char *check, uint64_t hash) {
    for (int i = 0; i < CHECK_LENGTH; i++, hash /= CODER_RADIX)
        check[i] = digit_of((int)(hash % CODER_RADIX));
}

void envelope_close(char *code, int digit_count) {
    memcpy(code, OPENING, sizeof OPENING);
    code[OPENING_LENGTH] = digit_of(RUN_CODE_FORMAT);
    char *check = code + ENVELOPE_HEAD + digit_count;
    uint64_t hash = HASH_START;
    for (const char *at = code; at < check; at++)
        hash = hash_add(hash, *at);
    put_check(check, hash);
    memcpy(check + CHECK_LENGTH, CLOSING, sizeof CLOSING);
}

/* In a link, a browser writes a space or a line break as %20, %0A or %0D. */
static bool is_escaped_space(const char *at, const char *end) {
    return end - at > 2 && at[0] == '%' &&
           (at[1] == '0' ? at[2] == 'A' || at[2] == 'D' : at[1] == '2' && at[2] == '0');
}

/* The letters and digits of a text, or NULL without the memory. */
static char *squeeze(const char *text, size_t size) {
    char *squeezed = malloc(size + 1), *to = squeezed;
    if (!squeezed) return NULL;
    for (const char *at = text, *end = text + size; at < end; at++) {
        if (is_escaped_space(at, end))
            at += 2;
        else if (digit_value(*at) >= 0)
            *to++ = *at;
    }
    *to = '\0';
    return squeezed;
}

static const char *find_opening(const char *text) {
    while ((text = strstr(text, OPENING)) && !isdigit((unsigned char)text[OPENING_LENGTH]))
        text++;
    return text;
}

/* The length of the whole code that begins here, or 0. The digits may spell the closing word by
 * chance, so the right one is the one that follows a matching check. */
static size_t whole_length(const char *code) {
    size_t room = strlen(code);
    uint64_t hash = HASH_START;
    for (size_t length = 0; length + ENVELOPE_TAIL <= room && length < RUN_CODE_MAX_LENGTH;) {
        char check[CHECK_LENGTH];
        const char *tail = code + length;
        if (length > ENVELOPE_HEAD && memcmp(tail + CHECK_LENGTH, CLOSING, CLOSING_LENGTH) == 0) {
            put_check(check, hash);
            if (memcmp(tail, check, CHECK_LENGTH) == 0) return length + ENVELOPE_TAIL;
        }
        hash = hash_add(hash, code[length++]);
    }
    return 0;
}

/* What is left of a code where there is no whole one. */
typedef enum Remains { NOTHING, NO_END, NO_BEGINNING, ALTERED, ONE_CASE } Remains;

static bool has_long_word_with_closing(const char *text, size_t size) {
    for (size_t at = 0, length = 0; at + CLOSING_LENGTH <= size; at++) {
        if (length > LONGEST_WORD && memcmp(text + at, CLOSING, CLOSING_LENGTH) == 0) return true;
        if (text[at] != '\r' && text[at] != '\n')
            length = digit_value(text[at]) < 0 ? 0 : length + 1;
    }
    return false;
}

static Remains find_remains(const char *text, size_t size, const char *squeezed) {
    const char *opening = find_opening(squeezed);
    if (opening) return strstr(opening, CLOSING) ? ALTERED : NO_END;
    if ((strstr(squeezed, "dinorun1") && strstr(squeezed, "rawr")) ||
        (strstr(squeezed, "DINORUN1") && strstr(squeezed, "RAWR")))
        return ONE_CASE;
    return has_long_word_with_closing(text, size) ? NO_BEGINNING : NOTHING;
}

bool run_code_is_in(const char *text, size_t size) {
    char *squeezed = squeeze(text, size);
    bool found = squeezed && find_remains(text, size, squeezed) != NOTHING;
    free(squeezed);
    return found;
}

static const char *const CAUSES[] = {
    [NOTHING] = "there is no run code here; one begins with DinoRun1",
    [NO_END] = "the code is cut short; a whole one ends in Rawr",
    [NO_BEGINNING] = "the code's beginning is cut off; a whole one begins with DinoRun1",
    [ALTERED] = "the code was altered: characters in it were changed, added or lost",
    [ONE_CASE] = "the code was altered: its letters were all put in one case"};

/* The same code twice is one, as in a link that shows its own address. */
static bool find_code(const char *squeezed, const char **code, size_t *length, Message *why) {
    const char *at = squeezed;
    for (int tried = 0; tried < MOST_OPENINGS && (at = find_opening(at)); tried++) {
        size_t found = whole_length(at);
        if (found && *length && (found != *length || memcmp(at, *code, found) != 0))
            return refuse(why, "there is more than one code here; give one at a time");
        if (found) *code = at, *length = found;
        at += found ? found : 1;
    }
    return true;
}

static bool check_format(char digit, Message *why) {
    return digit_value(digit) == RUN_CODE_FORMAT ||
           refuse(why, "the code is from a newer version: its format is %c, and this one reads %d",
                  digit, RUN_CODE_FORMAT);
}

bool envelope_open(const char *text, size_t size, Bytes *digits, Message *why) {
    if (size > RUN_CODE_MAX_MESSAGE)
        return refuse(why, "a message with a code in it has at most %d MiB",
                      RUN_CODE_MAX_MESSAGE >> 20);
    char *squeezed = squeeze(text, size);
    if (!squeezed) return refuse(why, "out of memory");
    const char *code = NULL;
    size_t length = 0;
    bool good = find_code(squeezed, &code, &length, why) &&
                (code ? check_format(code[OPENING_LENGTH], why)
                      : refuse(why, "%s", CAUSES[find_remains(text, size, squeezed)]));
    if (!good || !code) {
        free(squeezed);
        return false;
    }
    *digits = (Bytes){squeezed, length - ENVELOPE_HEAD - ENVELOPE_TAIL};
    memmove(squeezed, code + ENVELOPE_HEAD, digits->size);
    squeezed[digits->size] = '\0';
    return true;
}
