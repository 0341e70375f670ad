#!/usr/bin/env bash
# A running game follows the files of its skin, on each renderer.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

shows() {
    pixels -format %c histogram:info: | grep -i "$1" >/dev/null
}

lacks() {
    ! shows "$1"
}

follow_files() {
    local dino=$scratch/skin/dino.png
    mkdir -p "$scratch/skin"
    convert -size 300x400 'xc:#c81e78' "$dino"
    launch --window 600x360 --skin "$scratch/skin" --renderer "$1"
    await shows '#c81e78'
    convert -size 25x27 'xc:#1e78c8' "$dino"
    await shows '#1e78c8'
    truncate -s 60 "$dino"
    await grep -q 'dino.png: the file is damaged' "$scratch/said"
    await lacks '#1e78c8'
    quit
}

start_display
follow_files software
ASAN_OPTIONS+=:detect_leaks=0 follow_files gpu
