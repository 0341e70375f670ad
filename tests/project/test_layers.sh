#!/usr/bin/env bash
# Holds the architecture: a folder includes and calls only what lies below it, and no files call
# each other in a circle. Then it spoils a small made-up project in each way, to see that noticed.
set -euo pipefail
shopt -s inherit_errexit

folders=(core os painter games store session platform clip cli app library)
declare -A below=(
    [core]="" [os]="core" [games]="core" [store]="core os games" [platform]="core os painter"
    [session]="core os games store" [cli]="core os games store" [app]="core os games store session"
    [clip]="core os games store platform" [painter]="core" [library]="core os painter games store"
)

fail() {
    echo "$*" >&2
    exit 1
}

may_use() {
    [[ " $1 ${below[$1]} " == *" $2 "* ]]
}

# A header in include/dino belongs to the lowest folder that has its name, or a C file of its name.
# One with neither holds only types, and is judged by what it includes.
find_owner() {
    local folder name=${1##*/}
    for folder in "${folders[@]}"; do
        if [[ $name == "$folder.h" || -f src/$folder/${name%.h}.c ]]; then
            owner=$folder
            return
        fi
    done
}

# "FILE HEADER" for each header of the project that a C file below a folder reaches, by any path.
list_includes() {
    find "$1" -name '*.c' -exec cc -MM -MG -Iinclude -Iassets {} + | sed -E ':a; s|[^/. ]+/\.\./||; ta' |
        awk '{ for (i = 1; i <= NF; i++) if ($i ~ /\.c$/) file = $i; else if ($i ~ /\.h$/) print file, $i }' |
        grep . || fail "cc listed no headers for $1"
}

object_of() {
    echo "$build/CMakeFiles/dino_${1%%/*}.dir/src/$1.o"
}

# "FILE SYMBOL TYPE" for each symbol that a C file shares with others. Type U is a use.
list_symbols() {
    local folder file
    for folder in "${folders[@]}"; do
        find "src/$folder" -name '*.c' -not -path '*/windows/*' -not -path '*/web/*' |
            while read -r file; do object_of "${file#src/}"; done |
            xargs -d '\n' nm --extern-only --portability --print-file-name |
            sed -nE 's|^.*\.dir/src/(.*)\.o: ([^ ]+ .).*|\1 \2|p' | grep . ||
            fail "nm listed no symbols for src/$folder"
    done
}

check_includes() {
    local includes file header owner game
    includes=$(list_includes "src/$1")
    while read -r file header; do
        owner=$1
        case $header in
        include/dino/*) find_owner "$header" ;;
        src/games/*/*)
            game=${header#src/games/}
            [[ $1 == games && ($file != src/games/*/* || $file == src/games/"${game%%/*}"/*) ]] ||
                owner="another game"
            ;;
        src/*) [[ $header == src/$1/* ]] || owner="a private header" ;;
        esac
        may_use "$1" "$owner" || echo "$file includes $header ($owner)"
        [[ $header != "$app_header" || $file == src/app/app*.c ]] || echo "$file sees inside App"
    done <<<"$includes"
}

# Taking a function's address counts as a call, so a table of functions hides no circle.
check_calls() {
    local symbols calls caller callee symbol
    symbols=$(list_symbols)
    calls=$(awk '$3 != "U" { home[$2] = $1 } $3 == "U" { uses[$1 " " $2] = $2 }
        END { for (use in uses) if (uses[use] in home) print home[uses[use]], use }' <<<"$symbols")
    [[ -n $calls ]] || fail "nm listed no calls between files"
    while read -r callee caller symbol; do
        may_use "${caller%%/*}" "${callee%%/*}" || echo "$caller uses $symbol of $callee"
    done <<<"$calls"
    cut -d' ' -f1,2 <<<"$calls" | sort -u | { tsort >/dev/null; } 2>&1 || echo "files call in a circle"

    # A run depends on its seed and inputs alone, so rules may not reach the system through libc.
    awk '$1 ~ /^games/ && $2 ~ /^(s?rand(om)?|time|clock(_gettime)?|gettimeofday|getenv|f?open(64)?|exit)$/ {
        print $1, "calls", $2 }' <<<"$symbols"
}

# Prints what is wrong with the project in the current folder, which was built in $1.
faults() {
    local build=$1 app_header folder
    app_header=$(grep -rl '^struct App {' src include) || fail "struct App was not found"
    for folder in "${folders[@]}"; do
        check_includes "$folder"
    done
    check_calls
    { grep -rlE '#\s*include\s*[<"](SDL2/)?SDL' src include assets --include='*.[ch]' || true; } |
        awk '!/^src\/(platform\/|main\.c$)/ { print $0, "sees SDL" }'
}

compile() {
    local build=.
    mkdir -p "$(dirname "$(object_of "$1")")"
    cc -w -c -Iinclude "src/$1" -o "$(object_of "$1")"
}

make_up_project() {
    local folder
    mkdir -p include/dino assets bin src/games/{one,two} "${folders[@]/#/src/}"
    echo 'struct App { int inside; };' >src/app/app_state.h
    touch src/games/one/one.h
    for folder in "${folders[@]}"; do
        echo "int $folder(void);" >"include/dino/$folder.h"
        printf '#include "dino/core.h"\nint %s(void) { return core(); }\n' "$folder" >"src/$folder/$folder.c"
        compile "$folder/$folder.c"
    done
}

add() {
    printf '%b\n' "$2" >>"src/$1"
    compile "$1"
}

break_tool() {
    printf '#!/bin/sh\nexit %d\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# Spoils a copy of the made-up project by a command, after which the faults must say $1.
expect() (
    cd "$(mktemp -dp "$scratch")"
    cp -r ../clean/. .
    "${@:2}"
    found=$(PATH=$PWD/bin:$PATH && hash -r && faults . 2>&1) || true
    [[ $found == *"$1"* ]] || fail "'${*:2}' should give '$1', but gave '$found'"
)

add_circle_through_table() {
    add core/table.c 'int row(void); int (*table[])(void) = {row};'
    add core/middle.c 'extern int (*table[])(void); int middle(void) { return table[0](); }'
    add core/row.c 'int middle(void); int row(void) { return middle(); }'
}

assert_no_faults() {
    local found
    found=$(faults "$1")
    [[ -z $found ]] || fail "$found"
}

real_build=$(dirname "$(realpath "$1")")
cd "$(dirname "$0")/../.."
assert_no_faults "$real_build"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/clean"
cd "$scratch/clean"
make_up_project
assert_no_faults .
expect "circle" add_circle_through_table
expect "session/up.c uses app" add session/up.c 'int app(void); int up(void) { return app(); }'
expect "includes include/dino/session.h" add store/store.c '#include "dino/session.h"'
expect "(another game)" add games/two/two.c '#include "../one/one.h"\nint two;'
expect "src/app/page.c sees inside App" add app/page.c '#include "app_state.h"\nint page;'
expect "src/session/session.c sees SDL" add session/session.c '#if 0\n#include <SDL.h>\n#endif'
expect "calls rand" add games/games.c 'int rand(void); int roll(void) { return rand(); }'
for status in 0 1; do
    expect "nm listed no symbols" break_tool nm $status
    expect "cc listed no headers" break_tool cc $status
done
