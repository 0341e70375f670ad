#!/usr/bin/env bash
# The package, and its executable in a root that has next to nothing else.
# shellcheck source=tests/ports/ports.sh
source "$(dirname "$0")/../ports.sh"
need binutils util-linux libsox-fmt-mp3
mkdir -p small/{game,home}
tar -xf "$root"/build-play/packages/*linux*.tar.gz -C small/game --strip-components 1
portable=small/game/dino-runner

needs_only_an_old_glibc() {
    expect "the list of libraries" "$(objdump -p $portable | awk '/NEEDED/ { print $2 }' | sort | xargs)" \
        "libc.so.6 libm.so.6"
    local versions
    versions=$(objdump -p $portable | grep -oE 'GLIBC_\S+')
    expect "the newest glibc" "$(printf '%s\n' "$versions" GLIBC_2.35 | sort -V | tail -n 1)" GLIBC_2.35
}

# Copies libraries into the small root, with those that they need.
install_libraries() {
    local library
    for library; do
        library=$(gcc -print-file-name="$library")
        { realpath -s "$library" && ldd "$library" | grep -o '/\S*'; } | xargs cp --parents -t small
    done
}

in_small_root=(unshare --root=small --wd=/home /game/dino-runner)
((EUID == 0)) || in_small_root=(unshare --map-root-user "${in_small_root[@]:1}")
in_small_root=(env HOME=/home "${in_small_root[@]}")

works_without_a_desktop() {
    install_libraries libm.so.6
    echo '9000 auto' | "${in_small_root[@]}" sim --seed 1 --record run.replay >/dev/null
    expect "the time" "$(verified small/home/run.replay .ms)" 9000
    "${in_small_root[@]}" 2>"$scratch/said" && fail "it opened a window without X11"
    grep -q 'no display' "$scratch/said" || fail "it did not say why"
}

# There is no D-Bus, Wayland, OpenGL or sound library.
plays_with_x11_alone() {
    install_libraries libX11.so.6 libXext.so.6
    cp -r --parents /usr/share/X11/locale small
    sounds_in_every_format small/home/sounds
    data=small/home/.local/share/dino-runner
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw "${in_small_root[@]}" runner --mode classic \
        --window 600x180 --skin sounds 2>"$scratch/said" &
    pid=$!
    await find_window
    xdotool windowfocus --sync "$window"
    await play_on_until 1
    await is_heard small/home/heard.raw
    ! grep dino-runner: "$scratch/said" || fail "a sound was refused"
    quit
    expect "the pose at the end" "$(verified "$(compgen -G "$data/record-*" | head -n 1)" .dino.pose)" crash

    # A bot is watched with the screensaver held off, for which the game would ask D-Bus.
    env -u SDL_AUDIODRIVER "${in_small_root[@]}" --autoplay --window 600x360 2>"$scratch/said" &
    pid=$!
    await find_window
    xdotool windowfocus --sync "$window"
    play_on
    quit
}

expect_licences small/game
needs_only_an_old_glibc
expect_same_runs $portable
works_without_a_desktop
start_display
plays_with_x11_alone
