# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: the commands that need no window.

# median_ms SHELL_COMMAND [OPTION...]
median_ms() {
    HOME=$work/home XDG_DATA_HOME='' hyperfine --runs 5 "${@:2}" --export-json "$work/time.json" "$1" &>/dev/null
    jq '.results[0].median * 1000' "$work/time.json"
}

# timed TITLE SHELL_COMMAND
timed() {
    printf '%-40s %9.1f ms\n' "$1" "$(median_ms "$2")"
}

# compare TITLE OLD_MS NEW_MS
compare() {
    awk -v title="$1" -v old="$2" -v new="$3" \
        'BEGIN { printf "%-40s %9.2f %9.2f %9.1f\n", title, old, new, old / new }'
}

# compare_verify TITLE REPLAY [OPTION...]
compare_verify() {
    compare "$1" "$(median_ms "$old verify $2" "${@:3}")" "$(median_ms "$game verify $2" "${@:3}")"
}

# first_frame_ms WATCH_MS COMMAND...
first_frame_ms() {
    probe 1200x360 "start=$1" -- "${@:2}" | awk '/first_frame/ { print $2 }'
}

# stalls_of SOURCE_FOLDER BUILD_FOLDER COMPILER_OPTION...
stalls_of() {
    cc -O2 -I"$1/include" -I"$1/assets" "${@:3}" bench/stalls.c -o "$work/stalls" \
        -Wl,--start-group "$2"/libdino_*.a -Wl,--end-group -linih -lm -pthread
    HOME=$(mktemp -dp "$work") XDG_DATA_HOME='' XDG_CONFIG_HOME='' "$work/stalls"
}

# A replay of Dragon with one change more than the limit.
write_too_many_changes() {
    echo 16100000 | "$old" sim dragon --mode classic --record "$work/idle.replay" >/dev/null
    awk '{ print } /^.inputs/ {
        for (i = 0; i < 24; i++) moves = moves " 1:0,0"
        for (ms = 0; ms <= 16000000; ms += 25) print ms " =" moves }' "$work/idle.replay" >"$1"
}

# recording_mb GAME LINES: the peak memory of `sim --record`, which writes $work/peak.replay
recording_mb() {
    HOME=$work/home XDG_DATA_HOME='' command time -f %M -o "$work/peak" \
        "$1" sim --mode practice --seed 1 --record "$work/peak.replay" <"$2" >/dev/null
    awk '{ print $1 * 1024 / 1e6 }' "$work/peak"
}

# compare_recording OLD_GAME. The last ratio leaves out the memory of an empty recording.
compare_recording() {
    local old_mb idle_mb new_mb
    awk 'BEGIN { for (i = 0; i < 300000; i++) print "3 jump\n3" }' >"$work/changes"
    old_mb=$(recording_mb "$1" "$work/changes")
    idle_mb=$(recording_mb "$game" /dev/null)
    new_mb=$(recording_mb "$game" "$work/changes")
    compare "sim --record, 600,000 changes: peak MB" "$old_mb" "$new_mb"
    stat -c %s "$work/peak.replay" | awk -v idle="$idle_mb" -v peak="$new_mb" '{ file = $1 / 1e6
        printf "  its file has %.1f MB; the peak is %.1f times that, and %.1f above idle\n",
            file, peak / file, (peak - idle) / file }'
}

