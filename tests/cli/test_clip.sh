#!/usr/bin/env bash
# `clip` makes a GIF without a display, that another decoder reads, and refuses what it cannot do.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

# Its size, its count of frames, and each delay that it has in hundredths of a second.
facts() { identify -format '%Wx%H %n %T\n' "$1" | sort -u; }

echo 700000 auto | "$dino" sim bounce --seed 1 --record run.replay >/dev/null
small=(--size 320x96 --fps 10)

ends 0 "" clip run.replay last.gif "${small[@]}"
same "$(<err)" ""
holds "$(<out)" "Wrote last.gif: 8.0 seconds, 320x96, 10 frames a second"
same "$(facts last.gif)" "320x96 80 10"
ends 0 "" clip run.replay same.gif "${small[@]}" --from 692
cmp last.gif same.gif
ends 0 "" clip run.replay ink.gif "${small[@]}" --theme Ink
differ "$(cksum <last.gif)" "$(cksum <ink.gif)"
ends 0 "" clip run.replay "a moment.gif" --from 1.5 --to 1.7
same "$(facts "a moment.gif")" "800x480 10 2"
ends 0 " 50% " clip run.replay long.gif "${small[@]}" --from 10 --to 30
same "$(facts long.gif)" "320x96 200 10"

echo 3000 auto | "$dino" sim --seed 1 --record runner.replay >/dev/null
ends 0 "" clip runner.replay by-file.gif "${small[@]}"
ends 0 "" clip "Beat this: $("$dino" share runner.replay)" by-code.gif "${small[@]}"
cmp by-file.gif by-code.gif

ends 2 "last.gif: it exists already" clip run.replay last.gif
cmp last.gif same.gif
ends 2 "run.replay: it exists already" clip run.replay run.replay
ends 2 "clip needs a replay file and a GIF" clip run.replay
ends 2 "bounce cannot be shown as a herd" clip run.replay a.gif b.gif
ends 2 "missing.replay: cannot read" clip missing.replay a.gif
ends 2 "at most 600 seconds" clip run.replay a.gif --from 0 --to 600.001
ends 2 "the run lasts only 700 seconds" clip run.replay a.gif --from 700.001
ends 2 "--to must be later" clip run.replay a.gif --from 5 --to 5
ends 2 "'-1' is not a time" clip run.replay a.gif --from -1
ends 2 "from 320x96 to 3840x2160" clip run.replay a.gif --size 3841x100
ends 2 "10, 20, 25, 33 or 50" clip run.replay a.gif --fps 60
ends 2 "--theme" clip run.replay a.gif --theme pink
ends 2 "--skin: missing" clip run.replay a.gif --skin missing
ends 2 "--from does not apply to verify" verify run.replay --from 1
sed 's/^seed = 1/seed = 2/' run.replay >forged.replay
ends 1 "diverges" clip forged.replay a.gif
ends 1 "missing/a.gif: cannot write" clip run.replay missing/a.gif

mkdir empty
(ulimit -f 4 && ends 1 "cannot write" clip run.replay empty/full.gif "${small[@]}")
: >err
"$dino" clip run.replay empty/stopped.gif --from 0 --to 600 --size 3840x2160 2>err &
until [[ -s err ]]; do sleep 0.01; done
kill $!
wait $! && fail "a stopped clip succeeded"
holds "$(<err)" "stopped before the clip was finished"
rmdir empty
[[ ! -e a.gif ]] || fail "a refused clip left a file"
