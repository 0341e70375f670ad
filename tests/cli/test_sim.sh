#!/usr/bin/env bash
# `sim` as a script or a bot meets it.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

pong() { last_state "$1" pong --seed 1 "${@:2}"; }
bad_line() { printf '%b' "$1" | ends 2 "$2" sim "${3-pong}"; }

# One line at once and one for each line read, even a blank one or one without an end.
same "$(printf '' | "$dino" sim pong | wc -l)" 1
same "$(printf '10\n\n# note\r\n0 up\r5' | "$dino" sim pong | wc -l)" 6

# A reply comes while the input is still open.
coproc "$dino" sim bounce
read -rt 20 -u "${COPROC[0]}" reply
holds "$reply" '"ms":0,'
printf '7\r\n' >&"${COPROC[1]}"
read -rt 20 -u "${COPROC[0]}" reply
holds "$reply" '"ms":7,'
input=${COPROC[1]}
exec {input}>&-
wait

plain=$(pong '100 up\n50 down\n')
holds "$plain" '"ms":150,'
differ "$plain" "$(pong '150\n')"
same "$plain" "$(pong '60 up\n40 up\n50 down\n')"
same "$plain" "$(pong '\xef\xbb\xbf  100\tUP  # rise\r\n\r\n\t050 Down ; fall')"
same "$plain" "$(pong "100 up #$(printf '%05000d' 0)\n50 down\n")"

# save, load and reset
same "$plain" "$(pong '100 up\nsave 255\n900 auto\nreset 9\n20\nload 255\n50 down\n')"
same "$plain" "$(pong '300\nreset\n100 up\n50 down\n')"
same "$(pong '300\nreset 9\n2000\n')" "$(last_state '2000\n' pong --seed 9)"

# The pointer stays where it was put, and is saved with the rest.
dragon() { last_state "$1" dragon --seed 1; }
flown=$(dragon '200 grab pointer=900.5,500\n')
differ "$flown" "$(dragon '200 grab pointer=0,0\n')"
same "$flown" "$(dragon '100 pointer=900.5,500 grab\nsave 0\n9 pointer=1,1\nload 0\n100 grab\n')"

# Time stops when the run is over.
over=$(pong '360000000\n' --set pong.win_points=1)
holds "$over" '"over":true'
same "$over" "$(pong '360000000\n500 up\n' --set pong.win_points=1)"

bad_line '10\n\n10 dwon\n10\n' "line 3: unknown action 'dwon'; did you mean 'down'?"
same "$(wc -l <out)" 3
bad_line '10 jump' "line 1: unknown action 'jump'; choose from up, down"
bad_line '10 pointer=1,1' "unknown action 'pointer'"
bad_line '10 up=1' 'up takes no value'
bad_line '10 auto up' 'auto chooses the actions itself'
bad_line 'up' 'start with the milliseconds'
bad_line 'laod 1' "did you mean 'load'?"
for time in -5 1.5 1e3 10ms 360000001 99999999999999999999999; do
    bad_line "$time" "'$time' is not a whole number from 0 to 360000000"
done
bad_line '10\xc2\xa0up' 'no-break space'
bad_line 'save' 'save needs a slot'
bad_line 'save 256' 'from 0 to 255'
bad_line 'save 1 2' "'2' is one word too many"
bad_line 'load 3' 'nothing has been saved in slot 3'
bad_line 'reset -1' "seed: '-1'"
bad_line '\xff\xfe1\x000\x00' 'UTF-16'
bad_line "$(printf '%01001d' 0)" 'longer than 1000'
bad_line '1 pointer=5' 'pointer=X,Y' dragon
bad_line '1 pointer=5,nan' "'nan' is not a plain number" dragon
bad_line '1 pointer=5,1000001' 'out of range' dragon
ends 2 'line 1: Is a directory' sim </

status=0
"$dino" sim >/dev/full 2>err || status=$?
same "$status" 1
holds "$(<err)" 'cannot write to standard output'

# It touches no settings and no records.
same "$(ls -A)" $'err\nout'
