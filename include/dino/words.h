/* Matching the words that people type. */
#pragma once

#include "dino/base.h"

/* Ignores the case of ASCII letters, in every locale. */
bool same_word(const char *a, const char *b);
