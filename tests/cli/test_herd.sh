#!/usr/bin/env bash
# Several replays on one command line.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

record() { last_state "$2" --record "$1" "${@:3}" >/dev/null; }
record a.replay '9000 auto\n9000\n' --seed 1
record b.replay '9000\n' --seed 1
record daily.replay '9000\n' --seed 1 --mode daily
record seed.replay '100\n' --seed 2
record classic.replay '100\n' --seed 1 --mode classic
record moon.replay '100\n' --seed 1 --set runner.gravity=75.5
record pong.replay '100\n' pong --seed 1

ends 2 'seed.replay: another course: its seed is 2, not 1 as in a.replay' replay {a,b,seed}.replay
ends 2 'classic.replay: another course: its mode is classic, not endless' replay {a,classic}.replay
ends 2 'moon.replay: another course: its gravity is 75.5, not' replay {a,moon}.replay
ends 2 'pong.replay: another course: its game is pong, not runner' clip {a,pong}.replay x.gif
ends 2 'pong.replay: runs of pong cannot be shown as a herd' replay {pong,pong}.replay
ends 2 'missing.replay: cannot read: No such file' replay {a,missing}.replay
ends 2 'code 2 (' replay a.replay "$("$dino" share seed.replay)"
ends 2 'one word too many' race {a,b}.replay
sed '/^score/s/=.*/= 99999/' b.replay >forged.replay
ends 1 'forged.replay: ' replay {a,forged}.replay

# A pattern with no GIF after it costs no replay.
cp b.replay kept
ends 2 'b.replay: it exists already' clip {a,b}.replay
cmp b.replay kept

clip() { "$dino" clip --size 320x96 --fps 10 --from 0 --to 1 "$@" >/dev/null; }
clip a.replay alone.gif
clip {a,b}.replay herd.gif
clip {b,a}.replay turned.gif
clip a.replay "$("$dino" share b.replay)" code.gif
clip {a,daily}.replay daily.gif
differ "$(cksum <alone.gif)" "$(cksum <herd.gif)"
for same_herd in turned code daily; do cmp herd.gif $same_herd.gif; done

mapfile -t most < <(yes seed.replay | head -n 4096)
clip "${most[@]}" most.gif
ends 2 'a herd has at most 4096 replays, and this one has 4097' replay "${most[@]}" seed.replay
