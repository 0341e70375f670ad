/* The few things that every file uses: numbers for the rules, and errors for people. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* GCC for Windows would check for Microsoft's old formats, though the game gets C11's there too. */
#ifdef __clang__
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#endif

/* A length in billionths of a field unit. One tick is one millisecond, so a speed is a Fixed a
 * tick, and an acceleration a Fixed a tick a tick. Rules use no floats, which differ between
 * machines. At this grain 0.001 units/s² is exactly 1, so no constant is rounded. */
typedef int64_t Fixed;
#define UNIT INT64_C(1000000000)

/* Factors and the numbers that people type are kept in thousandths. */
enum { THOUSAND = 1000 };

static inline int64_t min_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_of(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp(int64_t value, int64_t low, int64_t high) {
    return min_of(max_of(value, low), high);
}

/* One step through `count` choices, wrapping around. */
static inline int cycle(int choice, int step, int count) {
    return (choice + step + count) % count;
}

/* Checksums. Stored replays hold their results, so the arithmetic never changes. */
#define HASH_START UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t hash_add(uint64_t hash, int64_t value) {
    hash = (hash ^ (uint64_t)value) * UINT64_C(0xff51afd7ed558ccd);
    return (hash ^ hash >> 32) + HASH_START;
}

static inline uint64_t hash_all(uint64_t hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

/* Adds each of the values in turn. */
#define HASH_ALL(hash, ...) \
    hash_all(hash, (int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))

/* A short text, passed by value. Most often it is why something failed, as a sentence for the
 * user. Errors travel up; only main.c exits. */
typedef struct Message {
    char text[640];
} Message;

PRINTF_LIKE(1) Message message(const char *format, ...);

/* Writes the message and returns false, so that a failure is one line: `return refuse(...)`.
 * An argument may be the message's own text, to put a place or a subject before it. */
PRINTF_LIKE(2) bool refuse(Message *why, const char *format, ...);
