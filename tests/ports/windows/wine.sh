# shellcheck shell=bash disable=SC2034
# Sourced by the tests of the Windows port: a Wine of their own, and the package unpacked in it.
# The user's name, and so every path, has Cyrillic letters and a space, on an English Windows.
# shellcheck source=tests/ports/ports.sh
source "$(dirname "${BASH_SOURCE[0]}")/../ports.sh"

need wine wine64 unzip
build=$root/build-windows
export WINEPREFIX=$build/wine USER='Тиранно Завр' LC_ALL=C.UTF-8 WINEDEBUG=-all
# Without these Wine offers to download .NET, adds to the desktop's menus, and debugs a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
profile=$WINEPREFIX/drive_c/users/$USER
data=$profile/AppData/Roaming/dino-runner
settings=$data/settings.ini
last_run=$data/last.replay
installed="$scratch/Мои игры"
exe=$installed/dino-runner.exe
user=$build/tests/ports/windows/user.exe

stop_wine() {
    wineserver --kill || true
    wineserver --wait
}

# Wine's own services stay until the end, and hold none of a test's pipes.
start_wine() {
    trap '(($? == 0)) || pixels "$build/failed.png" 2>/dev/null || true; stop_wine; clean_up' EXIT
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    wine wineboot &>/dev/null
    rm -rf "$data"
}

unpack() {
    unzip -q "$root"/build-play/packages/*windows*.zip -d unpacked
    mv unpacked/* "$installed"
}

make_for_windows() {
    cmake --build "$build" --target "$@" >made || fail "$(<made)"
}

# A path as Windows has it.
on_z() {
    echo "Z:${1//\//\\}"
}
