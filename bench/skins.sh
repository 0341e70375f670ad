# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: what a skin costs. They take turns, so that a change in the machine's
# load falls on all alike.

# one_turn FIGURE 'STEP...' ARGUMENT...
one_turn() {
    local skin steps
    read -ra steps <<<"$2"
    for skin in none examples/skins/garden "$work/exported" "$work/enlarged"; do
        probe 1200x720 "${steps[@]}" -- "$game" --window 1200x720 --skin "$skin" "${@:3}"
    done | awk -v figure="$1" '$1 == figure { print $1 ":" count++, $2 }'
}

part_skins() {
    "$game" skin "$work/exported" >/dev/null
    # As if painted at ten times the size, but within the limit of a picture.
    cp -r examples/skins/garden "$work/enlarged"
    find "$work/enlarged" -name '*.png' ! -name '*_colours.png' \
        -exec mogrify -resize 1000% -resize '4096x4096>' {} +
    printf '%-26s %8s %8s %8s %8s\n' "Skins, 1200x720" none garden exported 'garden x10'
    {
        median_of 31 one_turn first_frame_ms start=200
        median_of 7 one_turn play_cpu_percent "start=800 play=2000" --seed 1 --autoplay
    } | awk -F '[: ]' '
        { is[$2] = $3 }
        $2 == 3 { printf "%-26s %8s %8s %8s %8s\n", $1, is[0], is[1], is[2], is[3] }'
}
