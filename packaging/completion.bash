# shellcheck shell=bash
# Bash completion for dino-runner. Games, modes and constants are asked of the program itself.

# Prints what may follow the word $1. The rest is the command line before the cursor.
_dino_runner_words() {
    local previous=$1 program=$2 command=play game='' games word
    games=$("$program" --help | awk '$2 == "modes:" { printf "%s ", $1 }')
    for word in "${@:3}"; do
        [[ $word =~ ^(party|sim|tuning|replay|race|verify|share|clip|scores|skin)$ ]] && command=$word
        [[ " $games" == *" $word "* ]] && game=$word
    done

    local run='--mode --seed --tuning --set' window='--window --fullscreen --mute --skin --renderer'
    local chosen=${game:-${games%% *}}
    [[ $game ]] && games=
    case $previous:$command in
    --mode:*) "$program" --help | sed -n "s/^ *$chosen *modes://p" ;;
    --set:*) "$program" tuning "$chosen" | sed -n "s/^\(# \)\?\([a-z0-9_]*\) = .*/$chosen.\2=/p" ;;
    --renderer:*) echo auto gpu software ;;
    --fps:*) echo 10 20 25 33 50 ;;
    --theme:*) echo desert ink dark contrast ;;
    --seed:* | --name:* | --window:* | --from:* | --to:* | --size:*) ;;
    *:play) echo "$games $run $window --autoplay" ;;&
    "$program":play) echo party sim tuning replay race verify share clip scores skin --help --version ;;
    *:party) echo "$run $window --autoplay" ;;
    *:sim) echo "$games $run --record" ;;
    *:tuning) echo "$games $run" ;;
    *:share) echo --name ;;
    *:clip) echo --from --to --size --fps --theme --skin ;;
    *:scores) echo "$games" ;;
    *:replay | *:race) echo "$window" ;;
    esac
}

_dino_runner() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split
    _init_completion -s || return
    if [[ $prev == --tuning ]]; then
        _filedir
    elif [[ $prev == --skin || $prev == skin ]]; then
        _filedir -d
    elif [[ ($prev =~ ^(--record|replay|race|verify|share|clip)$ || $prev == *.replay && ${words[1]} =~ ^(replay|clip)$) && $cur != -* ]]; then
        _filedir replay
    else
        local choices
        choices=$(_dino_runner_words "$prev" "${words[@]:0:cword}" 2>/dev/null)
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
        [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
    fi
}

complete -F _dino_runner dino-runner
