#!/usr/bin/env bash
# The commands that need no window: through pipes, in a console, and beside Linux.
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
make_for_windows user
unpack
start_display # for the console's window
start_wine

dino() {
    wine "$exe" "$@"
}

# holds TEXT COMMAND...: prints the command's status, once its output or errors have the text.
holds() {
    local status=0
    "${@:2}" >"$scratch/said" 2>&1 </dev/null || status=$?
    grep -qF -- "$1" "$scratch/said" || fail "'${*:2}' did not say '$1'"
    echo "$status"
}

prints_the_same_bytes() {
    local script='300 jump\r\n20000 auto\nsave 1\n900 duck\nload 1\n' words command
    for command in --help 'tuning --mode journey' 'sim --seed=3 --mode journey' 'sim pong --seed 3' \
        --sed=3 --seed --mute=1 'verify -- -x' 'verify nothing.replay'; do
        read -ra words <<<"$command"
        printf '%b' "$script" | "$game" "${words[@]}" >native 2>&1 || echo "status $?" >>native
        printf '%b' "$script" | dino "${words[@]}" >port 2>&1 || echo "status $?" >>port
        diff native port || fail "'$command' prints something else"
    done
}

# A run that either system plays is the same code on both, and ends alike on the other.
codes_cross() {
    local run=(sim --mode journey --seed 7 --record) code
    echo '60000 auto' | dino "${run[@]}" 'Мои игры\забег 🦖.replay' | tail -n 1 >state
    echo '60000 auto' | "$game" "${run[@]}" linux.replay >/dev/null
    code=$(dino share 'Мои игры/забег 🦖.replay' --name Жан)
    expect "the code" "$code" "$("$game" share linux.replay --name Жан)"
    expect "its name on Linux" "$(verified "$code" .name)" Жан
    "$game" verify "$installed/забег 🦖.replay" | cmp - state
    dino verify "$("$game" share linux.replay)" | cmp - state
    dino verify 'lin*.replay' | cmp - state
}

makes_the_same_clip_and_skin() {
    local file
    "$game" clip linux.replay native.gif --from 58 >/dev/null
    dino clip linux.replay клип.gif --from 58 >/dev/null
    cmp native.gif клип.gif
    dino skin 'Мои игры\шкура' >/dev/null
    "$game" skin skin >/dev/null
    diff <(cd skin && find . | sort) <(cd "$installed/шкура" && find . | sort)
    for file in runner/dino_run_1.png runner/far_range.png; do
        expect "$file" "$(compare -metric AE "skin/$file" "$installed/шкура/$file" null: 2>&1)" 0
    done
}

# Each line is answered before the next is sent.
talks_with_a_bot() {
    local state
    coproc sim { dino sim --seed 1; }
    read -rt 60 state <&"${sim[0]}"
    echo 250 >&"${sim[1]}"
    read -rt 60 state <&"${sim[0]}"
    expect "the time" "$(jq .ms <<<"$state")" 250
    local input=${sim[1]}
    exec {input}>&-
    wait "$!"
}

works_in_a_console() {
    local program
    program=\"$(on_z "$exe")\"
    expect "the status" "$(holds 'dino-runner 1.' wine "$user" console "$program --version")" 0
    expect "the status" "$(holds 'нет: cannot read' wine "$user" console "$program verify нет")" 2
    expect "the status" "$(holds '"ms":0' wine "$user" interrupt "$program sim --record kept.replay")" 0
    "$game" verify kept.replay >/dev/null
}

works_in_cmd() (
    cd "$installed"
    expect "the status" "$(holds 'cannot read' wine cmd /c 'dino.cmd verify nothing')" 2
    echo 500 >script.txt
    wine cmd /c 'dino.cmd sim --seed 1 <script.txt >states.txt' </dev/null
    expect "the time" "$(tail -n 1 states.txt | jq .ms)" 500
)

expect_same_runs dino
prints_the_same_bytes
codes_cross
makes_the_same_clip_and_skin
talks_with_a_bot
works_in_a_console
works_in_cmd
