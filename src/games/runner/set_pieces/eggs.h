/* Where the eggs of a set piece lie. */
#pragma once

#include "builder.h"

/* Puts the layout's eggs along the builder's line. False if there is none, or it has no room. */
bool lay_eggs(Builder *builder);
