#!/usr/bin/env bash
# The window comes back as it was left: place, size, maximised and fullscreen.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# Prints X,Y,WIDTH,HEIGHT of the window's inside.
geometry() {
    xwininfo -id "$window" | awk '/Absolute|Width|Height/ { print $NF }' | paste -sd,
}

geometry_is() {
    # shellcheck disable=SC2053
    [[ $(geometry) == $1 ]]
}

is_saved() {
    grep -qsx "$1" "$settings"
}

ask_manager() {
    wmctrl -i -r "$window" "$@"
}

restart() {
    quit
    relaunch "$@"
}

comes_back_to_its_place_without_creeping() {
    launch runner
    ask_manager -e 0,70,110,640,400
    await is_saved 'window = 640x400'
    await is_saved 'position = 70, 110'
    ordinary=$(geometry)
    for _ in 1 2; do
        restart
        await geometry_is "$ordinary"
    done
    is_saved 'position = 70, 110' || fail "the place has crept"
}

keeps_its_place_while_minimised() {
    xdotool windowminimize --sync "$window"
    restart
    await geometry_is "$ordinary"
}

comes_back_maximised() {
    ask_manager -b add,maximized_vert,maximized_horz
    await is_saved 'maximised = on'
    restart
    await geometry_is '0,*,800,*'
    maximised=$(geometry)
    for way in "xdotool key F11" "ask_manager -b toggle,fullscreen"; do
        $way
        await geometry_is 0,0,800,600
        await is_saved 'fullscreen = on'
        $way
        await geometry_is "$maximised"
        await is_saved 'fullscreen = off'
    done
    restart
    await geometry_is "$maximised"
    ask_manager -b remove,maximized_vert,maximized_horz
    await geometry_is "$ordinary"
    await is_saved 'maximised = off'
}

keeps_in_step_with_the_managers_fullscreen() {
    ask_manager -b add,fullscreen
    await is_saved 'fullscreen = on'
    is_saved 'window = 640x400' || fail "the size is overwritten"
    xdotool key F11
    await geometry_is "$ordinary"
    await is_saved 'fullscreen = off'

    xdotool key F11
    await is_saved 'fullscreen = on'
    restart
    await geometry_is 0,0,800,600
    ask_manager -b remove,fullscreen
    await geometry_is "$ordinary"
    await is_saved 'fullscreen = off'
    xdotool key F11
    await geometry_is 0,0,800,600
    xdotool key F11
    await geometry_is "$ordinary"
    quit
}

options_change_no_setting() {
    local before
    before=$(<"$settings")
    relaunch --fullscreen
    await geometry_is 0,0,800,600
    restart --window 600x360
    ask_manager -e 0,20,30,700,500
    await geometry_is '*,700,500'
    quit
    expect "the settings" "$(<"$settings")" "$before"
}

opens_in_sight() {
    printf '[display]\nwindow = 640x400\nposition = %s\n' "$1" >"$settings"
    relaunch
    await geometry_is 80,100,640,400
    quit
}

start_display
mkdir -p "${settings%/*}"
# A window manager would bring it back by itself.
opens_in_sight '2000, 100'
opens_in_sight '100, -390'
start_window_manager
comes_back_to_its_place_without_creeping
keeps_its_place_while_minimised
comes_back_maximised
keeps_in_step_with_the_managers_fullscreen
options_change_no_setting
