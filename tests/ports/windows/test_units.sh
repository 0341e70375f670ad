#!/usr/bin/env bash
# The tests of the rules and the store, and the pictures, as built for Windows.
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
make_for_windows wine_tests shot
start_wine
export WINEPATH=$build/libraries/bin # for cmocka
ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error --timeout 900
expect_same_pictures wine "$build/tests/ports/windows/shot.exe"
