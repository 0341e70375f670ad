/* Turns a game's lists in config.h into its tables, and fails the build on a value out of range.
 * One file of each game includes it:
 *
 *     TUNING_TABLE(constants, RUNNER_CONSTANTS);
 *     TUNING_OVERRIDES(classic, RUNNER_CLASSIC);
 */
#pragma once

#include "dino/tuning.h"

/* gcc and clang fold 0.01 * 1000 where C11 asks for a whole number, as the checks need. */
#pragma GCC diagnostic ignored "-Wpedantic"

#define TUNING_THOUSANDTHS(value) ((int64_t)(1000.0 * (value) + ((value) < 0 ? -0.5 : 0.5)))

#define TUNING_TABLE(table, LIST)                                               \
    enum { LIST(TUNING_NO_GROUP, TUNING_INDEX) TUNING_COUNT };                  \
    enum { LIST(TUNING_NO_GROUP, TUNING_LIMITS) };                              \
    LIST(TUNING_NO_GROUP, TUNING_CHECK)                                         \
    _Static_assert((int)TUNING_COUNT <= (int)TUNING_MAX, "too many constants"); \
    static const Constant table[] = {{LIST(TUNING_HEADING, TUNING_ROW).name = NULL}}

#define TUNING_OVERRIDES(table, LIST) \
    LIST(TUNING_CHECK_VALUE)          \
    static const Override table[] = {LIST(TUNING_OVERRIDE)}

#define TUNING_INDEX(id, ...) INDEX_OF_##id,
#define TUNING_LIMITS(id, value, unit, low, high, meaning)                    \
    LOW_##id = TUNING_THOUSANDTHS(low), HIGH_##id = TUNING_THOUSANDTHS(high), \
    STEP_##id = UNIT_IS_WHOLE(unit) ? THOUSAND : 1,
#define TUNING_CHECK(id, value, ...) TUNING_CHECK_VALUE(id, value)
#define TUNING_CHECK_VALUE(id, value)                                                              \
    TUNING_ASSERT(__COUNTER__,                                                                     \
                  TUNING_THOUSANDTHS(value) >= LOW_##id && TUNING_THOUSANDTHS(value) <= HIGH_##id, \
                  "config.h: " #id " = " #value " is outside the range on its line")               \
    TUNING_ASSERT(__COUNTER__,                                                                     \
                  TUNING_THOUSANDTHS(1000.0 * (value)) % ((int64_t)STEP_##id * THOUSAND) == 0,     \
                  "config.h: " #id " = " #value " has too many decimals")

/* clang folds decimals in an enumerator but not in an assertion, so the test goes through one. */
#define TUNING_ASSERT(serial, test, text) TUNING_ASSERT_AS(serial, test, text)
#define TUNING_ASSERT_AS(serial, test, text) \
    enum { TUNING_HOLDS_##serial = (test) }; \
    _Static_assert(TUNING_HOLDS_##serial, text);

/* A row closes its own braces and opens the next row's, so that a heading can precede it. The
 * table therefore ends in a row without a name, which TUNING_COUNT leaves out. */
#define TUNING_HEADING(title) .heading = (title),
#define TUNING_ROW(id, value, in, from, to, text)                                       \
    .name = #id, .meaning = (text), .unit = (in), .initial = TUNING_THOUSANDTHS(value), \
    .low = LOW_##id, .high = HIGH_##id                                                  \
    }                                                                                   \
    , {
#define TUNING_OVERRIDE(id, value) {INDEX_OF_##id, TUNING_THOUSANDTHS(value)},
