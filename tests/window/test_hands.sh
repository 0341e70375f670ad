#!/usr/bin/env bash
# What the game takes as pressed, held and moved is what the hands are doing.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# X's number for the key that a US keyboard calls Caps Lock.
KEY_CAPS_LOCK=66

ducks_after_a_pause_with_down_held() {
    launch_floating
    play key Return keydown Down
    xdotool key Escape
    await shows_pause_menu
    play key Escape
    quit
    xdotool keyup Down
    expect "the pose" "$(verified "$last_run" .dino.pose)" duck
}

# As when Enter starts the game from a terminal, and X goes on repeating it.
starts_no_run_for_a_key_that_was_already_held() {
    xdotool keydown Return
    launch_floating
    xev -id "$window" -event keyboard >"$scratch/keys" &
    await grep -qs KeyPress "$scratch/keys"
    kill $!
    xdotool keyup Return key Escape
    catch_up
    quit
    [[ ! -e $last_run ]] || fail "a run was started"
}

is_on_top() {
    [[ $(xprop -root _NET_CLIENT_LIST_STACKING) == *"$(printf 0x%x "$window")" ]]
}

# The mouse rests where a row will be. Another window covers it for a while, as by Alt+Tab.
selects_nothing_with_a_resting_mouse() {
    xev -geometry 300x200+250+300 >/dev/null &
    await xdotool search --onlyvisible --name 'Event Tester' >/dev/null
    launch_floating
    xdotool mousemove 390 420 mousemove 400 430
    play key Return
    wmctrl -a 'Event Tester'
    await lacks_focus
    xdotool windowfocus --sync "$window" # the keyboard comes back first
    wmctrl -i -a "$window"
    await is_on_top
    catch_up
    shows_pause_menu || fail "the selection has left Resume"
    xdotool mousemove_relative 0 1
    await eval '! shows_pause_menu'
    quit
    xdotool mousemove 799 599
}

pauses_with_caps_lock_as_escape() {
    setxkbmap -option '' -option "$1"
    launch_floating
    play key Return
    xdotool key "$KEY_CAPS_LOCK"
    await shows_pause_menu
    quit
}

start_display
start_window_manager
learn_pause_menu
ducks_after_a_pause_with_down_held
starts_no_run_for_a_key_that_was_already_held
selects_nothing_with_a_resting_mouse
pauses_with_caps_lock_as_escape caps:swapescape
pauses_with_caps_lock_as_escape caps:escape
