#!/usr/bin/env bash
# However the desktop ends the game, the run and the settings are kept.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# A setting that changes in play waits for its end to be saved.
mute_and_play() {
    play key Return
    play key m
}

expect_exit() {
    await has_ended
    local status=0
    wait "$pid" || status=$?
    pid=
    expect "the exit status" "$status" "$1"
}

expect_all_kept() {
    expect_exit "$1"
    expect "the saved run" "$(verified "$last_run" '.ms > 0')" true
    grep -qx 'muted = on' "$settings" || fail "the setting is lost"
}

# Starts the game through a command, with standard error as the caller has it.
launch_through() {
    rm -rf "$data" "$settings"
    "$@" "${steady_game[@]}" --renderer software "${FLOATING[@]}" --window 600x360 &
    pid=$!
    await find_window
    xdotool windowfocus --sync "$window"
    await is_painted
}

ends_on() {
    launch_through env --default-signal="$1"
    mute_and_play
    kill "-$1" "$pid"
    expect_all_kept 0
}

plays_on_under_nohup() {
    launch_through env --ignore-signal=HUP
    kill -HUP "$pid"
    mute_and_play
    quit
}

# Its standard error is a pipe that nobody reads, and it has something to say.
fails_to_save_after_the_terminal_has_gone() {
    launch_through env --default-signal=HUP,PIPE 2> >(:)
    mute_and_play
    mkdir -p "$settings"
    kill -HUP "$pid"
    expect_exit 1
    expect "the saved run" "$(verified "$last_run" '.ms > 0')" true
}

says_that_the_disk_is_full() {
    launch_through prlimit --fsize=0 2> >(cat >"$scratch/said")
    xdotool key m
    await grep -q 'Cannot save' "$scratch/said"
    kill -TERM "$pid"
    expect_exit 1
    await grep -q '^dino-runner: /.*settings.ini: cannot write: File too large' "$scratch/said"
}

ends_by() {
    launch_floating
    mute_and_play
    "$@"
    expect_all_kept 1
}

killing_its_client() {
    xkill -id "$window" >/dev/null
}

start_display
server=$(jobs -p | tail -1)
ends_on HUP
ends_on QUIT
plays_on_under_nohup
fails_to_save_after_the_terminal_has_gone
says_that_the_disk_is_full
ends_by killing_its_client
ends_by kill "$server"