# The files are recorded by 1.0.0, so that both read them.
against_first_release() {
    local old hours title old_ms new_ms
    old=$(first_release)
    printf '%-40s %9s %9s %9s\n' "Against 1.0.0, in ms" 1.0.0 now "times"
    for hours in 1 10 100; do
        echo $((hours * 3600000)) auto | "$old" sim --seed 1 --record "$work/$hours.replay" >/dev/null
    done
    compare_verify "verify: 1 hour of Endless" "$work/1.replay"
    compare_verify "verify: 10 hours of Endless" "$work/10.replay"
    echo 3600000 auto | "$old" sim --mode practice --seed 1 --record "$work/practice.replay" >/dev/null
    compare_verify "verify: 1 hour of practice" "$work/practice.replay"
    compare_recording "$old"
    sed 's/^seed = 1$/seed = 2/' "$work/100.replay" >"$work/false.replay"
    compare_verify "reading 100 hours, and refusing them" "$work/false.replay" --ignore-failure
    write_too_many_changes "$work/many.replay"
    compare_verify "refusing too many changes" "$work/many.replay" --ignore-failure
    compare "first frame of a replay of 100 hours" \
        "$(first_frame_ms 30000 "$old" replay "$work/100.replay")" \
        "$(first_frame_ms 1000 "$game" replay "$work/100.replay")"
    stalls_of "${old%/build/*}" "${old%/*}" -include dino/cli.h -Dapp_handle_event=app_hear >"$work/old"
    stalls_of . build-test | paste "$work/old" - | while IFS=$'\t' read -r title old_ms _ new_ms; do
        compare "$title" "$old_ms" "$new_ms"
    done
    echo
}

part_commands() {
    local hour=3600000 name
    against_first_release
    timed "sim: bot, 1 hour" "echo $hour auto | $game sim --seed 1"
    timed "sim: bot, 10 hours" "echo ${hour}0 auto | $game sim --seed 1"
    timed "sim: bot, 1 hour of Journey" "echo $hour auto | $game sim --mode journey --seed 1"
    echo $hour auto | "$game" sim --mode journey --seed 1 --record "$work/far.replay" >/dev/null
    timed "verify: that hour" "$game verify $work/far.replay"
    for name in runner dragon pong bounce; do
        awk 'BEGIN { for (i = 0; i < 200000; i++) print "1 auto" }' >"$work/lines"
        timed "sim $name: 200,000 lines" "$game sim $name --seed 1 <$work/lines"
    done
    echo $hour auto | "$game" sim --seed 1 --record "$work/hour.replay" >/dev/null
    echo 330000 auto | "$game" sim --mode journey --seed 3 --record "$work/journey.replay" >/dev/null
    local clip="rm -f $work/clip.gif && $game clip $work/journey.replay $work/clip.gif"
    timed "clip: 8 seconds of the desert" "$clip --from 30"
    timed "clip: 8 seconds of the jungle" "$clip --from 88"
    timed "clip: 8 seconds of the jungle, 1920x1080" "$clip --from 88 --size 1920x1080"
    timed "clip: 2 minutes" "$clip --from 0 --to 120"
    mkdir -p "$work/herd"
    for name in {1..1000}; do
        printf '%s\n' "$((name * 60)) auto" 20000 | "$game" sim --seed 1 --record "$work/herd/$name.replay" >/dev/null
    done
    clip="rm -f $work/clip.gif && $game clip $work/herd/*.replay $work/clip.gif"
    timed "clip: opening a herd of 1000" "$clip --from 0 --to 0.04"
    timed "clip: 8 seconds of that herd" "$clip --from 10"
    local mode code
    for mode in endless journey; do
        echo 300000 auto | "$game" sim --mode $mode --seed 1 --record "$work/five.replay" >/dev/null
        code=$("$game" share "$work/five.replay" --name '')
        timed "share: 5 minutes of $mode" "$game share $work/five.replay"
        timed "verify: their code, of ${#code} characters" "$game verify $code"
    done
    "$game" share "$work/hour.replay" >"$work/hour.code" 2>/dev/null
    timed "verify: the code of 1 hour" "$game verify $work/hour.code"
    timed tuning "$game tuning"
    build-test/tests/screen_times "$work/home" "$work/hour.replay"
    timed "scores, after 100,000 runs" "$game scores"
    build-test/tests/long_past "$work/past" 3650
    printf '\n%-40s %9s %9s %9s %9s\n' "CPU of an answer, in ms" "new home" "ten years" "idle step" "all idle"
    paste <(build-test/tests/answer_times "$work/new") <(build-test/tests/answer_times "$work/past") |
        awk -F '\t' '{ printf "%-40s %9s %9s %9s %9s\n", $1, $2, $6, $7, $8 }'
}
