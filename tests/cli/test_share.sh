#!/usr/bin/env bash
# `share`, and a code in the place of a file.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

state=$(last_state '40000 auto\n' --mode journey --seed 7 --record run.replay)
code=$("$dino" share run.replay)
[[ $code =~ ^DinoRun1[0-9A-Za-z]+$ ]] || fail "$code is not one plain word"
same "$("$dino" verify "$code")" "$state"
same "$("$dino" verify "Beat this: https://example.org/play#$code!")" "$state"
{ echo 'Ann wrote:' && fold -w 30 <<<"$code" | sed 's/^/> /; s/$/\r/'; } >mail.txt
same "$("$dino" verify mail.txt)" "$state"
same "$("$dino" verify <(echo "$code"))" "$state"
same "$("$dino" share mail.txt)" "$code"

# They get as far as opening a window.
ends 1 display race "$code"
ends 1 display replay mail.txt
for command in verify share race replay; do
    ends 2 "the code is cut short" $command "${code:0:40}"
    ends 2 "the code was altered" $command "${code:0:40}${code:41}"
done
head -n 2 mail.txt >cut.txt
ends 2 "cut.txt: the code is cut short" verify cut.txt
ends 2 "missing.txt: " verify missing.txt

# A file is read as what it is, whatever its name or its signature.
cp run.replay DinoRun1.replay
same "$("$dino" verify DinoRun1.replay)" "$state"
{ head -n 30 run.replay && echo "$code"; } >cut.replay
ends 2 "the replay is cut short" verify cut.replay
sed 's/^score = .*/score = 99999/' run.replay >forged.replay
ends 1 "but the replay claims 99999" share forged.replay
same "$(<out)" ""
last_state '100\n' pong --record pong.replay >/dev/null
ends 1 "Pong has no code" share pong.replay

name_on() { "$dino" verify "$("$dino" share "$@")" | jq -r .name; }
name='Zoë "\", "x": #;'
same "$(name_on run.replay)" null
same "$(name_on run.replay --name "$name")" "$name"
ends 2 "only characters that print" share run.replay --name $'\e[2J'
ends 2 "at most 16 characters" share run.replay --name 01234567890123456
mkdir -p .config/dino-runner
printf '[player]\nname = Rex#1 ; mine\n' >.config/dino-runner/settings.ini
same "$(name_on run.replay)" 'Rex#1'
same "$(name_on run.replay --name '')" null
same "$(name_on "$("$dino" share run.replay --name Bo)")" Bo

last_state '1200000 auto\n' --mode practice --seed 7 --record long.replay >long.json
ends 0 "too long for some chats: send it as a text file" share long.replay
same "$("$dino" verify out | jq -c 'del(.name)')" "$(jq -c . long.json)"
