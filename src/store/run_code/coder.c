#include "coder.h"

/* The coder works on the next eight digits. One leaves when the range is down to seven. */
enum { WINDOW_DIGITS = 8 };
#define TOP_DIGIT UINT64_C(3521614606208) /* 62 to the 7th */
#define WINDOW (TOP_DIGIT * CODER_RADIX)

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

char digit_of(int value) {
    return DIGITS[value];
}

int digit_value(char digit) {
    if (digit >= '0' && digit <= '9') return digit - '0';
    if (digit >= 'A' && digit <= 'Z') return digit - 'A' + 10;
    return digit >= 'a' && digit <= 'z' ? digit - 'a' + 36 : -1;
}

/* Past the last digit come zeros, which is why the writer can leave most of a window out. */
static void take_digit(Coder *coder) {
    int digit = coder->at < coder->length ? digit_value(coder->in[coder->at]) : 0;
    coder->point = coder->point * CODER_RADIX + (uint64_t)digit;
    coder->at++;
}

/* A sum that has outgrown the window carries into the digits before it. */
static void put_digit(Coder *coder) {
    int sum = (int)(coder->point / TOP_DIGIT);
    for (int i = coder->at; i < coder->length; sum += digit_value(coder->out[--i])) {
        coder->out[i] = digit_of(sum % CODER_RADIX);
        sum /= CODER_RADIX;
        if (sum == 0) break;
    }
    coder->point = coder->point % TOP_DIGIT * CODER_RADIX;
    coder->at++;
}

Coder coder_for_writing(char *out, int room) {
    return (Coder){.out = out, .length = room, .range = WINDOW};
}

Coder coder_for_reading(const char *in, int length) {
    Coder coder = {.in = in, .length = length, .range = WINDOW};
    while (coder.at < WINDOW_DIGITS)
        take_digit(&coder);
    return coder;
}

bool coder_overran(const Coder *coder) {
    return coder->at > coder->length + (coder->out ? 0 : WINDOW_DIGITS - 1);
}

bool coder_finish(Coder *coder) {
    if (!coder->out) return coder->at == coder->length + WINDOW_DIGITS - 1;
    coder->point += TOP_DIGIT - 1; /* up to the first point that needs only one more digit */
    put_digit(coder);
    return !coder_overran(coder);
}

/* The range is shared out between 0 and 1 by how often each has been seen, plus a half. */
static bool code_bit(Coder *coder, Tally *tally, bool bit) {
    uint8_t *seen = tally->seen;
    uint64_t for_zero = coder->range / (2U * (seen[0] + seen[1]) + 2) * (2U * seen[0] + 1);
    if (!coder->out) bit = coder->point >= for_zero;
    if (bit) coder->point = coder->out ? coder->point + for_zero : coder->point - for_zero;
    coder->range = bit ? coder->range - for_zero : for_zero;
    for (; coder->range < TOP_DIGIT; coder->range *= CODER_RADIX)
        (coder->out ? put_digit : take_digit)(coder);
    if (++seen[bit] == UINT8_MAX) *tally = (Tally){{seen[0] / 2, seen[1] / 2}};
    return bit;
}

uint64_t code_bits(Coder *coder, int count, uint64_t value) {
    uint64_t coded = 0;
    while (count-- > 0)
        coded = coded << 1 | code_bit(coder, &(Tally){{0}}, value >> count & 1);
    return coded;
}

uint64_t code_symbol(Coder *coder, Tally *tallies, int count, uint64_t value) {
    uint64_t path = 1;
    for (int bit = count - 1; bit >= 0; bit--)
        path = path << 1 | code_bit(coder, &tallies[path], value >> bit & 1);
    return path - (UINT64_C(1) << count);
}

uint64_t code_number(Coder *coder, NumberTallies *tallies, uint64_t value) {
    int length = 0;
    while (length < 64 && value >> length)
        length++;
    length = (int)min_of((int64_t)code_symbol(coder, tallies->length, 7, (uint64_t)length), 64);
    if (length == 0) return 0;
    int leading = (int)min_of(length - 1, 2), rest = length - 1 - leading;
    uint64_t top = code_symbol(coder, tallies->leading[length], leading, value >> rest);
    return (UINT64_C(1) << leading | top) << rest | code_bits(coder, rest, value);
}
