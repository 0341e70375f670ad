# shellcheck shell=bash disable=SC2034,SC2154
# Sourced by the tests of the desktop ports. It adds to the window tests' helpers, whose `game` is
# the native build. A port is held to that one.
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=tests/window/desktop.sh
source "$root/tests/window/desktop.sh"
touch "$scratch/said"
cd "$scratch" || exit

expect_licences() {
    local library
    for library in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype libinih giflib; do
        grep -qri copyright "$1/licences/$library" || fail "no licence for $library"
    done
    cmp "$root/LICENSE" "$1/licences/dino-runner.txt"
}

# expect_same_runs COMMAND...: it verifies each reference replay and code to the same last state,
# checksum included.
expect_same_runs() {
    local run count=0
    for run in "$root"/tests/replays/*/*.{replay,code}; do
        "$game" verify "$run" >native.json
        "$@" verify "$run" | cmp - native.json || fail "$run ends differently"
        count=$((count + 1))
    done
    echo "$count replays and codes end alike"
}

# expect_same_pictures SHOT...: that build of tests/tools/shot.c draws the same pixels, although
# another library reads its PNG files.
expect_same_pictures() {
    local scene words scenes=(
        "runner endless 900 270 auto=9000" "runner endless 900 270 auto=9000 daylight=2"
        "runner classic 900 270 auto=9000 skin=$root/examples/skins/garden"
        "runner journey 900 400 auto="{9000,50000,100000,150000,200000}
        "runner journey 900 270 auto=9000 outfit=2 theme="{1,2,3}
        "dragon waves 800 450 auto=20000" "pong solo 800 450 auto=5000" "bounce classic 800 450 auto=5000"
    )
    for scene in "${scenes[@]}"; do
        read -ra words <<<"$scene"
        "${game%/*}/tests/shot" "${words[@]::4}" native.png "${words[@]:4}"
        "$@" "${words[@]::4}" port.png "${words[@]:4}"
        expect "the count of pixels that differ in '$scene'" \
            "$(compare -metric AE native.png port.png null: 2>&1)" 0
    done
}

# A port cannot be given the window tests' steady clock, so on a busy machine it may pause itself.
# press_until KEY COMMAND... therefore presses the key again until the command succeeds.
press_until() {
    await succeeds_or_presses "$@"
}

succeeds_or_presses() {
    for _ in {1..5}; do
        ! "${@:2}" || return 0
        sleep 0.1
    done
    xdotool key "$1"
    return 1
}

play_on() {
    for _ in {1..6}; do
        press_until Return picture_is_not "$(picture)"
    done
}

# Whether a file of SDL's "disk" sound driver holds more than silence.
is_heard() {
    [[ -s $1 ]] && (($(tr -d '\0' <"$1" | wc -c) > 10000))
}

# sounds_in_every_format FOLDER makes a skin of sounds alone, each a tone of one second.
sounds_in_every_format() {
    local name
    mkdir -p "$1"
    for name in jump.wav land.ogg crash.flac milestone.mp3 menu_pick.aiff runner_music.mp3; do
        sox -n -r 44100 -c 2 -b 16 "$1/$name" synth 1 sine 440 vol 0.5 2>/dev/null
    done
}
