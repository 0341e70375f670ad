# shellcheck shell=bash
# Shared by the command-line tests. Each is given the executable, and works in an empty folder that
# is also its home, with no display.
set -euo pipefail
dino=$(realpath "$1")
source_dir=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
export source_dir
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
cd "$HOME"
unset XDG_CONFIG_HOME XDG_DATA_HOME DISPLAY WAYLAND_DISPLAY
exec </dev/null

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

same() { [[ $1 == "$2" ]] || fail "'$1' is not '$2'"; }
differ() { [[ $1 != "$2" ]] || fail "both are '$1'"; }
holds() { [[ $1 == *"$2"* ]] || fail "'$2' is not in '$1'"; }

# ends STATUS TEXT ARGUMENT...: the game exits so, with TEXT on standard error. Output is in `out`.
ends() {
    local status=0
    "$dino" "${@:3}" >out 2>err || status=$?
    holds "$(<err)" "$2"
    same "$status" "$1"
}

# last_state SCRIPT ARGUMENT...: the last line that `sim` prints. SCRIPT has printf's escapes.
last_state() { printf '%b' "$1" | "$dino" sim "${@:2}" | tail -n 1; }
