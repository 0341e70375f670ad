#!/usr/bin/env bash
# Hitboxes follow from what a picture shows, however its files are saved and named.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/../cli/checks.sh"

mkdir -p src/games/runner
cp -r "$source_dir/assets" .
kinds=src/games/runner/obstacle_kinds.def

# boxes_of PYTHON: the hitboxes of the slab that this code saves.
boxes_of() {
    rm -f assets/pictures/*.png
    echo 'KIND(SLAB, SPRITE_SLAB, HITBOXES_FROM_PICTURE)' >$kinds
    /usr/bin/python3 -c "import png
def save(name, rows, **form):
    with open(f'assets/pictures/{name}.png', 'wb') as file:
        png.Writer(8, len(rows), **form).write(file, rows)
$1"
    /usr/bin/python3 assets/source/make_pictures.py >/dev/null
    cat $kinds
}

# The left half is of the colour that the file names as transparent.
half='HITBOXES(8, 4, {4, 0, 4, 4})'
for bits in 1 2 4 8 16; do
    holds "$(boxes_of "clear = 2 ** $bits - 1
save('slab', [[clear] * 4 + [0] * 4] * 4, greyscale=True, bitdepth=$bits, transparent=clear)")" "$half"
done
holds "$(boxes_of "clear = [0xff00, 0, 0xff00]
save('slab', [clear * 4 + [0] * 12] * 4, greyscale=False, bitdepth=16, transparent=clear)")" "$half"

# Wings as large as the body, up and then down, in files numbered as a skin's may be.
holds "$(boxes_of "for name, rows in ('slab1', [0, 0, 1]), ('Slab 2', [1, 0, 0]):
    save(name, [[row] * 8 for row in rows], greyscale=True, transparent=1)")" \
    'HITBOXES(8, 3, {0, 1, 8, 1})'
