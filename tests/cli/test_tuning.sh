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

# Height and time to the top, in any order, from a file or --set, and with a hang given last.
by_constants=$(played --set runner.gravity=375 --set runner.jump_speed=150)
same "$(played --set runner.height=30 --set runner.time_to_top=400)" "$by_constants"
same "$(played --set runner.time_to_top=400 --set runner.height=30)" "$by_constants"
same "$(played --tuning typed.ini --set runner.height=30 --set runner.time_to_top=400)" "$by_constants"
printf '[runner]\nheight = 100\ntime_to_top = 900\nhang_speed = 50\n' >high.ini
holds "$("$dino" tuning --tuning high.ini)" 'Held jump: apex 100 units'
holds "$("$dino" tuning --tuning high.ini)" 'time to the top 900 ms'
holds "$("$dino" tuning --tuning high.ini --set runner.height=50)" $'\n# time_to_top = 900\n'
holds "$("$dino" tuning --tuning high.ini --set runner.gravity=99)" $'\ngravity = 99\n'
printf '[runner]\ngravity = 225\nheight = 30\n' >both.ini
ends 2 'both.ini:3: height sets gravity, which is given too' tuning --tuning both.ini
ends 2 'time_to_top sets jump_speed' sim --set runner.time_to_top=400 --set runner.jump_speed=99
ends 2 'needs gravity' tuning --set runner.height=500 --set runner.time_to_top=20
ends 2 "did you mean 'height'?" tuning --set runner.heigth=30
ends 2 "did you mean 'height'?" tuning --set runner.jump_height=30
ends 2 "did you mean 'time_to_top'?" tuning --set runner.time=300
ends 2 "did you mean 'bird_height'?" tuning --set runner.birds_height=3

# A replay leaves out what a version without these constants would refuse.
neutral=(--set runner.fall_gravity=1 --set runner.hang_speed=0)
played "${neutral[@]}" --record neutral.replay >/dev/null
same "$(grep -cE '^(fall|hang)_gravity' neutral.replay)" 0
shaped=$(played --tuning high.ini --set runner.fall_gravity=2 --record shaped.replay)
same "$("$dino" verify shaped.replay)" "$shaped"
