#!/usr/bin/env bash
# The example bot, on the jump and the pace that it was written for.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

printf '%s\n' '[runner]' gravity=450 jump_speed=135 can_duck=1 start_speed=50 pace_gain=0.01 \
    shortest_gap=1500 longest_gap=2000 >pinned.ini
for seed in 1 2; do
    holds "$(python3 "$source_dir/examples/bot.py" "$dino" --seed $seed --tuning pinned.ini \
        --record bot.replay)" 'alive at 60000 ms'
    holds "$("$dino" verify bot.replay)" '"ms":60000,'
done
