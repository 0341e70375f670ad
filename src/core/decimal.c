#include "dino/decimal.h"

#include <string.h>

enum { DECIMALS = 3, MAX_WHOLE_DIGITS = 12 };

// clang-format off
#define ONES(first) first "0", first "1", first "2", first "3", first "4", \
                    first "5", first "6", first "7", first "8", first "9"
#define TENS(first) ONES(first "0"), ONES(first "1"), ONES(first "2"), ONES(first "3"), \
                    ONES(first "4"), ONES(first "5"), ONES(first "6"), ONES(first "7"), \
                    ONES(first "8"), ONES(first "9")
static const char THREE_DIGITS[THOUSAND][4] = {
    TENS("0"), TENS("1"), TENS("2"), TENS("3"), TENS("4"),
    TENS("5"), TENS("6"), TENS("7"), TENS("8"), TENS("9")};
// clang-format on

static char *write_whole(char *text, uint64_t whole) {
    int groups = 0;
    unsigned later[6];
    for (; whole >= THOUSAND; whole /= THOUSAND)
        later[groups++] = (unsigned)(whole % THOUSAND);
    const char *first = THREE_DIGITS[whole];
    if (whole >= 100) *text++ = first[0];
    if (whole >= 10) *text++ = first[1];
    *text++ = first[2];
    for (; groups > 0; text += 3)
        memcpy(text, THREE_DIGITS[later[--groups]], 3);
    return text;
}

/* Not by printf, which would take most of the time when `sim` prints millions of these. */
char *decimal_write(char *text, int64_t thousandths) {
    if (thousandths < 0) *text++ = '-';
    uint64_t size = thousandths < 0 ? -(uint64_t)thousandths : (uint64_t)thousandths;
    text = write_whole(text, size / THOUSAND);
    if (size % THOUSAND == 0) return text;
    *text = '.';
    memcpy(text + 1, THREE_DIGITS[size % THOUSAND], DECIMALS + 1);
    text += 1 + DECIMALS;
    while (text[-1] == '0')
        text--;
    return text;
}

Decimal decimal_format(int64_t thousandths) {
    Decimal decimal = {{0}};
    *decimal_write(decimal.text, thousandths) = '\0';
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
