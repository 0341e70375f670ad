# shellcheck shell=bash disable=SC2034
# Sourced by the window tests: a display of their own, the game on it, and ways to watch it.
set -euo pipefail
game=$(realpath "$1")
scratch=$(mktemp -d)
trap 'clean_up' EXIT
unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME SDL_VIDEODRIVER
export SDL_AUDIODRIVER=dummy XDG_RUNTIME_DIR=$scratch HOME=$scratch
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
data=$scratch/.local/share/dino-runner
settings=$scratch/.config/dino-runner/settings.ini
last_run=$data/last.replay
pid=
window=

# The game, with a clock by which a busy machine cannot make it pause: see steady_clock.c.
steady_game=(env "LD_PRELOAD=${game%/*}/tests/libsteady_clock.so ${LD_PRELOAD-}" "$game")
unset LD_PRELOAD # faketime is for the game: it upsets the timers of weston and Python
export ASAN_OPTIONS=verify_asan_link_order=0

# A runner with nothing in its way, whose jump lasts ten seconds.
FLOATING=(runner --set runner.clear_time=60000 --set runner.gravity=20 --set runner.jump_speed=100)

clean_up() {
    [[ -z $pid ]] || kill -KILL "$pid" 2>/dev/null || true
    # shellcheck disable=SC2046
    kill $(jobs -p) 2>/dev/null || true
    wait
    rm -rf "$scratch"
}

fail() {
    echo "FAILED: $*" >&2
    cat "$scratch/said" >&2
    exit 1
}

runs_ended() {
    cat "$data"/history-* 2>/dev/null | grep -c . || true
}

# Presses Space, which jumps, resumes or starts a run, until so many runs have ended.
play_on_until() {
    (($(runs_ended) < $1)) || return 0
    xdotool key space space
    return 1
}

# Tries a command until it succeeds. The limit is generous, for a busy machine.
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.05
    done
}

start_display() {
    touch "$scratch/said"
    Xvfb -displayfd 3 -screen 0 800x600x24 -fbdir "$scratch" -noreset -nolisten tcp \
        3>"$scratch/display" 2>/dev/null &
    await test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    xdotool mousemove 799 599 # where it points at no menu
}

start_window_manager() {
    openbox --sm-disable --startup "touch $scratch/managed" &>/dev/null &
    await test -e "$scratch/managed"
}

find_window() {
    kill -0 "$pid" || fail "the game has ended"
    window=$(xdotool search --onlyvisible --name '^Dino Runner$' 2>/dev/null)
}

pixels() {
    convert "xwd:$scratch/Xvfb_screen0" "$@"
}

is_painted() {
    (($(pixels -crop 200x100+300+250 -format %k info:) > 3))
}

# Starts the game, with the files that it has, and waits until it shows and has the keyboard.
relaunch() {
    # A shell would have its background jobs ignore SIGINT.
    env --default-signal=INT "${steady_game[@]}" --renderer software "$@" 2>"$scratch/said" &
    pid=$!
    await find_window
    xdotool windowfocus --sync "$window"
    await is_painted
}

launch() {
    rm -rf "$data" "$settings"
    relaunch "$@"
}

launch_floating() {
    launch "${FLOATING[@]}" --window 600x360
}

has_focus() {
    [[ $(xdotool getwindowfocus -f 2>/dev/null) == "$window" ]]
}

lacks_focus() {
    ! has_focus
}

has_ended() {
    ! kill -0 "$pid" 2>/dev/null
}

expect_clean_exit() {
    await has_ended
    wait "$pid" || fail "exit status $?"
    pid=
}

quit() {
    kill -TERM "$pid"
    expect_clean_exit
}

# The left of the screen, which the countdown leaves alone.
picture() {
    pixels -crop 200x600+0+0 -format %# info:
}

picture_is_not() {
    [[ $(picture) != "$1" ]]
}

# Presses keys, and waits for the picture to change several times over, as only play changes it.
play() {
    xdotool "$@"
    for _ in {1..6}; do
        await picture_is_not "$(picture)"
    done
}

# Mutes the game. Once that is saved, all that came before it has been heard and shown.
catch_up() {
    xdotool key m
    await grep -qs 'muted = on' "$settings"
}

# The inside of the pause menu, where no scenery shows.
menu() {
    pixels -crop 300x240+250+160 -format %# info:
}

learn_pause_menu() {
    launch_floating
    play key Return
    xdotool key Escape
    catch_up
    pause_menu=$(menu)
    quit
}

# As it opens, with Resume selected.
shows_pause_menu() {
    [[ $(menu) == "$pause_menu" ]]
}

# Prints the path of the saved game, and fails if there is none.
saved_game() {
    compgen -G "$data/saved-*.replay"
}

# Only the pause menu saves the game at these keys.
save_from_pause_menu() {
    xdotool key Down Down Return
    await saved_game >/dev/null
}

# Prints a part of the last state of a replay, which must verify.
verified() {
    "$game" verify "$1" | jq -r "$2"
}

expect() {
    [[ $2 == "$3" ]] || fail "$1 is '$2', not '$3'"
}
