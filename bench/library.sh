# shellcheck shell=bash disable=SC2154
# A part of scripts/bench: the Python package, beside the rules of 1.0.0 alone.

part_library() {
    local python old
    python=$(scripts/python-env)/bin/python
    old=$(dirname "$(first_release)")
    cc -O2 -I"$old/../include" -I"$old/../assets" bench/rules.c "$old"/libdino_{games,core,assets}.a \
        -lm -o "$work/rules"
    "$python" -m pip --quiet install --no-build-isolation --no-deps --target "$work/site" ./python
    PYTHONPATH=$work/site OPENBLAS_NUM_THREADS=1 "$python" bench/library.py "$work/rules"
}
