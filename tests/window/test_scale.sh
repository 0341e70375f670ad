#!/usr/bin/env bash
# On a Wayland display at scale 2, a window has twice as many pixels across. To try sdl2-compat, run
# this with its folder in LD_LIBRARY_PATH.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# How many columns hide more of the magenta desktop than the mouse pointer can.
shown_width() {
    pixels -fill white +opaque magenta -fill black -opaque magenta -scale '800x1!' -threshold 13% \
        -format '%[fx:round(mean * w)]' info:
}

is_empty() { (($(shown_width) == 0)); }
shows_window() { (($(shown_width) > 0)); }

ASAN_OPTIONS+=:detect_leaks=0 # libdecor and libwayland leak
start_display
printf '[shell]\nstartup-animation=none\nclose-animation=none\npanel-position=none\nbackground-color=0xffff00ff\n' \
    >"$scratch/weston.ini"
weston --backend=x11-backend.so --use-pixman --config="$scratch/weston.ini" \
    --socket=wayland --width=400 --height=300 --scale=2 &>/dev/null &
await test -S "$scratch/wayland"
for renderer in software gpu; do
    await is_empty
    # Without libdecor the window has no frame.
    WAYLAND_DISPLAY=wayland SDL_VIDEODRIVER=wayland SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR=0 \
        "${steady_game[@]}" --renderer "$renderer" --window 320x96 2>"$scratch/said" &
    pid=$!
    await shows_window
    expect "the width in pixels" "$(shown_width)" 640
    quit
done
