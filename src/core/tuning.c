#include "dino/tuning.h"

#include <stdlib.h>
#include <string.h>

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

static bool is_allowed(const Constant *constant, int64_t thousandths) {
    return thousandths >= constant->low && thousandths <= constant->high &&
           (!UNIT_IS_WHOLE(constant->unit) || thousandths % THOUSAND == 0);
}

/* Much of the world writes three thousand as 3.000: one to three digits, a point, three more. */
static bool may_be_grouped(const char *text, int64_t thousandths) {
    const char *point = strchr(text, '.');
    return point && strlen(point + 1) == 3 && llabs(thousandths) >= THOUSAND &&
           llabs(thousandths) < THOUSAND * THOUSAND;
}

bool constant_parse(const Constant *constant, const char *text, int64_t *value, Message *why) {
    int64_t thousandths = 0;
    if (!decimal_parse(text, &thousandths, why))
        return refuse(why, "%s: %s", constant->name, why->text);
    if (UNIT_IS_WHOLE(constant->unit) && may_be_grouped(text, thousandths) &&
        is_allowed(constant, thousandths * THOUSAND)) {
        Decimal grouped = decimal_format(thousandths * THOUSAND);
        if (!is_allowed(constant, thousandths))
            return refuse(why, "%s: if %.40s means %s, write it without the point", constant->name,
                          text, grouped.text);
        return refuse(why, "%s: %.40s could mean %s or %s; write the one that you want",
                      constant->name, text, decimal_format(thousandths).text, grouped.text);
    }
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

bool constant_is_switched_off(const Constant *constant, const Tuning *tuning) {
    return constant->if_missing.has_switch &&
           tuning->values[constant->if_missing.switch_index] == 0;
}

bool constant_is_neutral(const Constant *constants, const Tuning *tuning, int index) {
    const Constant *constant = &constants[index];
    return constant_is_switched_off(constant, tuning) ||
           tuning->values[index] == constant_to_value(constant, constant->if_missing.thousandths);
}

bool constant_set_missing(const Constant *constants, Tuning *tuning, int index, Message *why) {
    const Constant *constant = &constants[index];
    int64_t thousandths = constant_is_switched_off(constant, tuning)
                              ? constant->initial
                              : constant->if_missing.thousandths;
    tuning->values[index] = constant_to_value(constant, thousandths);
    return is_allowed(constant, thousandths) ||
           refuse(why,
                  "the constant %s is missing; if it is new in config.h, its line needs ONLY_WITH "
                  "or IF_MISSING",
                  constant->name);
}
