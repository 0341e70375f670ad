#!/usr/bin/env bash
# Waiting for a slow screensaver service or sound device is no stall, and pauses nothing.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

start_bus() {
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus
    cat >"$scratch/bus.conf" <<END
<busconfig>
  <listen>$DBUS_SESSION_BUS_ADDRESS</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>
END
    dbus-daemon --config-file "$scratch/bus.conf" --nofork 2>/dev/null &
    await test -S "$scratch/bus"
    /usr/bin/python3 "$(dirname "$0")/screensaver.py" 0.4 >>"$scratch/calls" &
    service=$!
    await has_answered ready
}

has_answered() {
    grep -qsx "$1" "$scratch/calls"
}

is_held_off_in_play_and_no_longer() {
    launch_floating
    : >"$scratch/calls"
    play key Return
    await has_answered 'Inhibit Dino Runner'
    play key space
    xdotool key Escape
    await has_answered 'UnInhibit 7'
    quit
}

plays_while_the_service_hangs() {
    launch_floating
    play key Return
    play key space
    quit
    expect "the pose" "$(verified "$last_run" .dino.pose)" jump
}

# By the steady clock, opening a sound device takes a second.
plays_on_once_the_sound_has_opened() {
    echo 60000 | "$game" sim "${FLOATING[@]}" --record "$scratch/long.replay" >/dev/null
    launch replay "$scratch/long.replay"
    play mousemove 799 599
    quit
}

start_display
plays_on_once_the_sound_has_opened
start_bus
is_held_off_in_play_and_no_longer
kill -STOP "$service"
trap 'kill -CONT "$service"; clean_up' EXIT
plays_while_the_service_hangs
