#include "dino/decimal.h"

#include <string.h>

enum { DECIMALS = 3, MAX_WHOLE_DIGITS = 12 };

/* Not by printf, which would take most of the time when `sim` prints millions of these. */
size_t decimal_write(char *text, int64_t thousandths) {
    char *end = text;
    if (thousandths < 0) *end++ = '-';
    uint64_t size = thousandths < 0 ? -(uint64_t)thousandths : (uint64_t)thousandths;
    uint64_t whole = size / THOUSAND;
    for (uint64_t power = 10; power <= whole; power *= 10)
        end++;
    char *digit = ++end;
    do
        *--digit = (char)('0' + whole % 10);
    while ((whole /= 10) > 0);

    unsigned fraction = (unsigned)(size % THOUSAND);
    if (fraction == 0) return (size_t)(end - text);
    *end++ = '.';
    *end++ = (char)('0' + fraction / 100);
    if (fraction % 100 != 0) *end++ = (char)('0' + fraction % 100 / 10);
    if (fraction % 10 != 0) *end++ = (char)('0' + fraction % 10);
    return (size_t)(end - text);
}

Decimal decimal_format(int64_t thousandths) {
    Decimal decimal = {{0}};
    decimal_write(decimal.text, thousandths);
    return decimal;
}

bool decimal_parse(const char *text, int64_t *thousandths, Message *why) {
    static const char digits[] = "0123456789";
    const char *whole = text + (*text == '-' || *text == '+');
    size_t whole_length = strspn(whole, digits);
    const char *fraction = whole + whole_length + (whole[whole_length] == '.');
    size_t fraction_length = strspn(fraction, digits);
    const char *end = fraction + fraction_length;

    if (*text == '\0') return refuse(why, "the value is missing");
    if (*end == ',' && whole_length > 0)
        return refuse(why, "'%.40s' has a comma; write decimals after a point, and no separators",
                      text);
    if (*end != '\0' || whole_length + fraction_length == 0)
        return refuse(why, "'%.40s' is not a plain number such as 450 or 2.5", text);
    if (whole_length - strspn(whole, "0") > MAX_WHOLE_DIGITS)
        return refuse(why, "'%.40s' is too large", text);
    if (fraction_length > DECIMALS && fraction[DECIMALS + strspn(fraction + DECIMALS, "0")] != '\0')
        return refuse(why, "'%.40s' has more than three decimals", text);

    int64_t value = 0;
    for (size_t i = 0; i < whole_length; i++)
        value = value * 10 + (whole[i] - '0');
    for (size_t i = 0; i < DECIMALS; i++)
        value = value * 10 + (i < fraction_length ? fraction[i] - '0' : 0);
    *thousandths = *text == '-' ? -value : value;
    return true;
}

int64_t fixed_to_thousandths(Fixed length) {
    const Fixed step = UNIT / THOUSAND;
    return (length + (length < 0 ? -step : step) / 2) / step;
}
