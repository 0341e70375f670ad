#!/usr/bin/env bash
# Adds an obstacle to a copy of the runner. Stored replays and tables stay as they are while it is
# off, it comes once it is on, and a row with anything left out does not compile.
build=$(dirname "$(realpath "$1")")
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/../cli/checks.sh"

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
read -ra compile <<<"$(cached CMAKE_C_COMPILER) $(cached CMAKE_C_FLAGS) -std=c11 -Iinclude"
compile+=("-I$source_dir/assets")
cp -r "$source_dir/include" "$source_dir/src/games/runner" .

cat >constants <<'LINES'
    X(probes,       0, COUNT, 0,  2, "Most probes in a group") \
    X(probe_width,  4, UNITS, 1, 20, "Width", ONLY_WITH(probes)) \
    X(probe_height, 5, UNITS, 1, 20, "Height", IF_MISSING(5)) \
    X(gnats,        0, COUNT, 0, 20, "Most gnats in a group") \
LINES
sed -i '/^#define RUNNER_CONSTANTS/r constants' include/dino/config.h

columns=(PROBE '"probe"' '"probes"' SPRITE_SMALL_CACTUS probes FROM_THE_START probe_width
    probe_height 'STANDS("1 probe")' 'HITBOXES(10, 20, {3, 0, 4, 19})')
add_row() {
    local IFS=,
    { cat "$source_dir/src/games/runner/obstacle_kinds.def" && echo "KIND($*)"; } \
        >runner/obstacle_kinds.def
}
must_not_compile() {
    add_row "$@"
    if "${compile[@]}" -fsyntax-only runner/obstacle.c 2>/dev/null; then fail "$* compiles"; fi
}
for ((i = 1; i < ${#columns[@]}; i++)); do
    must_not_compile "${columns[@]:0:i}" "${columns[@]:i+1}"
    must_not_compile "${columns[@]:0:i}" "" "${columns[@]:i+1}"
done
must_not_compile "${columns[@]:0:8}" 'STANDS()' "${columns[9]}"
must_not_compile "${columns[@]:0:8}" 'FLIES(100)' "${columns[9]}"
must_not_compile "${columns[@]:0:8}" 'FLIES(100, AT("Low probe"))' "${columns[9]}"
must_not_compile "${columns[@]:0:9}" 'HITBOXES(10, 20)'

add_row "${columns[@]}"
cat >>runner/obstacle_kinds.def <<'LINES'
KIND(GNAT, "gnat", "gnats", SPRITE_BIRD, gnats, FROM_THE_START, bird_width, bird_height,
     FLIES(100, AT("Low gnat", low_bird_y), AT("High gnat", high_bird_y)),
     HITBOXES(10, 20, {3, 0, 4, 19}))
LINES
read -ra inih <<<"$(pkg-config --libs inih)"
"${compile[@]}" -o with-probes "$source_dir/tests/tools/headless.c" runner/{.,*}/*.c \
    "$build"/libdino_{cli,store,games,os,core,assets}.a "${inih[@]}" -lm -pthread

for replay in "$source_dir"/tests/replays/*/runner-*.replay; do
    ./with-probes verify "$replay"
done

# rules_of GAME [OPTION...]
rules_of() { echo 1 | "$1" sim "${@:2}" --record a.replay >/dev/null && grep '^rules' a.replay; }
standard=$(rules_of "$dino")
same "$(rules_of ./with-probes)" "$standard"
same "$(rules_of ./with-probes --set runner.probe_width=9)" "$standard"
differ "$(rules_of ./with-probes --set runner.probe_height=9)" "$standard"
differ "$(rules_of ./with-probes --set runner.probes=1)" "$standard"

states=$(printf '500 auto\n%.0s' {1..200} | ./with-probes sim --seed 1 --set runner.probes=2)
holds "$states" '"kind":"probe"'
holds "$(tail -n 1 <<<"$states")" '"over":false'
holds "$(./with-probes tuning --set runner.probes=2)" '2 probes: jump'

swarms=$(./with-probes tuning --set runner.gnats=20)
holds "$swarms" '# 16 gnats (High gnat): '
holds "$swarms" '# More than 16 gnats: never'
same "$(grep -c '17 gnats' <<<"$swarms")" 0
