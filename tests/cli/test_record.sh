#!/usr/bin/env bash
# `sim --record` and `verify`: a recording always ends in the state that sim printed last.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

round_trip() {
    local state
    state=$(last_state "$@" --record run.replay)
    same "$("$dino" verify run.replay)" "$state"
}

for game in runner dragon pong bounce; do
    round_trip '20000 auto\n' $game
done
round_trip '' pong
round_trip '1500 grab fire pointer=-3.125,480\n700 auto\n900 grab\n' dragon
round_trip '1 hard fast\n360000000 up\n5 down\n' pong --set pong.win_points=1
round_trip '2000 up\nreset 5\n1500 down\n' pong
round_trip '1200 up\nsave 0\n1300 down\nload 0\n1100\n' pong
round_trip '1200 up\nsave 0\n1300 down\nsave 1\nload 0\n2500 auto\nsave 0\nload 1\n40 up\n' pong
round_trip '1200 up\nsave 0\nreset 5\n3000 down\nload 0\n1000 down\n' pong --seed 4

# A bad line keeps the run before it, and a script that never ran keeps the file that was there.
printf '1500 up\nwhat\n' | ends 2 'the run up to there is in run.replay' sim pong --record run.replay
kept=$(tail -n 1 out)
same "$("$dino" verify run.replay)" "$kept"
echo what | ends 2 'line 1' sim pong --record run.replay
same "$("$dino" verify run.replay)" "$kept"

# A path that cannot be written is refused before any play.
mkdir folder
cp run.replay locked.replay && chmod a-w locked.replay
paths=(missing/run.replay missing/ folder /dev/null "$(printf '%0300d' 0)")
[[ -w locked.replay ]] || paths+=(locked.replay) # root may write anything
for path in "${paths[@]}"; do
    ends 2 "$path: cannot write" sim --record "$path" <<<10
    same "$(<out)" ''
done

# Neither a reader that goes away nor a signal costs the recording.
yes 10 | "$dino" sim bounce --record cut.replay 2>err | head -n 50 >out || true
differ "$("$dino" verify cut.replay | cut -d, -f1)" '{"ms":0'
for signal in TERM HUP; do
    coproc { exec env --default-signal=HUP "$dino" sim bounce --record $signal.replay; }
    echo 3600000 >&"${COPROC[1]}"
    read -rt 20 -u "${COPROC[0]}" reply
    read -rt 20 -u "${COPROC[0]}" reply
    while kill -$signal $! 2>/dev/null; do sleep 0.01; done # also while it writes
    same "$("$dino" verify $signal.replay)" "$reply"
done

# A limit on the size of files is a failed write, and no crash.
status=0
said=$(ulimit -f 0 && "$dino" sim --record large.replay <<<10 2>&1 >/dev/null) || status=$?
same "$status ${said##*: }" '1 File too large'

sed -E 's/^score = .*/score = 999/' run.replay >forged.replay
ends 1 forged.replay verify forged.replay
same "$(<out)" ''
head -c 200 run.replay >short.replay
ends 2 short.replay verify short.replay
ends 2 absent.replay verify absent.replay
