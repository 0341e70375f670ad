#!/usr/bin/env bash
# Holds the architecture: a folder includes and calls only what lies below it.
set -euo pipefail
build=$(dirname "$(realpath "$1")")
cd "$(dirname "$0")/../.."

folders=(core os games store platform cli app)
declare -A below=(
    [core]="" [os]="core" [games]="core" [store]="core os games" [platform]="core os"
    [cli]="core os games store" [app]="core os games store"
)

# A header in include/dino belongs to the lowest folder that has its name, or a C file of its name.
# One with neither holds only types, and is judged by what it includes.
owner_of() {
    local folder name=${1##*/}
    for folder in "${folders[@]}"; do
        if [[ $name == "$folder.h" || -f src/$folder/${name%.h}.c ]]; then
            echo "$folder"
            return
        fi
    done
}

# Every header of the project that the C files below a path reach, however indirectly.
headers_of() {
    find "$1" -name '*.c' -exec cc -MM -MG -Iinclude -Iassets {} + | grep -oE '[^ ]+\.h\b' |
        sort -u | xargs -r realpath --canonicalize-missing --relative-to=.
}

symbols() {
    nm --extern-only --just-symbols "$2" "$build/libdino_$1.a" 2>/dev/null | sort -u
}

may_use() {
    [[ " $1 ${below[$1]} " == *" $2 "* ]]
}

check_includes() {
    local header owner
    for header in $(headers_of "src/$1"); do
        case $header in
        include/dino/*) owner=$(owner_of "$header") ;;
        src/*) [[ $header == src/$1/* ]] && owner=$1 || owner="a private header" ;;
        *) owner= ;;
        esac
        may_use "$1" "${owner:-$1}" || echo "src/$1 includes $header ($owner)"
    done
}

check_calls() {
    local other
    for other in "${folders[@]}"; do
        may_use "$1" "$other" ||
            comm -12 <(symbols "$1" --undefined-only) <(symbols "$other" --defined-only) |
            sed "s|.*|src/$1 uses & of src/$other|"
    done
}

faults() {
    local folder game
    for folder in "${folders[@]}"; do
        [[ -f $build/libdino_$folder.a ]] || echo "src/$folder has not been built"
        check_includes "$folder"
        check_calls "$folder"
    done
    for game in src/games/*/; do
        headers_of "$game" | grep '^src/games/.*/' | grep -v "^$game" | sed "s|^|$game includes |"
    done
    grep -rlE '#\s*include\s*[<"](SDL2/)?SDL' src include assets --include='*.[ch]' |
        grep -vE '^src/(platform/|main\.c$)' | sed 's/$/ sees SDL/'

    # A run depends on its seed and inputs alone, so rules may not reach the system through libc.
    symbols games --undefined-only |
        grep -xE 's?rand(om)?|time|clock(_gettime)?|gettimeofday|getenv|f?open(64)?|exit' |
        sed 's|^|src/games calls |'
}

found=$(faults) || true
[[ -z $found ]] || { echo "$found" >&2 && exit 1; }
