#!/usr/bin/env bash
# Signals, and machines that lack a display or a sound device.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

says_that_there_is_no_display() {
    local status=0
    timeout 60 "$game" 2>"$scratch/said" || status=$?
    expect "the exit status" "$status" 1
    grep -q 'no display' "$scratch/said" || fail "the cause is not named"
}

saves_the_run_on() {
    launch_floating
    play key Return
    kill "-$1" "$pid"
    expect_clean_exit
    expect "the run saved on $1" "$(verified "$last_run" '.ms > 0')" true
}

pauses_after_a_stall() {
    launch_floating
    play key Return
    kill -STOP "$pid"
    await grep -q '^State:.T' "/proc/$pid/status"
    xdotool key Down space # which must not reach the menu
    kill -CONT "$pid"
    await shows_pause_menu
    quit
}

says_that_there_is_no_display
start_display
saves_the_run_on INT
saves_the_run_on TERM
SDL_AUDIODRIVER=none saves_the_run_on TERM
learn_pause_menu
pauses_after_a_stall
