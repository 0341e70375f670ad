# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: what a skin costs, as a ratio to none. They take turns, so that a change
# in the machine's load falls on all alike.

one_turn() {
    local skin
    for skin in none examples/skins/garden "$work/exported"; do
        probe 1200x720 start=600 play=2000 \
            -- "$game" --window 1200x720 --seed 1 --autoplay --skin "$skin" | grep play_cpu_percent
        probe 1200x720 start=400 -- "$game" --window 1200x720 --skin "$skin" | grep first_frame
    done | awk '{ print $1 ":" int((NR - 1) / 2), $2 }'
}

part_skins() {
    "$game" skin "$work/exported" >/dev/null
    printf '%-26s %7s %7s %8s %8s %9s\n' "Skins, 1200x720" none garden exported 'x none' 'x none'
    median_of 7 one_turn | awk -F '[: ]' '
        { is[$2] = $3 }
        $2 == 2 { printf "%-26s %7s %7s %8s %8.2f %9.2f\n", $1, is[0], is[1], is[2],
                  is[1] / is[0], is[2] / is[0] }'
}
