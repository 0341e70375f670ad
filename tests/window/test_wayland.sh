#!/usr/bin/env bash
# On Wayland the game starts maximised and without complaint, and keeps the run when the compositor
# goes.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# Only a maximised window is sure to reach this corner, where the ground then moves.
corner() {
    pixels -crop 100x100+0+500 -format %# info:
}

corner_is_not() {
    kill -0 "$pid" || fail "the game has ended"
    [[ $(corner) != "$1" ]]
}

ASAN_OPTIONS+=:detect_leaks=0 # libdecor and libwayland leak
start_display
printf '[shell]\nstartup-animation=none\n' >"$scratch/weston.ini"
mkdir -p "${settings%/*}"
printf '[display]\nwindow = 320x96\nmaximised = on\n' >"$settings"
# SDL 2.26 needs a compositor that has a keyboard, so this one runs in a window.
weston --backend=x11-backend.so --use-pixman --config="$scratch/weston.ini" \
    --socket=wayland --width=800 --height=600 &>/dev/null &
compositor=$!
await test -S "$scratch/wayland"
WAYLAND_DISPLAY=wayland SDL_VIDEODRIVER=wayland "${steady_game[@]}" --renderer software \
    --autoplay "${FLOATING[@]}" 2>"$scratch/said" &
pid=$!
for _ in {1..6}; do
    await corner_is_not "$(corner)"
done
if grep -q xkbcommon "$scratch/said"; then fail "the start complains"; fi
kill -KILL "$compositor"
expect_clean_exit
expect "the saved run" "$(verified "$last_run" '.ms > 0')" true
