#!/usr/bin/env bash
# Follows docs/adding-an-obstacle.md in a copy of the source, with the page's own lines. Only the
# runner and its pictures are compiled again, which is much quicker than scripts/play.
build=$(dirname "$(realpath "$1")")
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/../cli/checks.sh"

# Whoever has followed the page has scorpions already.
if grep -q SCORPION "$source_dir/src/games/runner/obstacle_kinds.def"; then exit 0; fi

# block LANGUAGE N: the Nth block of code in that language.
block() {
    awk -v open="\`\`\`$1" -v n="$2" '/^```/ { on = $0 == open && ++seen == n; next } on' \
        "$source_dir/docs/adding-an-obstacle.md"
}

mkdir -p src/games
cp -r "$source_dir"/{assets,examples,include,scripts} .
cp -r "$source_dir/src/games/runner" src/games
kinds=src/games/runner/obstacle_kinds.def

bash -c "$(block sh 1)"
block c 1 | sed -i '/GROUP("Obstacles")/r /dev/stdin' include/dino/config.h
block c 2 >>$kinds
(($({ block c 1 && block c 2; } | wc -l) <= 20)) || fail "the page has more than 20 lines of C"
same "$(block sh 2)" 'scripts/assets pictures'
make_pictures() { /usr/bin/python3 assets/source/make_pictures.py; }
make_pictures

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
read -ra compile <<<"$(cached CMAKE_C_COMPILER) $(cached CMAKE_C_FLAGS) -std=c11 -Iinclude"
read -ra inih <<<"$(pkg-config --libs inih)"
"${compile[@]}" -Iassets -Wa,-Iassets -o with-scorpions "$source_dir/tests/tools/headless.c" \
    src/games/runner/{.,*}/*.c assets/sprites/pictures.c \
    "$build"/libdino_{cli,store,games,os,core,assets}.a "${inih[@]}" -lm -pthread

jump=(--set runner.height=20 --set runner.time_to_top=300 --set runner.start_speed=50)
holds "$(./with-scorpions tuning "${jump[@]}")" '# 1 scorpion: jump'
states=$(printf '500 auto\n%.0s' {1..200} | ./with-scorpions sim --seed 1 "${jump[@]}")
holds "$states" '"kind":"scorpion"'
holds "$(tail -n 1 <<<"$states")" '"over":false'
states=$(printf '500 auto\n%.0s' {1..200} | ./with-scorpions sim --mode journey --seed 1 "${jump[@]}")
holds "$states" '"kind":"scorpion"'
holds "$(tail -n 1 <<<"$states")" '"over":false'
for replay in "$source_dir"/tests/replays/*/runner-*.replay; do
    ./with-scorpions verify "$replay" >/dev/null
done

# A picture that is drawn again changes no row.
cp $kinds with-boxes.def
draw() { /usr/bin/python3 -c "from PIL import Image, ImageDraw
image = Image.new('RGBA', (600, 400)); pen = ImageDraw.Draw(image); $2
image.save('assets/pictures/$1.png')"; }
draw scorpion "pen.rectangle((0, 0, 599, 399), 'red')"
make_pictures
cmp $kinds with-boxes.def

# The boxes are what all frames share, from the lower left, at any size.
block c 2 | sed s/SCORPION/SLAB/g >>$kinds
draw slab_1 "pen.rectangle((0, 200, 499, 399), 'red')"
draw slab_2 "pen.line((0, 0, 599, 399), 'red', 9)"
if make_pictures 2>err; then fail "frames that share little got hitboxes"; fi
holds "$(<err)" 'SPRITE_SLAB: its frames share only'
draw slab_2 "pen.rectangle((100, 200, 599, 399), 'blue')"
make_pictures
holds "$(tail -n 1 $kinds)" 'HITBOXES(600, 400, {100, 0, 400, 200}))'
