#!/usr/bin/env bash
# The seed, the hitboxes and the cause of the end, as a JSON reader finds them.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

for game in runner dragon pong bounce; do
    line=$(last_state '10\n' $game --seed 18446744073709551615)
    holds "$line" '"seed":"18446744073709551615"'
    [[ $line != *ended_by* ]] || fail "$game has not ended"
done
holds "$(last_state 'reset 0\n' --seed 5)" '"seed":"0"'
holds "$(last_state 'save 0\nreset 6\nload 0\n' --seed 5)" '"seed":"5"'
fresh=$(last_state '20000\n')
same "$fresh" "$(last_state '20000\n' --seed "$(grep -Po '"seed":"\K\d+' <<<"$fresh")")"

ending() { last_state '360000000\n' --seed 1 "$@" | grep -Po '"ended_by":"\K\w+'; }
same "$(ending --mode classic)" large_cactus
same "$(ending --set runner.large_cacti=0 --set runner.small_cacti=1)" small_cactus
same "$(ending pong --set pong.win_points=3)" right_won
same "$(ending dragon --set dragon.start_y=0 --set dragon.dragon_core=5)" escape
same "$(ending dragon --set=dragon.{dragon_height=200,dragon_core=100,enemy_core=100,lives=1} \
    --set dragon.start_y="$(last_state '4000\n' dragon --seed 1 |
        grep -Po '"enemies":\[\{"x":[^,]*,"y":\K\d+')")" enemy

# The hitboxes meet in the very tick in which the run ends, and in none before.
python3 - "$dino" <<'PYTHON'
import json, subprocess, sys

def meet(a, b):
    return all(a[i] <= b[i] + b[i + 2] and b[i] <= a[i] + a[i + 2] for i in (0, 1))

for seed, mode, action in [(1, "endless", ""), (2, "endless", "duck"), (3, "classic", "")]:
    command = [sys.argv[1], "sim", "--mode", mode, "--seed", str(seed)]
    lines = subprocess.check_output(command, input=f"1 {action}\n" * 9000, text=True)
    for state in map(json.loads, lines.splitlines()):
        hit = [it["kind"] for it in state["obstacles"]
               if any(meet(a, b) for a in it["hitboxes"] for b in state["dino"]["hitboxes"])]
        assert hit == ([state["ended_by"]] if state["over"] else []), state
        if state["over"]:
            break
    assert state["over"]
PYTHON
holds "$(last_state '' dragon --set=dragon.{start_x=0,start_y=100,dragon_core=50} \
    --set=dragon.dragon_{width,height}=80)" '"hitboxes":[[20,120,40,40]]'
