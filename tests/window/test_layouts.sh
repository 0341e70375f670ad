#!/usr/bin/env bash
# Keys work by their position, and are labelled as the keyboard layout has them.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# X's numbers for the keys that a US keyboard calls W and P.
KEY_W=25 KEY_P=33

plays_by_position() {
    setxkbmap "$1"
    launch_floating
    play key Return
    play key "$KEY_W"
    xdotool key "$KEY_P"
    save_from_pause_menu
    quit
    expect "the pose in layout $1" "$(verified "$data"/saved-*.replay .dino.pose)" jump
}

# The middle of the Controls page, where no scenery shows.
labels() {
    pixels -crop 500x240+150+180 -format %# info:
}

labels_are() {
    [[ $(labels) == "$1" ]]
}

labels_are_not() {
    ! labels_are "$1"
}

# Opens that page with one letter among the keys.
show_controls_with_jump_on() {
    mkdir -p "$(dirname "$settings")"
    printf '%s\n' '[keys]' "jump = $1" {duck,up,down,left,right,fire}' = none' >"$settings"
    relaunch --window 800x600
    xdotool key Escape Up Up Up Return
    catch_up
}

# The French layout prints Z where the US one has W. It may change while the game is open.
labels_follow_the_layout() {
    local with_z with_w
    setxkbmap us
    show_controls_with_jump_on Z
    with_z=$(labels)
    quit
    show_controls_with_jump_on W
    with_w=$(labels)
    [[ $with_w != "$with_z" ]] || fail "the page does not name the key"
    setxkbmap fr
    await labels_are "$with_z"
    setxkbmap ru
    await labels_are_not "$with_z"
    labels_are_not "$with_w" || fail "the Russian layout is labelled as the US one"
    quit
}

start_display
start_window_manager
plays_by_position fr
plays_by_position ru
labels_follow_the_layout
