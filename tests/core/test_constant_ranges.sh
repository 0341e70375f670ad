#!/usr/bin/env bash
# A bad value in a list of constants, or in a mode's list, fails the build and is named.
set -euo pipefail
include=$(dirname "$0")/../../include

# Compiles a list whose constant is $1, and a mode that sets it to $2.
compile() {
    "${CC:-cc}" -std=c11 -Wpedantic -Werror -Wno-unused -fsyntax-only -I "$include" -x c - 2>&1 <<SOURCE
#include "dino/tuning_table.h"
#define CONSTANTS(GROUP, X) GROUP("Jump") X(hang_ms, $1, MS, 10, 500, "Time at the top")
#define MODE(SET) SET(hang_ms, $2)
TUNING_TABLE(constants, CONSTANTS);
TUNING_OVERRIDES(mode, MODE);
SOURCE
}

assert_refused() {
    local errors
    if errors=$(compile "$1" "$2") || [[ $errors != *"config.h: $3"* ]]; then
        echo "With $1 and $2, the build should fail with '$3'. It said: $errors"
        exit 1
    fi
}

compile 10 500
assert_refused 501 100 'hang_ms = 501 is outside the range'
assert_refused 9 100 'hang_ms = 9 is outside the range'
assert_refused 100 -100 'hang_ms = -100 is outside the range'
assert_refused 10.5 100 'hang_ms = 10.5 has too many decimals'
