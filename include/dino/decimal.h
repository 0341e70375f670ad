/* Numbers as people type them, kept exactly in thousandths, whatever the locale. */
#pragma once

#include "dino/base.h"

typedef struct Decimal {
    char text[24];
} Decimal;

/* The shortest form: 20250 gives "20.25" and 600000 gives "600". */
Decimal decimal_format(int64_t thousandths);

/* The same without a terminator, where there is room for a Decimal. Returns its end. */
char *decimal_write(char *text, int64_t thousandths);

/* Reads all of `text`: an optional sign, digits, and up to three decimals after a point. */
bool decimal_parse(const char *text, int64_t *thousandths, Message *why);

/* A length in units, to the nearest thousandth. */
static inline int64_t fixed_to_thousandths(Fixed length) {
    const Fixed step = UNIT / THOUSAND;
    return (length + (length < 0 ? -step : step) / 2) / step;
}
