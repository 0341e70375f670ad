#!/usr/bin/env bash
# The shared library as installed: a program builds by pkg-config and plays as `sim` does, and the
# library has no SDL, no sound, no variables and no symbols but its header's.
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
source=$(realpath "$(dirname "$0")/../..")
cmake --install "$(dirname "$1")/packaging/library" --prefix "$prefix" >/dev/null
library=$(find "$prefix" -name libdino-runner.so)
export PKG_CONFIG_PATH=${library%/*}/pkgconfig LD_LIBRARY_PATH=${library%/*}

fail() {
    echo "$1" >&2
    exit 1
}

read -ra flags < <(pkg-config --cflags --libs dino-runner)
cc -std=c99 -Wall -Wextra -Werror "$source/examples/steps.c" "${flags[@]}" -o "$prefix/steps"
ours=$(echo 0011110222200 | "$prefix/steps" endless 7)
sims=$(printf '32\n64 jump\n16\n64 duck\n32\n' | "$1" sim --mode endless --seed 7 | tail -1)
[[ $ours == "$sims" ]] || fail "the library gives $ours, and sim $sims"

diff <(nm --dynamic --defined-only --format=just-symbols "$library" | sort) \
    <(grep -oP '^\w.*\K\bdino_\w+(?=\()' "$prefix/include/dino_runner.h" | sort)
if ldd "$library" | grep SDL; then fail "it needs SDL"; fi
if grep -q OggS "$library"; then fail "it holds sound"; fi
# The compiler's own start-up code has a flag and a handle.
variables=$(objdump --syms "$library" | awk '/ O \.(data|bss)\t/ && $NF !~ /^(completed|__)/')
[[ -z $variables ]] || fail "it has variables: $variables"
