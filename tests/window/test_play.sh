#!/usr/bin/env bash
# A whole run in a real window, on each renderer.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

loads_opengl() {
    grep -qE 'libGL|libEGL|_dri\.so' "/proc/$pid/maps"
}

play_twice() {
    launch runner --mode classic --seed 1 --window 600x180 --renderer "$1"
    if [[ $1 == gpu ]]; then
        loads_opengl || fail "the GPU renderer does without OpenGL"
    else
        ! loads_opengl || fail "the software renderer loads OpenGL"
    fi
    await play_on_until 1
    await test -e "$last_run"
    cp "$last_run" "$scratch/first.replay"
    await play_on_until 2
    quit

    grep -q '= jump$' "$scratch/first.replay" || fail "Space did not jump"
    expect "the pose at the end" "$(verified "$scratch/first.replay" .dino.pose)" crash
    local score
    score=$(verified "$scratch/first.replay" .score)
    "$game" scores | grep -qE "^ *[0-9]+\.? +$score " || fail "no record of $score points"
}

start_display
play_twice software
# Mesa's driver leaks a little as it is unloaded, and by then has no name to suppress it by.
ASAN_OPTIONS+=:detect_leaks=0 play_twice gpu
