#!/usr/bin/env bash
# A challenge goes from one home to another and back, through the X server's clipboard.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

move_to() {
    HOME=$scratch/$1
    data=$HOME/.local/share/dino-runner
    last_run=$data/last.replay
}

# Once the result is up, Ctrl+C asks for a name. The panel comes a moment after the crash.
copy_as() {
    echo -n | xclip -selection clipboard
    await test -e "$last_run"
    await try_copying_as "$1"
}

# The keypad is the only thing here that reaches the window's left edge.
shows_keypad() {
    (($(pixels -crop 1x1+110+300 -format '%[fx:int(100*b)]' info:) < 45))
}

try_copying_as() {
    xdotool key ctrl+c
    shows_keypad || return 1
    xdotool type "$1"
    xdotool key Return
    await read_clipboard
}

read_clipboard() {
    code=$(xclip -selection clipboard -out 2>/dev/null) && [[ $code == DinoRun* ]]
}

# As a chat program would hand it on.
send() {
    { echo "Beat this, if you can:" && fold -w 24 <<<"https://example.org/#$code" | sed 's/^/> /'; } |
        xclip -selection clipboard
}

has_pasted() {
    xdotool key ctrl+v
    picture_is_not "$before"
}

# From another game, so that the picture shows when the race is up.
paste_and_race() {
    relaunch bounce --window 600x360
    before=$(picture)
    await has_pasted
    xdotool key Return
}

field_of() { sed -n "s/^$1 = //p" "$last_run"; }

start_display
move_to ann
relaunch runner --mode classic --seed 4711 --set runner.point_rate=100 --window 600x360
xdotool key Return
copy_as "Ann M."
expect "the name" "$(verified "$code" .name)" "Ann M."
expect "the challenge" "$(verified "$code" .checksum)" "$(field_of checksum)"
rules=$(field_of rules)
send
quit

move_to bo
paste_and_race
copy_as Bo
expect "the race" "$(field_of seed) $(field_of rules) $(field_of rehearsed)" "4711 $rules 1"
expect "the reply" "$(verified "$code" '.name + " " + .checksum')" "Bo $(field_of checksum)"
send
quit

move_to ann
rm "$last_run"
paste_and_race
await test -e "$last_run"
expect "the race back" "$(field_of seed) $(field_of rules)" "4711 $rules"
quit
