#!/usr/bin/env bash
# The game's own loop and pixels, on a modelled display: see bench/modelled_display.c.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

# seen VIDEO_DRIVER 'MODEL' CONDITION
seen() {
    local figures
    figures=$(SDL_VIDEODRIVER=$1 MODELLED_DISPLAY="$2 4" \
        LD_PRELOAD=${game%/*}/bench/libmodelled_display.so "$game" runner --mode endless --autoplay \
        --renderer software --window 800x240 --set runner.clear_time=60000 \
        --set runner.pace_gain=0 2>"$scratch/said")
    jq -e ".shortest_step > 0 and (.longest_step - .shortest_step | . == 0 or . == 1) and $3" <<<"$figures" \
        >/dev/null || fail "on $1, with '$2': $figures"
}

start_display
for hz in 60 75 144; do
    seen x11 "never-blocks 0 $hz $hz 0.5" ".jerks == 0"
done
prompt='.longest_delay_ms < 5 and .dropped + .doubled == 0'
seen dummy "queues 1 59.94 60 0.5" "$prompt"
seen dummy "queues 1 144 0 2" "$prompt"
seen dummy "never-blocks 1 59.94 60 0.5" "$prompt"
