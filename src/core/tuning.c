#include "dino/tuning.h"

static const struct {
    const char *name;
    int64_t one; /* what the rules get for a written 1 */
} units[] = {
    [UNITS] = {"units", UNIT},
    [UNITS_PER_S] = {"units/s", UNIT / THOUSAND},
    [UNITS_PER_S2] = {"units/s²", UNIT / THOUSAND / THOUSAND},
    [TIMES] = {"times", THOUSAND},
    [TIMES_PER_S] = {"times/s", THOUSAND},
    [PER_S] = {"a second", THOUSAND},
    [MS] = {"ms", 1},
    [POINTS] = {"points", 1},
    [PERCENT] = {"%", 1},
    [COUNT] = {"", 1},
    [SWITCH] = {"", 1},
};

const char *unit_name(Unit unit) {
    return units[unit].name;
}

int64_t constant_to_value(const Constant *constant, int64_t thousandths) {
    return thousandths * units[constant->unit].one / THOUSAND;
}

int64_t constant_to_thousandths(const Constant *constant, int64_t value) {
    return value * THOUSAND / units[constant->unit].one;
}

Decimal constant_format(const Constant *constant, int64_t value) {
    return decimal_format(constant_to_thousandths(constant, value));
}

bool constant_parse(const Constant *constant, const char *text, int64_t *value, Message *why) {
    int64_t thousandths = 0;
    if (!decimal_parse(text, &thousandths, why))
        return refuse(why, "%s: %s", constant->name, why->text);
    if (thousandths < constant->low || thousandths > constant->high) {
        const char *unit = unit_name(constant->unit);
        return refuse(why, "%s: %.40s is out of range; it goes from %s to %s%s%s", constant->name,
                      text, decimal_format(constant->low).text, decimal_format(constant->high).text,
                      *unit ? " " : "", unit);
    }
    if (UNIT_IS_WHOLE(constant->unit) && thousandths % THOUSAND != 0)
        return refuse(why, "%s: %.40s is not a whole number", constant->name, text);
    *value = constant_to_value(constant, thousandths);
    return true;
}
