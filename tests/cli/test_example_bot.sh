#!/usr/bin/env bash
# The example bot, on the jump and the pace that it was written for.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

# The first release's constants, whatever config.h now says.
{
    echo '[runner]'
    sed -n '/^\[constants\]/,/^\[inputs\]/{/^\[/!p}' \
        "$source_dir/tests/replays/1.0.0/runner-endless-bot.replay"
} >pinned.ini
holds "$(python3 "$source_dir/examples/bot.py" "$dino" --seed 77 --tuning pinned.ini \
    --record bot.replay)" 'alive at 600000 ms'
holds "$("$dino" verify bot.replay)" '"ms":600000,'

# Scripts that were written for the first release still work: this is its example, unchanged.
holds "$(python3 "$source_dir/tests/cli/bot_1_0_0.py" "$dino" --seed 1 --tuning pinned.ini)" \
    'alive at 60000 ms'
