/* cmocka, with the headers that it wants first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "dino/run.h"

#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

/* Noon on 2027-01-02, UTC. */
#define NOON_S INT64_C(1798891200)
#define DAY_S INT64_C(86400)

/* What the game takes for the date: NOON_S, until a test moves it. Its unpredictable numbers are
 * the same in every run of a test, too. */
extern int64_t test_date_s;

/* How often os_random() has been called, which is all that its answer depends on. */
extern _Atomic int64_t test_random_count;

/* A game in one of its modes, as config.h has it. */
Setup test_setup(const char *game, const char *mode, uint64_t seed);

/* The action that a word names in a game, as a set. */
Actions test_action(const Game *game, const char *name);

/* Pins a constant that a test depends on, so that editing config.h does not fail it. */
void test_set(Setup *setup, const char *name, const char *value);

/* Holds exactly `held` for `ms` ticks, and returns all that happened. */
Events test_hold(Run *run, Actions held, int64_t ms);

/* Lets the built-in bot play for `ms` ticks, or until the run is over. */
Events test_autoplay(Run *run, int64_t ms);
