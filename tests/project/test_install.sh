#!/usr/bin/env bash
# Installs into an empty prefix, holds the manual and the completion to what --help says, and asks
# the desktop what it makes of a replay.
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
build=$(realpath "$(dirname "$1")")
export HOME=$prefix XDG_DATA_HOME=$prefix/share XDG_DATA_DIRS=$prefix/share GIO_USE_VFS=local
cmake --install "$build" --prefix "$prefix" >/dev/null
cd "$prefix"
PATH=$prefix/bin:$PATH

fail() {
    echo "$1" >&2
    exit 1
}

# What Tab offers at the end of a command line.
offers() {
    COMP_LINE=$1 bash -c '
        source /usr/share/bash-completion/bash_completion
        source share/bash-completion/completions/dino-runner
        read -ra COMP_WORDS <<<"$COMP_LINE"
        [[ $COMP_LINE == *" " ]] && COMP_WORDS+=("")
        COMP_POINT=${#COMP_LINE} COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _dino_runner 2>/dev/null
        echo "${COMPREPLY[*]}"'
}

expect_offer() {
    [[ $(offers "$1") == "$2" ]] || fail "'$1' completes to '$(offers "$1")', not '$2'"
}

help=$(dino-runner --help)
manual=$(zcat share/man/man6/dino-runner.6.gz | sed 's/\\-/-/g')
offered=" $(offers 'dino-runner ') $(offers 'dino-runner sim ') $(offers 'dino-runner clip a b ') "
offered+="$(offers 'dino-runner share a ') "
options=$(grep -oE -- '--[a-z]+' <<<"$help")
commands=$(sed -nE 's/^  dino-runner ([a-z]+).*/\1/p' <<<"$help")
games=$(awk '$2 == "modes:" { print $1 }' <<<"$help")
for word in $options $commands $games; do
    grep -qE -- "^\.B.* $word\b" <<<"$manual" || fail "the manual has no entry for $word"
    [[ $offered == *" $word "* ]] || fail "completion does not offer $word"
done

echo 100 | dino-runner sim --record run.replay >/dev/null
expect_offer 'dino-runner verify ru' run.replay
expect_offer 'dino-runner pong --mode v' versus
expect_offer 'dino-runner dragon --set dragon.no_such' ''
expect_offer 'dino-runner --renderer s' software
expect_offer 'dino-runner replay run.replay --m' --mute
[[ $(offers 'dino-runner pong --set ') == pong.*= ]] || fail "completion offers no constants"

type=application/x-dino-runner-replay
is_ours() {
    [[ $(gio info -a standard::content-type "$1") == *"$type"* ]]
}

{ printf '\xef\xbb\xbf' && sed 's/$/\r/' run.replay; } >mailed.replay
printf '[replay]\nmap = harbour\n' >other.replay
is_ours run.replay || fail "the desktop does not know a replay"
is_ours mailed.replay || fail "the desktop does not know a replay with a BOM and CRLF"
! is_ours other.replay || fail "the type claims another game's replay"
grep -q "^$type=dino-runner-replay.desktop" share/applications/mimeinfo.cache ||
    fail "nothing opens a replay"

# The databases are the whole system's, so a package must not bring its own.
rm share/mime/mime.cache
DESTDIR=$prefix/staged cmake --install "$build" --prefix "$prefix" >/dev/null
cpack --config "$build/CPackConfig.cmake" -G TGZ -B packed >/dev/null
[[ -z $(find staged packed share/mime -name '*.cache') ]] || fail "a package updates a database"
