#!/usr/bin/env bash
# `tuning`, --tuning and --set, from end to end.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

played() { last_state '20000 auto\n' --seed 3 "$@"; }

"$dino" tuning --set runner.gravity=225 >printed.ini
holds "$(<printed.ini)" $'\ngravity = 225\n'
holds "$(<printed.ini)" 'What follows'
printf '[runner]\ngravity = 225\n' >typed.ini
same "$(played --set runner.gravity=225)" "$(played --tuning typed.ini)"
same "$(played --set runner.gravity=225)" "$(played --tuning printed.ini)"
differ "$(played --set runner.gravity=226)" "$(played --tuning typed.ini)"

# With nothing to clear, `tuning` still prints the file, and `sim` does not start.
hopeless=(--mode classic --set runner.jump_speed=10 --set runner.gravity=5000)
ends 1 clear tuning "${hopeless[@]}"
holds "$(<out)" $'\njump_speed = 10\n'
holds "$(<out)" '# Cannot be played: '
ends 1 clear sim "${hopeless[@]}"
same "$(<out)" ''

# A mistake stops every command alike, and play before it looks for a display.
printf '[runner]\n\ngravty = 225\n' >slip.ini
for command in tuning sim runner; do
    ends 2 "slip.ini:3: unknown constant 'gravty'; did you mean 'gravity'?" $command --tuning slip.ini
done
ends 2 'longer than 190 bytes' tuning --set "runner.gravity=$(printf '%0176d' 225)"
ends 2 'no-break space' tuning --set $'runner.gravity=\xc2\xa0225'

# A pipe serves once. A window reads its file again, and must not take the silence for no changes.
same "$(played --tuning <(cat typed.ini))" "$(played --tuning typed.ini)"
ends 2 'nothing came through the pipe' runner --tuning <(cat typed.ini)
