# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: the commands that need no window.

# timed TITLE SHELL_COMMAND
timed() {
    HOME=$work/home XDG_DATA_HOME='' hyperfine --runs 5 --export-json "$work/time.json" "$2" &>/dev/null
    printf '%-40s %9.1f ms\n' "$1" "$(jq '.results[0].median * 1000' "$work/time.json")"
}

part_commands() {
    local hour=3600000 name
    timed "sim: bot, 1 hour" "echo $hour auto | $game sim --seed 1"
    timed "sim: bot, 10 hours" "echo ${hour}0 auto | $game sim --seed 1"
    for name in runner dragon pong bounce; do
        awk 'BEGIN { for (i = 0; i < 200000; i++) print "1 auto" }' >"$work/lines"
        timed "sim $name: 200,000 lines" "$game sim $name --seed 1 <$work/lines"
    done
    echo $hour auto | "$game" sim --seed 1 --record "$work/hour.replay" >/dev/null
    timed "verify: 1 hour" "$game verify $work/hour.replay"
    echo 330000 auto | "$game" sim --mode journey --seed 3 --record "$work/journey.replay" >/dev/null
    local clip="rm -f $work/clip.gif && $game clip $work/journey.replay $work/clip.gif"
    timed "clip: 8 seconds of the desert" "$clip --from 30"
    timed "clip: 8 seconds of the jungle" "$clip --from 88"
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
}
