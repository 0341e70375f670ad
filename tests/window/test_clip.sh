#!/usr/bin/env bash
# The loop makes a clip beside play, and quitting waits for one. Pong follows a real mouse.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

clip=$scratch/Bilder/dino-pong-solo-0.gif

saves_a_clip_and_another_at_quitting() {
    mkdir -p "$scratch/.config"
    # shellcheck disable=SC2016
    echo 'XDG_PICTURES_DIR="$HOME/Bilder"' >"$scratch/.config/user-dirs.dirs"
    echo 1000 | "$game" sim pong --record "$scratch/run.replay" >/dev/null
    launch replay "$scratch/run.replay" --window 800x600
    xdotool key c
    await test -s "$clip"
    catch_up
    quit
    expect "the count of frames" "$(identify -format '%n\n' "$clip" | uniq)" 50

    launch replay "$scratch/run.replay" --window 800x600
    # The keys pile up, so that Quit comes before any work on the clip.
    kill -STOP "$pid"
    xdotool key c Escape Escape Up Return
    kill -CONT "$pid"
    expect_clean_exit
    cmp "$clip" "${clip%.gif}-2.gif"
}

# The paddle is orange, and the court has little red.
left_paddle_is_at_the_top() {
    (($(pixels -crop 8x30+12+70 -format '%[fx:mean.r > 0.5]' info:)))
}

pong_follows_the_mouse() {
    launch pong --window 800x600 --set pong.serve_ms=5000 --set pong.paddle_margin=10
    xdotool key Return mousemove 400 300 mousemove 400 10
    await left_paddle_is_at_the_top
    quit
    expect "whether the paddle rose" "$(verified "$last_run" '.paddles[0].y > 350')" true
}

start_display
saves_a_clip_and_another_at_quitting
pong_follows_the_mouse
