#include "dino/decimal.h"

#include <string.h>

enum { DECIMALS = 3, MAX_WHOLE_DIGITS = 12 };

/* Not by printf, which would take most of the time when `sim` prints millions of these. */
Decimal decimal_format(int64_t thousandths) {
    char reversed[sizeof(Decimal)];
    int length = 0;
    uint64_t rest = thousandths < 0 ? -(uint64_t)thousandths : (uint64_t)thousandths;
    for (int place = 0; place < DECIMALS; place++, rest /= 10)
        if (length > 0 || rest % 10 != 0) reversed[length++] = (char)('0' + rest % 10);
    if (length > 0) reversed[length++] = '.';
    do
        reversed[length++] = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (thousandths < 0) reversed[length++] = '-';

    Decimal decimal = {{0}};
    for (int i = 0; i < length; i++)
        decimal.text[i] = reversed[length - 1 - i];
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
