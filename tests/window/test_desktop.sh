#!/usr/bin/env bash
# Life under a window manager: focus, minimising, fullscreen and closing.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

has_focus() {
    [[ $(xdotool getwindowfocus -f 2>/dev/null) == "$window" ]]
}

lacks_focus() {
    ! has_focus
}

size_is() {
    [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]
}

# The argument is a command that takes the focus away, while Space is held in a long jump.
pauses_in_a_jump() {
    launch "${FLOATING[@]}" --window 600x360
    play key Return
    play keydown space
    "$@"
    await lacks_focus
    xdotool keyup space
    sleep 0.5 # for SDL, which takes no notice of a shorter loss
    wmctrl -i -a "$window"
    await has_focus
    save_from_pause_menu
    quit
    local saved
    saved=$(saved_game)
    expect "the pose" "$(verified "$saved" .dino.pose)" jump
    expect "the last input" "$(sed -n '/^\[inputs/,/^$/s/.* = //p' "$saved" | tail -1)" jump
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
try_thrice pauses_in_a_jump switch_desktop
try_thrice pauses_in_a_jump minimise
toggles_fullscreen_and_keeps_its_size
leaves_the_compositor_on_and_saves_when_closed
