/* An arithmetic coder whose output is letters and digits. The likelier a value, the fewer of them
 * it takes, and what is likely is learned from the values before it.
 *
 * Each function works both ways: a writing coder stores the value and returns it, and a reading
 * one ignores it and returns what was stored. So a format is described once, and its reader cannot
 * drift from its writer. Stored codes depend on all the arithmetic here. */
#pragma once

#include "dino/base.h"

enum { CODER_RADIX = 62 };

/* 0-9, A-Z and a-z, in that order. Any other character has the value -1. */
char digit_of(int value);
int digit_value(char digit);

typedef struct Coder {
    char *out;      /* where a writing coder puts its digits; NULL in a reading one */
    const char *in; /* the digits that a reading one takes */
    int length;     /* the room in the one, or the digits in the other */
    int at;         /* digits put or taken so far, which can be more than `length` */
    uint64_t range;
    uint64_t point; /* writing, the bottom of the range; reading, the digits' place within it */
} Coder;

Coder coder_for_writing(char *out, int room);
Coder coder_for_reading(const char *in, int length);

/* Whether the digits ran out of room, or were not all there. */
bool coder_overran(const Coder *coder);

/* Ends the digits, whose number is then `at`. Fails if they overran, or some were left unread. */
bool coder_finish(Coder *coder);

/* So many bits, of which nothing is known beforehand. */
uint64_t code_bits(Coder *coder, int count, uint64_t value);

/* How often a bit has been 0 and 1. It starts zeroed, as does all that holds one. */
typedef struct Tally {
    uint8_t seen[2];
} Tally;

/* So many bits, each with a tally for every value of those before it: 2 to the `count` in all. */
uint64_t code_symbol(Coder *coder, Tally *tallies, int count, uint64_t value);

/* A number is its length in bits, then the two bits after its first, which are tallied too, and
 * then the rest. So what is learned is the usual size of such numbers, to within a fifth or so. */
typedef struct NumberTallies {
    Tally length[128], leading[65][4];
} NumberTallies;

uint64_t code_number(Coder *coder, NumberTallies *tallies, uint64_t value);
