#!/usr/bin/env bash
# A real window, drawn by Direct3D, on a desktop where Wine draws the frames and moves them.
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
need libsox-fmt-mp3 xclip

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

take_keyboard() {
    await is_painted
    await find_window
    xdotool windowfocus --sync "$window"
}

open() {
    click "$@"
    take_keyboard
}

# In place of desktop.sh's, which takes the window to be in the very middle.
menu() {
    local x y
    read -r x y < <(xwininfo -root -tree | sed -nE 's/.* 600x360\S+ +\+([0-9]+)\+([0-9]+)$/\1 \2/p')
    pixels -crop "300x200+$((x + 150))+$((y + 80))" -format %# info:
}

is_gone() {
    ! is_painted
}

close() {
    xdotool key alt+F4
    expect_clean_exit
    await is_gone
}

log_off() {
    wine wineboot --end-session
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

# The complaint about the skin gives the console something to show.
keeps_the_run_at_ctrl_c() {
    mkdir odd && touch odd/dino.png
    timeout 120 wine "$user" interrupt "\"$(on_z "$exe")\" ${FLOATING[*]} --window 600x360 --skin odd" \
        < <(until [[ -e played || ! -d $scratch ]]; do sleep 0.1; done) >"$scratch/said" &
    pid=$!
    take_keyboard
    xdotool key Return
    play_on
    touch played
    wait "$pid" || fail "exit status $?"
    grep -q 'dino.png: ' "$scratch/said" || fail "the console shows no complaint"
    (($(verified "$last_run" .ms) > 0)) || fail "the run was lost at Ctrl+C"
    await is_gone
    rm -r "$data"
}

# Beside the score, where the best one is shown once there is one.
shows_a_best_score() {
    (($(pixels -crop 40x12+580+221 -colorspace gray -format '%[fx:int(100*minima)]' info:) < 25))
}

keeps_its_records() {
    local record
    open runner --mode classic --window 600x180
    ! shows_a_best_score || fail "a new player has a best score"
    await play_on_until 1
    close
    expect "the count of records" "$(count_records)" "$(runs_ended)"
    open runner --mode classic --window 600x180
    await shows_a_best_score
    close
    grep -q '= jump$' "$data"/record-* || fail "Space did not jump"
    for record in "$data"/record-*; do "$game" verify "$record" >/dev/null; done
}

has_copied() {
    reply=$(xclip -selection clipboard -out 2>/dev/null) && [[ $reply == DinoRun* ]]
}

has_clip() {
    identify "$profile"/Pictures/dino-runner-classic-*.gif &>/dev/null
}

# Wine joins its clipboard to the X server's. Bounce comes first, so that the race shows.
races_a_code_from_linux_and_answers_it() {
    rm -f "$last_run" "$profile"/Pictures/*.gif
    printf '[player]\r\nname = Rex\r\n' >"$settings"
    echo '9000 auto' | "$game" sim --mode classic --seed 4711 --record linux.replay >/dev/null
    open bounce --window 600x360
    echo "Beat this: $("$game" share linux.replay)" | xclip -selection clipboard
    press_until ctrl+v picture_is_not "$(picture)"
    press_until Return test -e "$last_run"
    press_until ctrl+c has_copied
    grep -qx 'seed = 4711' "$last_run" || fail "it raced another course"
    expect "the reply" "$(verified "$reply" '.name + .checksum')" "Rex$(verified "$last_run" .checksum)"
    press_until c has_clip
    close
}

open_floating() {
    rm -rf "$data"
    mkdir "$data"
    printf '[display]\nwindow = %s\n' "$1" >"$settings"
    open "${FLOATING[@]}"
    xdotool key Return
    play_on
}

# The first player's pane has a frame of the seat's colour.
has_begun_a_round() {
    local colour
    colour=$(sed -n 's/^ROLE(SEAT_1, [^,]*, *0x\([0-9a-f]*\).*/\1/p' "$root/assets/palettes/interface.def")
    pixels -crop 20x1+100+120 -depth 8 -format %c histogram:info: | grep -qi "#${colour:?}"
}

plays_a_party() {
    open party --window 600x360 --set runner.clear_time=60000
    xdotool key space w
    press_until Return has_begun_a_round
    log_off
}

above_the_window() {
    pixels -crop 800x20+0+70 -format %# info:
}

drag_until_it_follows() {
    xdotool mousemove 390 95 sleep 0.1 mousemove 380 85
    [[ $(above_the_window) != "$1" ]]
}

pauses_for_a_drag_and_keeps_the_run_at_log_off() {
    open_floating 600x360
    xdotool mousemove 400 110 mousedown 1
    await drag_until_it_follows "$(above_the_window)"
    xdotool mouseup 1
    await shows_pause_menu
    xdotool key Return
    play_on
    log_off
    (($(verified "$last_run" .ms) > 0)) || fail "the run was lost at log-off"
    grep -q 'position = 80, 95' "$settings" || fail "its place was lost at log-off"
}

# Direct3D loses its device, and all that was on it, at each change of size.
draws_again_after_fullscreen() {
    open_floating 600x360
    press_until Escape shows_pause_menu
    xdotool key F11
    await eval '! shows_pause_menu'
    xdotool key F11
    await shows_pause_menu
    log_off
}

# At 150 %, a window of two thirds the size must be the very same pixels, and not a stretched copy.
is_sharp_when_scaled() {
    restart_wine 144
    open_floating 400x240
    press_until Escape shows_pause_menu
}

plays_a_skins_sounds() {
    sounds_in_every_format "$installed/звуки"
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw \
        wine "$exe" "${FLOATING[@]}" --window 600x360 --skin 'Мои игры\звуки' 2>"$scratch/said" &
    pid=$!
    take_keyboard
    play_on
    press_until space is_heard heard.raw
    ! grep dino-runner: "$scratch/said" || fail "a sound was refused"
    log_off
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
keeps_the_run_at_ctrl_c
keeps_its_records
races_a_code_from_linux_and_answers_it
plays_a_party
pauses_for_a_drag_and_keeps_the_run_at_log_off
plays_a_skins_sounds
draws_again_after_fullscreen
is_sharp_when_scaled
