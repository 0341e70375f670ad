#!/usr/bin/env bash
# The pictures of tests/platform/test_gpu.c, by OpenGL and by OpenGL ES, which a web page has.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

ASAN_OPTIONS+=:detect_leaks=0 # Mesa leaks
start_display
for driver in opengl opengles2; do
    SDL_RENDER_DRIVER=$driver "${game%/*}/tests/platform.gpu"
done
