/* The tuning files of examples/ that F1 offers by name: see dino/feel.h. */
#pragma once

#include "dino/asset.h"

/* In the order in which they are offered. */
#define RUNNER_FEEL_FILES(X) X(snappy) X(floaty) X(platformer) X(double_jump) X(glider) X(moon)

#define FEEL_ENUMERATOR(file) FEEL_##file,
enum { RUNNER_FEEL_FILES(FEEL_ENUMERATOR) RUNNER_FEEL_COUNT };

extern const Asset RUNNER_FEELS[RUNNER_FEEL_COUNT];
