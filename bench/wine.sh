# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: the Windows port under Wine.

# window_in_wine PROGRAM ARGUMENT...   as a new player meets it
window_in_wine() {
    rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/dino-runner
    probe "$DEFAULT_SIZE" start=3500 key=space wait=650 play=2000 -- wine "$@"
}

windows_beside_yardsticks() {
    local kind
    for kind in quad floor; do
        median_of 3 window_in_wine build-windows/tests/ports/windows/yardstick.exe $kind \
            "${DEFAULT_SIZE%x*}" "${DEFAULT_SIZE#*x}" >"$work/$kind"
    done
    median_of 3 window_in_wine "$exe" --window "$DEFAULT_SIZE" >"$work/game"
    print_side_by_side "Under Wine, $DEFAULT_SIZE" quad floor
}

# on_both TITLE SHELL_COMMAND   in which GAME stands for the game
on_both() {
    local linux_ms wine_ms
    linux_ms=$(median_ms "${2//GAME/$game}")
    wine_ms=$(median_ms "${2//GAME/wine $exe}")
    compare "$1" "$wine_ms" "$linux_ms"
}

commands_beside_linux() {
    local minutes run
    printf '\n%-40s %9s %9s %9s\n' "Commands, in ms" Wine Linux ratio
    on_both "--version" "GAME --version"
    for minutes in 5 50; do
        run=$work/$minutes.replay
        echo $((minutes * 60000)) auto | "$game" sim --mode journey --seed 3 --record "$run" >/dev/null
        awk -v count=$((minutes * 4000)) 'BEGIN { while (count--) print "1 auto" }' >"$work/lines"
        on_both "verify: $minutes minutes of Journey" "GAME verify $run"
        on_both "share: $minutes minutes" "GAME share $run"
        on_both "sim: the bot for $minutes minutes" "echo $((minutes * 60000)) auto | GAME sim --seed 1"
        on_both "sim: $((minutes * 4)),000 lines" "GAME sim --seed 1 <$work/lines | cat"
        on_both "clip: $((minutes * 8 / 5)) seconds" \
            "rm -f $work/clip.gif && GAME clip $run $work/clip.gif --from 0 --to $((minutes * 8 / 5))"
    done
}

part_wine() (
    need wine wine64 xauth
    scripts/libraries windows
    cmake --preset windows >/dev/null
    cmake --build build-windows --target dino-runner yardstick >/dev/null
    exe=$PWD/build-windows/dino-runner.exe
    # As in tests/ports/windows/wine.sh. Wine's services stay, so that no launch waits for them.
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    unset DISPLAY WAYLAND_DISPLAY
    mkdir "$WINEPREFIX"
    wineserver --persistent
    trap 'wineserver --kill; wineserver --wait' EXIT
    xvfb-run -a -s "-screen 0 ${DEFAULT_SIZE}x24" wine wineboot &>/dev/null
    windows_beside_yardsticks
    commands_beside_linux
)
