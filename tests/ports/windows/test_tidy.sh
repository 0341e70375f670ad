#!/usr/bin/env bash
# scripts/lint's clang-tidy, for the files that need Windows' headers.
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
need clang-tidy
cd "$root"
printf '%s\n' src/*/windows/*.c tests/ports/windows/{,*/}*.c |
    xargs -P "$(nproc)" -n 2 clang-tidy -p "$build" --quiet --extra-arg=-fno-caret-diagnostics
