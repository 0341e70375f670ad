/* The constants of config.h as data. A Tuning holds one game's values, in the order of its list,
 * already in the units that the rules compute in. */
#pragma once

#include "dino/base.h"
#include "dino/decimal.h"

/* How a constant is written, and what the rules get. */
typedef enum Unit {
    UNITS,        /* a Fixed */
    UNITS_PER_S,  /* a Fixed a tick */
    UNITS_PER_S2, /* a Fixed a tick a tick */
    TIMES,        /* a factor, in thousandths */
    TIMES_PER_S,  /* a factor's growth: thousandths a second, which is millionths a tick */
    PER_S,        /* a rate, in thousandths a second */
    MS,           /* from here on, whole numbers as written */
    POINTS,
    PERCENT,
    COUNT,
    SWITCH, /* 0 or 1 */
} Unit;

#define UNIT_IS_WHOLE(unit) ((unit) >= MS)

/* What a constant is where a replay lacks it: IF_MISSING or ONLY_WITH in config.h. */
typedef struct IfMissing {
    int64_t thousandths;
    bool has_switch; /* it means nothing while the constant at switch_index is 0 */
    int switch_index;
} IfMissing;

typedef struct Constant {
    const char *heading; /* of the group that starts here, or NULL */
    const char *name, *meaning;
    const char *rest_of_line; /* what follows the value in config.h */
    Unit unit;
    IfMissing if_missing;
    int64_t initial, low, high; /* in thousandths, as written; tuning_table.h needs `high` last */
} Constant;

enum { TUNING_MAX = 144 };

typedef struct Tuning {
    int64_t values[TUNING_MAX];
} Tuning;

/* A mode's change to one constant. */
typedef struct Override {
    int index;
    int64_t thousandths;
} Override;

/* Such as "units/s" or "ms"; empty for a plain count. */
const char *unit_name(Unit unit);

/* Between the thousandths that people write and the value that the rules use. */
int64_t constant_to_value(const Constant *constant, int64_t thousandths);
int64_t constant_to_thousandths(const Constant *constant, int64_t value);

Decimal constant_format(const Constant *constant, int64_t value);

/* Reads a value as typed and checks it against the range. The message names the constant. */
bool constant_parse(const Constant *constant, const char *text, int64_t *value, Message *why);

/* Whether it is ONLY_WITH another that is 0. */
bool constant_is_switched_off(const Constant *constant, const Tuning *tuning);

/* Whether a constant leaves play as it was before the constant existed. The rules hash omits it. */
bool constant_is_neutral(const Constant *constants, const Tuning *tuning, int index);

/* Sets a constant that a replay lacks. Fails if every replay has to state it. */
bool constant_set_missing(const Constant *constants, Tuning *tuning, int index, Message *why);

/* Makes a struct's fields from a list in config.h, laid out as a Tuning is:
 *     typedef struct BounceTuning { TUNING_FIELDS(BOUNCE_CONSTANTS) } BounceTuning; */
#define TUNING_FIELDS(LIST) LIST(TUNING_NO_GROUP, TUNING_FIELD)
#define TUNING_NO_GROUP(title)
#define TUNING_FIELD(name, ...) int64_t name;
/* A Tuning as such a struct, and the index of one of its fields. */
#define TUNING_AS(Struct, tuning) (*(const Struct *)(tuning)->values)
#define TUNING_INDEX(Struct, name) ((int)(offsetof(Struct, name) / sizeof(int64_t)))
