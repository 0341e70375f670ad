#!/usr/bin/env bash
# The commands of the 1.0.0 manual, in a home folder that 1.0.0 wrote.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

data=$HOME/.local/share/dino-runner
mkdir -p "$data"
cp "$source_dir"/tests/homes/1.0.0/*.{replay,txt} "$data"

same "$("$dino" scores | sed "s|$data/||")" "$(<"$source_dir/tests/homes/1.0.0-scores.txt")"
for replay in "$data"/*.replay; do
    holds "$("$dino" verify "$replay")" '"checksum":'
done

holds "$(last_state '300 jump\n300\n' --mode classic --seed=1 --record new.replay)" '"ms":600,'
holds "$("$dino" VERIFY new.replay)" '"ms":600,'
printf '[runner]\ngravity = 225      # half\njump_speed = 95.5\n' >moon.ini
holds "$("$dino" tuning runner --tuning moon.ini --set runner.gravity=300)" 'jump_speed = 95.5'
