#!/usr/bin/env bash
# The tests of pictures and sound, with the decoders and drivers that are built in.
# shellcheck source=tests/ports/ports.sh
source "$(dirname "$0")/../ports.sh"
build=$root/build-linux
tests=(platform.{png,sheets,skin_{colours,examples,fitting,folder,names},sound_files,audio,music,sound_server})
cmake "$build" -DDINO_TESTS=ON >/dev/null
cmake --build "$build" --target "${tests[@]}" shot >made || fail "$(<made)"
for test in "${tests[@]}"; do
    "$build/tests/$test" &>"$scratch/said" || fail "$test"
done
expect_same_pictures "$build/tests/shot"

# The window test finds its steady clock beside the game that it is given.
cp "$build/dino-runner" .
ln -s "${game%/*}/tests" tests
bash "$root/tests/window/test_wayland.sh" dino-runner
