# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: pacing beside 1.0.0's, on modelled displays. The clock is simulated, so a
# busy machine changes nothing.

# on_model 'MODEL' EXECUTABLE   see modelled_display.c
on_model() {
    env -u XDG_DATA_HOME -u XDG_CONFIG_HOME HOME="$(mktemp -dp "$work")" SDL_VIDEODRIVER=dummy \
        SDL_AUDIODRIVER=dummy MODELLED_DISPLAY="$1 55" \
        LD_PRELOAD="$PWD/build-test/bench/libmodelled_display.so" "$2" runner --mode endless \
        --autoplay --renderer software --window 1200x360 --set runner.clear_time=60000 \
        --set runner.pace_gain=0 --set runner.night_every=0 |
        jq -r '[.delay_ms, .per_s, (.dropped, .doubled, .jerks | . * 60 / 55 | round),
                if .longest_step > 0 then "\(.shortest_step)-\(.longest_step)" else "-" end] | @tsv'
}

# paced TITLE 'MODEL'
paced() {
    paste <(on_model "$2" "$first") <(on_model "$2" "$game") | awk -v title="$1" '{
        printf "%-36s", title
        for (i = 1; i <= 6; i++) printf " %5s > %-5s", $i, $(i + 6)
        printf " %6.2f\n", $7 / $1 }'
}

part_frames() {
    local first hz
    first=$(first_release)
    cmake --build --preset test --target modelled_display >/dev/null
    printf '%-36s' "Modelled display, 1.0.0 > now"
    printf ' %-13s' "delay, ms" frames/s dropped/min doubled/min jerks/min "steps, px"
    printf ' %s\n' "delay/1.0.0"
    paced "blocks, 59.94 Hz" "blocks 1 59.94 60 0.5"
    paced "queues, 144 Hz, 2 ms a frame" "queues 1 144 144 2"
    for hz in 59.94 60 75 120 240; do
        paced "queues, $hz Hz" "queues 1 $hz ${hz/59.94/60} 0.5"
    done
    paced "queues, 144 Hz reported as 0" "queues 1 144 0 0.5"
    paced "never blocks, 59.94 Hz" "never-blocks 1 59.94 60 0.5"
    paced "variable, 144 Hz" "variable 1 144 144 0.5"
    paced "queues, 59.94 Hz, tells nothing" "queues 0 59.94 60 0.5"
    paced "never blocks, 59.94, tells nothing" "never-blocks 0 59.94 60 0.5"
}
