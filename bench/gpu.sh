# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: `--renderer gpu` beside one textured quad over the whole window.

# by_gpu TITLE SIZE 'STEP...' FIRST_LAND ARGUMENT...
# CPU time is by the frame, since emulated OpenGL cannot keep up with a large window.
by_gpu() {
    local steps
    read -ra steps <<<"$3"
    meanwhile probe "$2" "${steps[@]}" play=3000 -- build-test/bench/yardstick quad "${2%x*}" "${2#*x}"
    probe "$2" "${steps[@]}" play=3000 -- \
        env LD_PRELOAD="$PWD/build-test/bench/libdrawing.so" "$game" "${@:5}" --renderer gpu \
        --window "$2" --mode journey --seed 1 --autoplay --set "runner.first_land=$4" >"$work/game" 2>&1
    wait $!
    sed 's/^/quad_/' "$work/yardstick" | cat - "$work/game" | awk -v title="$1, $2" '
        function frame_ms(of) { return 10 * is[of "play_cpu_percent"] / is[of "play_frames_per_s"] }
        { is[$1] = $2 }
        END { if (is["play_frames_per_s"] == 0) { print title ": the game stalled and paused"; exit }
              printf "%-32s %8.2f %8.2f %6.2f %7s %6s %9s %10s\n", title, frame_ms("quad_"), frame_ms(""),
              frame_ms("") / frame_ms("quad_"), is["own_ms"], is["draw_calls"], is["overdraw"],
              is["uploaded_mb"] }'
}

part_gpu() {
    local size land lands=(desert jungle ice caves volcano)
    side_by_side usual quad "$DEFAULT_SIZE" --renderer gpu
    printf '\n%-32s %8s %8s %6s %7s %6s %9s %10s\n' "A frame of Journey by night" "quad ms" "game ms" \
        /quad "own ms" calls overdraw "upload MB"
    set_daylight night
    for size in "$DEFAULT_SIZE" 1920x1080 3840x2160; do
        for land in "${!lands[@]}"; do
            by_gpu "${lands[land]}" "$size" wait=1500 "$land"
        done
        by_gpu "jungle into ice" "$size" wait=2500 1 --set runner.land_time=5000
        by_gpu "ice, party of four" "$size" "start=3000 $JOIN_PARTY" 2 party
    done
    rm -r "$work/seed/.config"
}
