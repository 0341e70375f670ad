# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: what a skin costs, as a ratio to none. They take turns, so that a change
# in the machine's load falls on all alike.

# one_turn FIGURE 'STEP...' ARGUMENT...
one_turn() {
    local skin steps
    read -ra steps <<<"$2"
    for skin in none examples/skins/garden "$work/exported"; do
        probe 1200x720 "${steps[@]}" -- "$game" --window 1200x720 --skin "$skin" "${@:3}"
    done | awk -v figure="$1" '$1 == figure { print $1 ":" count++, $2 }'
}

part_skins() {
    "$game" skin "$work/exported" >/dev/null
    printf '%-26s %7s %7s %8s %8s %9s\n' "Skins, 1200x720" none garden exported 'x none' 'x none'
    {
        median_of 31 one_turn first_frame_ms start=200
        median_of 7 one_turn play_cpu_percent "start=400 play=2000" --seed 1 --autoplay
    } | awk -F '[: ]' '
        { is[$2] = $3 }
        $2 == 2 { printf "%-26s %7s %7s %8s %8.2f %9.2f\n", $1, is[0], is[1], is[2],
                  is[1] / is[0], is[2] / is[0] }'
}
