# shellcheck shell=bash disable=SC2154
# Parts of scripts/bench: the game's other scenes, and a long run.

# row TITLE SIZE 'STEP...' COMMAND...   measures for $play_ms, or else 3 s
row() {
    local steps
    read -ra steps <<<"$3"
    probe "$2" "start=${launch_ms:-600}" "${steps[@]}" "play=${play_ms:-3000}" -- "${@:4}" |
        awk -v title="$1, $2" '
        { is[$1] = $2 }
        END { printf "%-32s %6s %9s %7s %6s\n", title, is["play_cpu_percent"],
              is["play_frames_per_s"], is["play_longest_gap_ms"], is["play_memory_mb"] }'
}

# scene TITLE SIZE 'STEP...' ARGUMENT...
scene() { row "$1" "$2" "$3" "$game" "${@:4}" --window "$2"; }

heading() { printf '%-32s %6s %9s %7s %6s\n' "$1" "CPU %" frames/s "gap ms" MB; }

part_scenes() {
    local size page last=$work/ghost.replay
    echo 60000 auto | "$game" sim --record "$last" >/dev/null
    heading "In play"
    for size in 600x180 1200x720 3840x2160; do
        row floor "$size" key=space build-test/bench/yardstick floor "${size%x*}" "${size#*x}"
        scene runner "$size" "" --autoplay
    done
    size=1200x720
    scene "dusk and night" "$size" wait=2000 --autoplay --set runner.night_every=30
    scene "top speed" "$size" wait=3000 --autoplay --set runner.pace_gain=1
    scene ghost "$size" key=space race "$last"
    scene replay "$size" "" replay "$last"
    scene "F1 panel" "$size" key=F1 --autoplay
    scene "dragon at a boss" "$size" wait=4000 dragon --autoplay --set dragon.boss_every=1
    scene "dragon changing realms" "$size" wait=4000 dragon --autoplay --set dragon.boss_every=1 \
        --set dragon.boss_health=1
    scene "replay, saving a clip" "$size" key=c replay "$last"
    scene pong "$size" "" pong --autoplay
    scene bounce "$size" "" bounce --autoplay

    heading "At rest, with a pad"
    local downs=key=Escape with_pad=(env LD_PRELOAD="$PWD/build-test/bench/libpad.so" "$game" --window "$size")
    row "start screen" "$size" wait=1500 "${with_pad[@]}"
    row pause "$size" "key=space key=Escape wait=1500" "${with_pad[@]}"
    for page in - games - - - - records - settings controls help; do
        downs+=" key=Down"
        [[ $page == - ]] || row "$page" "$size" "$downs key=Return wait=1500" "${with_pad[@]}"
    done
    row "help, untouched" "$size" "$downs key=Return wait=11000" "${with_pad[@]}"
    probe "$size" start=600 resize=100 -- "$game" --window "$size" | grep resize
}

set_daylight() {
    mkdir -p "$work/seed/.config/dino-runner"
    printf '[assists]\ndaylight = %s\n' "$1" >"$work/seed/.config/dino-runner/settings.ini"
}

# What else a host does changes a CPU figure by up to a half, so a row and its yardstick run at the
# same time. The two then share their libraries, so their memory shows too little, and is left out.
# meanwhile COMMAND...   starts the row that is the yardstick
meanwhile() {
    mkdir -p "$work/beside/seed"
    work=$work/beside "$@" >"$work/yardstick" &
}

# against_it TITLE SIZE 'STEP...' ARGUMENT...
against_it() {
    scene "$@" >"$work/game"
    wait $!
    awk -v title="$1, $2" 'NR == 1 { other = $(NF - 3); next }
        { printf "%-32s %6s %9s %7s %7.2f\n", title, $(NF - 3), $(NF - 2), $(NF - 1), $(NF - 3) / other }' \
        "$work"/{yardstick,game}
}

heading_against() { printf '%-32s %6s %9s %7s %7s\n' "$1" "CPU %" frames/s "gap ms" "/$2"; }

# journey TITLE SIZE DAYLIGHT 'STEP...' FIRST_LAND ARGUMENT...
journey() {
    meanwhile row floor "$2" "key=space $4" build-test/bench/yardstick floor "${2%x*}" "${2#*x}"
    set_daylight "$3"
    against_it "$1" "$2" "$4" --mode journey --seed 1 --autoplay --set "runner.first_land=$5" "${@:6}"
    rm -r "$work/seed/.config"
}

# With lands of 5 s, the 3 s that are measured hold the first sight of the next land, and the border.
part_lands() {
    local size land lands=(desert jungle ice caves volcano) short=(--set runner.land_time=5000)
    heading_against Journey floor
    for size in "$DEFAULT_SIZE" 1920x1080; do
        for land in "${!lands[@]}"; do
            play_ms=8000 journey "${lands[land]} by day" "$size" day "" "$land"
            play_ms=8000 journey "${lands[land]} by night" "$size" night "" "$land"
            journey "out of ${lands[land]}" "$size" night wait=1200 "$land" "${short[@]}" \
                --set runner.finale_time=1000
        done
        journey finale "$size" cycle wait=7000 4 "${short[@]}"
    done
    heading "After every land, alone"
    size=$DEFAULT_SIZE
    row floor "$size" key=space build-test/bench/yardstick floor "${size%x*}" "${size#*x}"
    scene journey "$size" wait=25000 --mode journey --seed 1 --autoplay "${short[@]}"
}

JOIN_PARTY="key=w key=space key=i key=Up key=Return wait=2600"

# Four dinos beside one, with the built-in bot playing for all.
part_party() {
    local size land lands=(desert jungle ice caves volcano) options
    heading_against "A party of four" one
    for size in "$DEFAULT_SIZE" 1920x1080; do
        options=(--seed 1 --autoplay --mode endless)
        meanwhile scene one "$size" wait=2600 "${options[@]}"
        against_it endless "$size" "$JOIN_PARTY" party "${options[@]}"
        for land in "${!lands[@]}"; do
            options=(--seed 1 --autoplay --mode journey --set "runner.first_land=$land")
            meanwhile scene one "$size" wait=2600 "${options[@]}"
            against_it "${lands[land]}" "$size" "$JOIN_PARTY" party "${options[@]}"
        done
    done
}

part_soak() {
    probe 1200x360 start=600 wait=80000 early=2000 wait=520000 late=2000 \
        -- "$game" --window 1200x360 --autoplay | grep memory
}

# opening TITLE COMMAND...   the first frame, and then the CPU of waiting there
opening() {
    local size=$DEFAULT_SIZE first rest
    first=$(median_of 15 probe "$size" start=700 -- "${@:2}" --window "$size" | awk '/first_frame/ { print $2 }')
    rest=$(median_of 3 probe "$size" start=700 wait=1500 rest=3000 -- "${@:2}" --window "$size" |
        awk '/rest_cpu/ { print $2 }')
    printf '%-40s %14s %14s\n' "$1" "$first" "$rest"
}

part_start() {
    printf '%-40s %14s %14s\n' "Starting, $DEFAULT_SIZE" "first frame ms" "CPU at rest %"
    opening 1.0.0 "$(first_release)"
    opening "runner" "$game" runner
    opening "start screen" "$game"
    build-test/tests/long_past "$work/seed"
    opening "runner, after 100,000 runs" "$game" runner
    opening "start screen, after 100,000 runs" "$game"
    rm -r "$work/seed/.local"
}
