#!/usr/bin/env bash
# On Wayland the game starts without complaint, and keeps the run when the compositor goes.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

start_display
# SDL 2.26 needs a compositor that has a keyboard, so this one runs in a window.
weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=wayland \
    --width=800 --height=600 &>/dev/null &
compositor=$!
await test -S "$scratch/wayland"
WAYLAND_DISPLAY=wayland SDL_VIDEODRIVER=wayland "${steady_game[@]}" --renderer software \
    --autoplay "${FLOATING[@]}" 2>"$scratch/said" &
pid=$!
await is_painted
play mousemove 400 5
if grep -q xkbcommon "$scratch/said"; then fail "the start complains"; fi
kill -KILL "$compositor"
expect_clean_exit
expect "the saved run" "$(verified "$last_run" '.ms > 0')" true
