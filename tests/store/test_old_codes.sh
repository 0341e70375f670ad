#!/usr/bin/env bash
# Builds a later game, in which defaults have changed and constants have been added. Old codes play
# there as they did, and its own codes are read here unless they need what only it has.
build=$(dirname "$(realpath "$1")")
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/../cli/checks.sh"

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
read -ra compile <<<"$(cached CMAKE_C_COMPILER) $(cached CMAKE_C_FLAGS) -std=c11 -Iinclude"
read -ra inih <<<"$(pkg-config --libs inih)"
cp -r "$source_dir/include" .
cat >constants <<'LINES'
    X(wind,      3, COUNT, 0,  9, "On by default") \
    X(gust_size, 4, UNITS, 1, 20, "Means nothing without it", ONLY_WITH(wind)) \
    X(grip,    0.7, TIMES, 0,  2, "Was always 1", IF_MISSING(1)) \
LINES
sed -i -E -e '/^#define RUNNER_CONSTANTS/r constants' -e 's/(X\(gravity,) *[0-9.]+/\1 431/' \
    -e 's/(X\(egg_chance,) *[0-9.]+/\1 13/' -e 's/(SET\(land_time,) *[0-9.]+/\1 41000/' \
    include/dino/config.h
"${compile[@]}" "-I$source_dir/assets" -o later "$source_dir/tests/tools/headless.c" \
    "$source_dir"/src/games/runner/{.,*}/*.c \
    "$build"/libdino_{cli,store,games,os,core,assets}.a "${inih[@]}" -lm -pthread

# play GAME [OPTION...] prints the last checksum, and leaves the run's code in `code`.
play() {
    echo 50000 auto | "$1" sim --mode journey --seed 1 "${@:2}" --record a.replay | tail -n 1 |
        jq .checksum
    "$1" share a.replay >code
}
checksum_in() { "$1" verify "$2" | jq -e .checksum; }

differ "$(play ./later)" "$(play "$dino")"
for old in "$source_dir"/tests/replays/*/*{mashed,tuned}.code; do
    same "$(checksum_in ./later "$old")" "$(checksum_in "$dino" "${old%.code}.replay")"
done

new=$(play ./later --set runner.gust_size=7.5)
same "$(checksum_in ./later code)" "$new"
same "$(./later share code)" "$(<code)"
ends 2 "from a newer version: this one lacks a constant" verify code

new=$(play ./later --set runner.wind=0 --set runner.grip=1)
same "$(checksum_in "$dino" code)" "$new"
