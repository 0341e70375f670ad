/* Turns a game's lists in config.h into its tables, and fails the build on a value out of range.
 * One file of each game includes it:
 *
 *     TUNING_TABLE(constants, RUNNER_CONSTANTS);
 *     TUNING_OVERRIDES(classic, RUNNER_CLASSIC);
 */
#pragma once

#include "dino/tuning.h"

/* C11 allows no arithmetic on decimals in an assertion. gcc and clang allow it in this form. */
#define TUNING_FOLDED(number) (__builtin_constant_p(number) ? (number) : 0)
#define TUNING_THOUSANDTHS(value) \
    TUNING_FOLDED((int64_t)(1000.0 * (value) + ((value) < 0 ? -0.5 : 0.5)))

#define TUNING_TABLE(table, LIST)                                               \
    enum { LIST(TUNING_NO_GROUP, TUNING_ENUMERATOR) TUNING_COUNT };             \
    enum { LIST(TUNING_NO_GROUP, TUNING_LIMITS) };                              \
    LIST(TUNING_NO_GROUP, TUNING_CHECK)                                         \
    _Static_assert((int)TUNING_COUNT <= (int)TUNING_MAX, "too many constants"); \
    static const Constant table[TUNING_COUNT] = {LIST(TUNING_HEADING, TUNING_ROW)}

#define TUNING_OVERRIDES(table, LIST) \
    LIST(TUNING_CHECK_VALUE)          \
    static const Override table[] = {LIST(TUNING_OVERRIDE)}

#define TUNING_ENUMERATOR(id, ...) INDEX_OF_##id,
#define TUNING_LIMITS(id, value, unit, low, high, ...)                        \
    LOW_##id = TUNING_THOUSANDTHS(low), HIGH_##id = TUNING_THOUSANDTHS(high), \
    STEP_##id = UNIT_IS_WHOLE(unit) ? THOUSAND : 1,
#define TUNING_CHECK(id, value, ...) TUNING_CHECK_VALUE(id, value)
#define TUNING_CHECK_VALUE(id, value)                                                           \
    _Static_assert(TUNING_THOUSANDTHS(value) >= LOW_##id &&                                     \
                       TUNING_THOUSANDTHS(value) <= HIGH_##id,                                  \
                   "config.h: " #id " = " #value " is outside the range on its line");          \
    _Static_assert(TUNING_THOUSANDTHS(1000.0 * (value)) % ((int64_t)STEP_##id * THOUSAND) == 0, \
                   "config.h: " #id " = " #value " has too many decimals");

/* A heading starts the next row, and the constant after it fills in that row's other fields. */
#define TUNING_HEADING(title) {.heading = (title)},
#define TUNING_ROW(id, value, ...)                                           \
    [INDEX_OF_##id].name = #id, [INDEX_OF_##id].rest_of_line = #__VA_ARGS__, \
    TUNING_ROW_AT(INDEX_OF_##id, value, __VA_ARGS__, IF_MISSING(0), unused)
#define TUNING_ROW_AT(i, value, in, from, to, text, missing, ...)                \
    [i].meaning = (text), [i].unit = (in), [i].if_missing = {TUNING_##missing},  \
    [i].initial = TUNING_THOUSANDTHS(value), [i].low = TUNING_THOUSANDTHS(from), \
    [i].high = TUNING_THOUSANDTHS(to),
#define TUNING_IF_MISSING(value) .thousandths = TUNING_THOUSANDTHS(value)
#define TUNING_ONLY_WITH(id) .has_switch = true, .switch_index = INDEX_OF_##id
#define TUNING_OVERRIDE(id, value) {INDEX_OF_##id, TUNING_THOUSANDTHS(value)},
