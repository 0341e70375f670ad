#!/usr/bin/env bash
# Life under a window manager: focus, minimising, fullscreen and closing.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

size_is() {
    [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]
}

# The argument is a command that takes the focus away, while Space is held in a long jump.
pauses_in_a_jump() {
    launch_floating
    play key Return
    play keydown space
    "$@"
    await lacks_focus
    xdotool keyup space
    wmctrl -i -a "$window"
    await has_focus
    await shows_pause_menu
    quit
    expect "the pose" "$(verified "$last_run" .dino.pose)" jump
    expect "the last input" "$(sed -n '/^\[inputs/,/^$/s/.* = //p' "$last_run" | tail -1)" jump
}

switch_desktop() {
    wmctrl -s 1
}

minimise() {
    xdotool windowminimize "$window"
}

toggles_fullscreen_and_keeps_its_size() {
    launch
    xdotool windowsize "$window" 640 400
    await grep -qs 'window = 640x400' "$settings"
    for keys in F11 alt+Return F11 alt+Return F11; do
        xdotool key "$keys"
        await size_is 800x600
        await is_painted
        xdotool key "$keys"
        await size_is 640x400
        await is_painted
    done
    quit
    relaunch
    await size_is 640x400
    quit
}

leaves_the_compositor_on_and_saves_when_closed() {
    launch "${FLOATING[@]}"
    [[ $(xprop -id "$window" _NET_WM_BYPASS_COMPOSITOR) != *'= 1' ]] || fail "compositor bypassed"
    play key Return
    [[ $(xprop -id "$window" -len 8 _NET_WM_ICON) == *CARDINAL* ]] || fail "no icon"
    wmctrl -i -c "$window"
    expect_clean_exit
    expect "the saved run" "$(verified "$last_run" '.ms > 0')" true
}

start_display
start_window_manager
learn_pause_menu
pauses_in_a_jump switch_desktop
pauses_in_a_jump minimise
toggles_fullscreen_and_keeps_its_size
leaves_the_compositor_on_and_saves_when_closed
