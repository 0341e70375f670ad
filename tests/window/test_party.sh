#!/usr/bin/env bash
# A match for three, on keys and two pads, of which one is pulled out and put back.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

export PAD_SCRIPT=$scratch/pads
steady_game[1]+=" ${game%/*}/tests/libscripted_pads.so"

# Whoever holds jump glides over all that comes. Those who do not fall together, which is a draw.
GLIDING=(--mode classic --set runner.glide_speed=1 --set runner.gravity=450
    --set runner.jump_speed=135 --set runner.clear_time=500)

# The day's colour of a role of the interface.
colour() {
    sed -n "s/^ROLE($1, *[A-Z_]*, *0x\([0-9a-f]*\).*/\1/p" \
        "$(dirname "$0")/../../assets/palettes/interface.def"
}

# shows ROLE AREA
shows() {
    pixels -crop "$2" -depth 8 -format %c histogram:info: | grep -i "#$(colour "$1")" >/dev/null
}

pads_have_obeyed() {
    (($(grep -c '^pads: ' "$scratch/said") == $(wc -l <"$PAD_SCRIPT")))
}

pads() {
    printf '%s\n' "$@" >>"$PAD_SCRIPT"
    await pads_have_obeyed
}

# The first pane's frame, which the menu dims.
round_is_on() { shows SEAT_1 20x1+0+0; }
is_paused() { ! round_is_on && ! shows PANEL 20x1+0+0; }
headline_names() { shows PANEL 20x1+0+0 && shows "SEAT_$1" 800x40+0+70; }
last_button_is_lit() { shows ACCENT 200x20+500+560; }

resumes_at_a_press() {
    round_is_on || { pads "press 1 a" "release 1 a" && round_is_on; }
}

start_display
touch "$PAD_SCRIPT"
launch party "${GLIDING[@]}" --window 800x600
xdotool key w
pads "plug 0" "plug 1" "press 0 a" "release 0 a" "press 1 a" "release 1 a"
await last_button_is_lit

xdotool keydown w
pads "press 0 start" "release 0 start"
await round_is_on
await headline_names 1
xdotool keyup w

pads "press 1 a"
await round_is_on
pads "unplug 1"
await is_paused
pads "plug 1"
await resumes_at_a_press
pads "press 1 a"
await headline_names 3
await last_button_is_lit
headline_names 3 || fail "the third player has not won the match"

pads "press 0 a"
await round_is_on
quit
[[ -z $(ls -A "$data" 2>/dev/null) ]] || fail "the party has stored something"
