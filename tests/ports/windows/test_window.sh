#!/usr/bin/env bash
# A real window, drawn by Direct3D, on a desktop where Wine draws the frames and moves them.
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
need libsox-fmt-mp3

# restart_wine DOTS_PER_INCH
restart_wine() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f >/dev/null
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 800x600 /f >/dev/null
    stop_wine
    start_wine
}

# As a shortcut with these arguments would.
click() {
    wine "$user" click "\"$(on_z "$exe")\" $*" </dev/null &>"$scratch/said" &
    pid=$!
}

open() {
    click "$@"
    await is_painted
}

is_gone() {
    ! is_painted
}

close() {
    xdotool key alt+F4
    expect_clean_exit
    await is_gone
}

count_records() {
    wine "$exe" scores | grep -cE '^ *[0-9]+\.? +[0-9]+ '
}

shows_an_error_in_a_box() {
    click verify нет.replay
    await wine "$user" dismiss 'Dino Runner' >box
    grep -q 'нет.replay: cannot read' box || fail "the box says '$(<box)'"
    wait "$pid" || expect "the status" $? 2
    await is_gone
}

keeps_its_records() {
    local runs
    for runs in 1 2; do
        open runner --mode classic --seed "$runs" --window 600x180
        await play_on_until "$runs"
        close
        expect "the count of records" "$(count_records)" "$(runs_ended)"
    done
    grep -q '= jump$' "$data"/record-* || fail "Space did not jump"
    for record in "$data"/record-*; do "$game" verify "$record" >/dev/null; done
}

open_floating() {
    rm -rf "$data"
    open "${FLOATING[@]}" --window "$1"
    play key Return
}

pauses_for_a_drag_and_plays_on() {
    open_floating 600x360
    xdotool mousemove 400 110 mousedown 1 sleep 0.1 mousemove 390 100 sleep 0.1 \
        mousemove 380 90 sleep 0.1 mouseup 1 mousemove 799 599
    await grep -qs 'position = 80, 100' "$settings"
    await eval '[[ $(pixels -crop 300x200+230+180 -format %# info:) == "$pause_menu" ]]'
    play key Return
    wine wineboot --end-session
    expect_clean_exit
    (($(verified "$last_run" .ms) > 0)) || fail "the run was lost at log-off"
    await is_gone
}

# Direct3D loses its device, and all that was on it, at each change of size.
draws_again_after_fullscreen() {
    open_floating 600x360
    xdotool key Escape
    await shows_pause_menu
    xdotool key F11
    await eval '! shows_pause_menu'
    xdotool key F11
    await shows_pause_menu
    xdotool key Escape
}

# At 200 %, a window of half the size must be the very same pixels, and not a stretched copy.
is_sharp_when_scaled() {
    restart_wine 192
    open_floating 300x180
    xdotool key Escape
    await shows_pause_menu
}

plays_a_skins_sounds() {
    sounds_in_every_format "$installed/звуки"
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw \
        wine "$exe" "${FLOATING[@]}" --window 600x360 --skin 'Мои игры\звуки' 2>"$scratch/said" &
    pid=$!
    await is_painted
    play key Return space
    await is_heard heard.raw
    ! grep dino-runner: "$scratch/said" || fail "a sound was refused"
    wine wineboot --end-session
    expect_clean_exit
    await is_gone
}

make_for_windows user
unpack
start_display
(
    data=$scratch/.local/share/dino-runner settings=$scratch/.config/dino-runner/settings.ini
    learn_pause_menu
    echo "$pause_menu" >pause_menu
)
pause_menu=$(<pause_menu)
start_wine
restart_wine 96

shows_an_error_in_a_box
keeps_its_records
pauses_for_a_drag_and_plays_on
plays_a_skins_sounds
draws_again_after_fullscreen
is_sharp_when_scaled
